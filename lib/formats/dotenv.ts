import { parse } from "dotenv";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import { isSameValue } from "./json-value";
import { appendLines, iterateLines } from "./lines";
import { applySplices, BOM, createPositionMapper, type Span } from "./position";

export function parseDotenv(text: string): Record<string, string> {
  // Long whitespace runs are collapsed first, because dotenv takes quadratic time on them.
  return parse(text.replace(/(?<!\s)\s{1000}\s*/g, (blank) => (/[\n\r]/.test(blank) ? "\n" : blank)));
}

export interface DotenvEntry {
  name: string;
  value: string;
  line: number;
  /** From the start of the entry's first line to the end of its last, excluding the line ending. */
  span: Span;
  nameSpan: Span;
  /** Includes the quotes, if any. */
  valueSpan: Span;
  /** The text after `#` on the entry's line. In an unquoted value, `#` starts a comment even inside a word. */
  comment?: string;
  /** True when a later line assigns the same name and takes precedence. */
  overridden: boolean;
}

export interface IgnoredLine {
  line: number;
  span: Span;
  cause: LocalizedText;
}

const QUOTES = ["'", '"', "`"];
const BLANK = String.raw`[^\S\n\r\u2028\u2029]*`;
const QUOTED = QUOTES.map((quote) => String.raw`${quote}(?:\\${quote}|[^${quote}])*${quote}`).join("|");
// dotenv reports no positions, so this pattern locates each assignment. Values are still parsed by dotenv.
const ASSIGNMENT = new RegExp(
  String.raw`^${BLANK}(?:export\s+)?([\w.-]+)(?:\s*=|:(?:\r\n|\s))(?:\s*(${QUOTED})${BLANK}|([^#\n\r]*))(?:#(.*))?$`,
  "dgm",
);

/** Returns the assignments that dotenv reads, and the non-comment lines that it silently ignores. */
export function scanDotenv(text: string): { entries: DotenvEntry[]; ignored: IgnoredLine[] } {
  const getPosition = createPositionMapper(text);
  const matches = [...text.matchAll(ASSIGNMENT)];
  const lastMatchByName = new Map(matches.map((match) => [match[1], match]));
  const entries = matches.map((match): DotenvEntry => {
    const name = match[1]!;
    const [nameStart, nameEnd] = match.indices![1]!;
    const source = match[2] ?? match[3]!;
    const start = (match.indices![2] ?? match.indices![3]!)[0] + Math.max(0, source.search(/\S/));
    return {
      name,
      value: Object.values(parse(match[0]))[0] ?? "",
      line: getPosition(nameStart).line,
      span: { start: match.index + Number(match[0].startsWith(BOM)), end: match.index + match[0].length },
      nameSpan: { start: nameStart, end: nameEnd },
      valueSpan: { start, end: start + source.trim().length },
      ...(match[4] !== undefined && { comment: match[4].trim() }),
      overridden: lastMatchByName.get(name) !== match,
    };
  });

  const ignored: IgnoredLine[] = [];

  let next = 0;
  for (const line of iterateLines(text)) {
    const content = line.text.trim();
    const start = line.start + line.text.indexOf(content);
    while (entries[next] && entries[next]!.span.end <= start) next++;
    if (!content || content.startsWith("#") || (entries[next]?.span.start ?? Infinity) <= start) continue;
    ignored.push({
      line: getPosition(start).line,
      span: { start, end: start + content.length },
      cause: describeIgnoredLine(content),
    });
  }
  return { entries, ignored };
}

function describeIgnoredLine(line: string): LocalizedText {
  const sign = /[=＝：]/.exec(line)?.[0];
  if (line.startsWith("//")) return { en: 'A comment starts with "#", not "//".', zh: "注释要以“#”开头，不能用“//”。" };
  if (!sign) return { en: 'This line has no "=". Write NAME=value.', zh: "这一行没有“=”。请写成“名称=值”。" };
  if (sign !== "=") {
    return {
      en: `"${sign}" is a full-width character. Use a plain "=".`,
      zh: `“${sign}”是全角符号，请改用半角的“=”。`,
    };
  }
  if (/^(set\s|setx\s|\$env:)/i.test(line)) {
    return {
      en: "This is a Windows command. Write just NAME=value.",
      zh: "这是 Windows 命令的写法。这里只需写“名称=值”。",
    };
  }
  return INVALID_NAME;
}

const INVALID_NAME: LocalizedText = {
  en: 'A name may hold only the letters A to Z, digits, "_", "." and "-", with no spaces or invisible characters.',
  zh: "变量名只能包含英文字母、数字、“_”“.”和“-”，不能有空格或不可见字符。",
};

/**
 * Sets `name` on its effective line, or removes all its lines when `value` is `null`. All other bytes are preserved.
 */
export function setDotenvVariable(text: string, name: string, value: string | null): string {
  if (!/^[\w.-]+$/.test(name) || name === "__proto__") throw new UserError(INVALID_NAME, "name");
  const { [name]: _, ...others } = parseDotenv(text);
  const matchingEntries = scanDotenv(text).entries.filter((entry) => entry.name === name);
  const effectiveEntry = matchingEntries.at(-1);
  if ((effectiveEntry?.value ?? null) === value) return text;

  const candidates =
    value === null ? [removeEntries(text, matchingEntries)] : buildQuotingCandidates(text, name, value, effectiveEntry);
  const expected = value === null ? others : { ...others, [name]: value };
  const result = candidates.find((candidate) => isSameValue(parseDotenv(candidate), expected));
  if (result !== undefined) return result;
  throw new UserError(
    {
      en: `${name} cannot be changed so that .env reads back as intended. Look for mixed quotes in the value, or an unclosed quote in the file.`,
      zh: `无法在保证 .env 读取正确的前提下修改 ${name}。请检查值里是否混用了多种引号，或文件里是否有未闭合的引号。`,
    },
    "value",
  );
}

function removeEntries(text: string, entries: DotenvEntry[]): string {
  const getLineEnding = (offset: number) => /^(\r\n|[\n\r])?/.exec(text.slice(offset, offset + 2))![0];
  return applySplices(
    text,
    entries.map(({ span }) => ({ start: span.start, end: span.end + getLineEnding(span.end).length, text: "" })),
  );
}

/** Returns `text` with `value` written in each quoting style, the preferred style first. */
function buildQuotingCandidates(text: string, name: string, value: string, effectiveEntry?: DotenvEntry): string[] {
  const current = QUOTES.filter((quote) => effectiveEntry && text.startsWith(quote, effectiveEntry.valueSpan.start));
  const needsQuotes = /[\s#'"`$\\]/.test(value);
  const quotes = [...current, ...(/[\n\r]/.test(value) ? ['"'] : needsQuotes ? [] : [""]), ...QUOTES, ""];
  return [...new Set(quotes)].map((quote) => {
    const source = quote + (quote === '"' ? value.replaceAll("\n", "\\n").replaceAll("\r", "\\r") : value) + quote;
    return effectiveEntry
      ? applySplices(text, [{ ...effectiveEntry.valueSpan, text: source }])
      : appendLines(text, `${name}=${source}\n`);
  });
}
