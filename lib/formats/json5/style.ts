import JSON5 from "json5";
import { getChildEntries } from "../json-path";
import { detectLineEnding } from "../position";
import { tokenizeJson5 } from "./tokens";

/** A file's formatting conventions, which new text follows. */
export interface FormatStyle {
  lineEnd: string;
  indent: string;
  /** The whitespace after a colon, and after a comma within a line. */
  space: string;
  /** The whitespace inside the braces of a single-line object. */
  padding: string;
  quote: string;
  /** The quote character for keys, or "" when identifier keys are unquoted. */
  keyQuote: string;
  trailingComma: boolean;
}

const SAMPLE_LENGTH = 20_000;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/**
 * Detects each convention by majority in a sample of `text`. The default is strict JSON, which every parser accepts.
 */
export function detectFormatStyle(text: string): FormatStyle {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const tokens = [...tokenizeJson5(sample)].filter(({ kind }) => kind !== "comment");
  const votes: Record<Exclude<keyof FormatStyle, "lineEnd">, string[]> = {
    indent: [],
    space: [],
    padding: [],
    quote: [],
    keyQuote: [],
    trailingComma: [],
  };
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    const between = sample.slice(token.end, next?.start);
    const breaksLine = /[\n\r]/.test(between);
    if (next?.text === ":") {
      if (token.kind === "word") votes.keyQuote.push("");
      else if (IDENTIFIER.test(token.text.slice(1, -1))) votes.keyQuote.push(token.text[0]!);
    } else if (token.kind === "string") votes.quote.push(token.text[0]!);
    if (token.text === ":") votes.space.push(between && " ");
    if (token.text === "{" && next?.text !== "}" && !breaksLine) votes.padding.push(between && " ");
    if (!next || !breaksLine) continue;
    if (index === 0 && !"}]".includes(next.text)) votes.indent.push(getLineIndent(sample, next.start));
    if ("}]".includes(next.text) && !"{[".includes(token.text)) votes.trailingComma.push(token.text === "," ? "," : "");
  }
  const space = findMostFrequent(votes.space) ?? " ";
  const keyQuote = findMostFrequent(votes.keyQuote) ?? '"';
  return {
    lineEnd: detectLineEnding(text),
    indent: findMostFrequent(votes.indent) ?? "  ",
    space,
    padding: findMostFrequent(votes.padding) ?? space,
    quote: findMostFrequent(votes.quote) ?? (keyQuote || '"'),
    keyQuote,
    trailingComma: findMostFrequent(votes.trailingComma) === ",",
  };
}

function findMostFrequent(votes: string[]): string | undefined {
  const countVotes = (choice: string) => votes.filter((vote) => vote === choice).length;
  return [...new Set(votes)].sort((a, b) => countVotes(b) - countVotes(a))[0];
}

/** Returns the indentation of the line that contains `offset`. */
export function getLineIndent(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return /^[ \t]*/.exec(text.slice(start, offset))![0];
}

function printString(value: string, quote: string): string {
  // `JSON5.stringify` would emit escapes such as `\v` that strict JSON lacks, and would not escape a lone surrogate.
  const json = JSON.stringify(value).replace(/[\u2028\u2029]/g, (separator) => JSON5.stringify(separator).slice(1, -1));
  if (quote === '"') return json;
  return `'${json.slice(1, -1).replace(/\\.|'/g, (match) => (match === "'" ? "\\'" : match === '\\"' ? '"' : match))}'`;
}

export function printKey(key: string, { keyQuote, quote }: FormatStyle): string {
  return !keyQuote && IDENTIFIER.test(key) ? key : printString(key, keyQuote || quote);
}

export function printLabel(key: string | number, style: FormatStyle): string {
  return typeof key === "number" ? "" : `${printKey(key, style)}:${style.space}`;
}

const MAX_INLINE_ARRAY_LENGTH = 60;

/** Prints on a single line when `indent` is undefined. */
export function printValue(value: unknown, style: FormatStyle, indent?: string): string {
  if (typeof value === "string") return printString(value, style.quote);
  if (typeof value !== "object" || value === null) return String(value);
  const [opener, closer] = Array.isArray(value) ? "[]" : "{}";
  const children = getChildEntries(value);
  if (children.length === 0) return `${opener}${closer}`;
  const printChildren = (inner?: string) =>
    children.map(([key, item]) => printLabel(key, style) + printValue(item, style, inner));
  const isShortList =
    Array.isArray(value) &&
    value.every((item) => typeof item !== "object") &&
    value.join().length <= MAX_INLINE_ARRAY_LENGTH;
  if (indent === undefined || isShortList) {
    const padding = opener === "{" ? style.padding : "";
    return opener + padding + printChildren().join(`,${style.space}`) + padding + closer;
  }
  const inner = indent + style.indent;
  const lines = printChildren(inner).map((line) => style.lineEnd + inner + line);
  return opener + lines.join(",") + (style.trailingComma ? "," : "") + style.lineEnd + indent + closer;
}

/**
 * Changes the indentation of every line but the first. String contents are unchanged, because a string may span lines.
 */
export function reindentSource(source: string, from: string, to: string): string {
  if (from === to) return source;
  const shiftIndent = (text: string) =>
    text.replace(/(?<=[\n\r])[ \t]*(?![\s])/g, (indent) =>
      indent.startsWith(from) ? to + indent.slice(from.length) : indent,
    );
  const strings = [...tokenizeJson5(source)].filter(({ kind }) => kind === "string");
  const parts = strings.map(
    (token, index) => shiftIndent(source.slice(strings[index - 1]?.end ?? 0, token.start)) + token.text,
  );
  return parts.join("") + shiftIndent(source.slice(strings.at(-1)?.end ?? 0));
}
