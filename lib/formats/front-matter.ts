import { isAlias, isMap, isScalar, parseDocument, visit, type Document } from "yaml";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { iterateLines, type Line } from "./lines";
import { BOM, detectLineEnding, type ParseError } from "./position";

/**
 * How a release handles invalid YAML: "strict" rejects it, "lenient" reads the `key: value` lines verbatim, and
 * "repairing" first quotes free-text values.
 */
export type FrontMatterDialect = "strict" | "lenient" | "repairing";

export interface FrontMatter {
  /** Each value as a string. A list or map is JSON, or its source text when it starts on its key's line. */
  fields: ReadonlyMap<string, string>;
  /** The values as parsed by YAML, when the block is valid. */
  values?: object;
  /** Why this dialect rejects the block. `fields` is then a best-effort result. */
  problem?: ParseError;
}

const FENCE = "---";
const FREE_TEXT_KEYS = ["description", "read_when", "summary"];
const ENTRY = /^([\w-]+):\s*(.*)$/;

/** Returns the lines between the `---` fences. `closing` is undefined when the block is never closed. */
export function findFrontMatterBlock(text: string, looseFences = false): { lines: Line[]; closing?: Line } | undefined {
  const isFence = (line: Line) => (looseFences ? line.text.startsWith(FENCE) : line.text.trimEnd() === FENCE);
  let lines: Line[] | undefined;
  for (const line of iterateLines(text)) {
    if (lines && isFence(line)) return { lines, closing: line };
    if (lines) lines.push(line);
    else if (isFence(line)) lines = [];
    else return undefined;
  }
  return lines && { lines };
}

export function readFrontMatter(text: string, dialect: FrontMatterDialect): FrontMatter {
  const header = findFrontMatterBlock(text, dialect === "strict");
  if (!header) return { fields: new Map(), problem: createMissingFenceError(text) };
  if (!header.closing) return { fields: new Map(), problem: { start: 0, end: FENCE.length, message: UNCLOSED } };

  const lines = header.lines.map((line) => line.text);
  const rawFields = parseRawFields(lines);
  let result = parseLines(lines);
  for (
    let attemptsLeft = FREE_TEXT_KEYS.length;
    dialect === "repairing" && result.fault && attemptsLeft > 0;
    attemptsLeft--
  ) {
    const repaired = quoteFreeText(lines[result.fault.line] ?? "");
    if (!repaired) break;
    lines[result.fault.line] = repaired;
    result = parseLines(lines);
  }

  const fields = new Map(rawFields);
  const inlineMaps = new Set(lines.map((line) => /^([\w-]+):.*:/.exec(line)?.[1]));
  for (const [key, value] of Object.entries(result.values ?? {})) {
    if (value === null || (typeof value === "object" && inlineMaps.has(key))) continue;
    fields.set(key, typeof value === "object" ? JSON.stringify(value) : String(value).trim());
  }

  if (dialect === "strict" && text.startsWith(BOM)) {
    return { fields, problem: { start: 0, end: BOM.length, message: BYTE_ORDER_MARK, replacement: "" } };
  }
  if (!result.fault || dialect === "lenient") return { fields, values: result.values };
  return { fields, problem: createYamlError(header.lines[result.fault.line] ?? header.closing, result.fault.detail) };
}

function parseLines(lines: string[]): { values?: object; fault?: { line: number; detail: string } } {
  const block = lines.join("\n");
  const createErrorAt = (offset: number, detail: string) => ({
    fault: { line: block.slice(0, offset).split("\n").length - 1, detail },
  });
  const document = parseDocument(block, { schema: "core", prettyErrors: false, logLevel: "error", uniqueKeys: false });
  const [error] = document.errors;
  if (error) return createErrorAt(error.pos[0], error.message);
  const duplicateOffset = findDuplicateKeyOffset(document);
  if (duplicateOffset !== undefined) return createErrorAt(duplicateOffset, "A key is written twice");
  if (!document.contents) return {};
  if (!isMap(document.contents)) return createErrorAt(0, "Expected lines of key: value");
  try {
    // The JSON round trip rejects a YAML anchor that references itself.
    return { values: JSON.parse(JSON.stringify(document.toJS())) as object };
  } catch (thrown) {
    const alias = document.contents.items.map(({ value }) => value).find(isAlias);
    return createErrorAt(alias?.range?.[0] ?? 0, (thrown as Error).message);
  }
}

/** Replaces the parser's `uniqueKeys` check, which takes quadratic time. */
function findDuplicateKeyOffset(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      offset ??= items
        .map(({ key }) => key)
        .filter(isScalar)
        .find(({ value }) => seen.size === seen.add(value).size)?.range?.[0];
    },
  });
  return offset;
}

const stripQuotes = (value: string) => (/^(["']).*\1$/.test(value) ? value.slice(1, -1) : value);

function parseRawFields(lines: string[]): Map<string, string> {
  const fields = new Map<string, string>();
  for (const entry of lines.join("\n").split(/\n(?=\S)/)) {
    const [first = "", ...indented] = entry.split("\n");
    const [, key, inline = ""] = ENTRY.exec(first) ?? [];
    const value = stripQuotes(inline.trim()) || (indented[0] ? indented.join("\n").trim() : "");
    if (key && value) fields.set(key, value);
  }
  return fields;
}

/** Returns `line` with its value quoted, or `undefined` when it is not a free-text entry. */
function quoteFreeText(line: string): string | undefined {
  const [, key = "", value = ""] = /^([\w-]+):\s+(.*)$/.exec(line.trimEnd()) ?? [];
  const isFreeText = key === "description" || (FREE_TEXT_KEYS.includes(key) && value.includes(": "));
  if (!isFreeText || /^(?:[|>][\d+-]{0,2})?$/.test(value)) return undefined;
  return `${key}: ${JSON.stringify(stripQuotes(value))}`;
}

function createYamlError({ text, start, end }: Line, detail: string): ParseError {
  const [, key, colon, value] = /^([\w-]+)(：|:(?=\S))\s*(.*)$/.exec(text) ?? [];
  if (key) {
    const message =
      colon === "："
        ? {
            en: `"${key}" is followed by a full-width colon. Use ":" and a space.`,
            zh: `“${key}”后面用了全角冒号，请改为半角“:”加一个空格。`,
          }
        : { en: `The colon after "${key}" needs a space after it.`, zh: `“${key}”的冒号后面缺少空格。` };
    return { start, end, message, replacement: `${key}: ${value}` };
  }
  const replacement = quoteFreeText(text);
  if (replacement && replacement !== text) return { start, end, message: NEEDS_QUOTES, replacement };
  const message = { en: `The front matter is not valid YAML (${detail}).`, zh: `文件头不是合法的 YAML（${detail}）。` };
  return { start, end, message };
}

function createMissingFenceError(text: string): ParseError {
  const [first] = iterateLines(text);
  const { start, end } = first!;
  const leadingWhitespace = /^\s*/.exec(text.slice(start))![0].length;
  const rest = text.slice(start + leadingWhitespace);
  if (leadingWhitespace > 0 && rest.startsWith(FENCE))
    return { start, end: start + leadingWhitespace, message: NOT_FIRST, replacement: "" };
  if (/^[-—–－]+\s*$/.test(first!.text)) return { start, end, message: WRONG_DASHES, replacement: FENCE };
  const onlyOpeningIsMissing = ENTRY.test(first!.text) && /^---\s*$/m.test(text);
  const replacement = onlyOpeningIsMissing ? FENCE + detectLineEnding(text) + first!.text : undefined;
  return { start, end, message: NO_OPENING, replacement };
}

const NO_OPENING: LocalizedText = {
  en: "The front matter lacks its opening --- on the first line.",
  zh: "文件头（front matter）缺少第一行的起始 ---。",
};
const NOT_FIRST: LocalizedText = {
  en: "Blank lines or spaces come before the opening ---, which must start the file.",
  zh: "起始的 --- 前面有空行或空格；它必须位于文件最开头。",
};
const WRONG_DASHES: LocalizedText = {
  en: "The opening line must be exactly three plain hyphens: ---.",
  zh: "第一行必须正好是三个半角连字符：---。",
};
const UNCLOSED: LocalizedText = {
  en: "The front matter lacks its closing --- line.",
  zh: "文件头（front matter）缺少结尾的 --- 行。",
};
const BYTE_ORDER_MARK: LocalizedText = {
  en: "A byte-order mark (BOM) hides the opening --- from this version. Save the file as UTF-8 without one.",
  zh: "文件以 BOM（字节顺序标记）开头，此版本因此认不出起始的 ---。请另存为不带 BOM 的 UTF-8。",
};
const NEEDS_QUOTES: LocalizedText = {
  en: "This value holds characters that mean something in YAML, such as a colon. Put it in quotes.",
  zh: "这个值含有冒号等 YAML 特殊字符，请给它加上引号。",
};
