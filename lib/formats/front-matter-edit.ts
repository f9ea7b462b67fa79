import { isCollection, isMap, isNode, isScalar, parseDocument, stringify, type Pair, type YAMLMap } from "yaml";
import { UserError } from "@/lib/i18n/user-error";
import { findFrontMatterBlock } from "./front-matter";
import type { Line } from "./lines";
import { applySplices, BOM, detectLineEnding, type Span, type Splice } from "./position";

type KeyPath = readonly [string, ...string[]];

/**
 * Sets the front matter value at `path`, or removes it when `value` is undefined. All other bytes are preserved. Nested
 * values are written as JSON, which is valid YAML and which OpenClaw requires for one-line metadata.
 */
export function setFrontMatterValue(text: string, path: KeyPath, value: unknown): string {
  const lineEnd = detectLineEnding(text);
  const header = findFrontMatterBlock(text);
  if (!header) {
    const start = text.startsWith(BOM) ? BOM.length : 0;
    const fenced = applySplices(text, [{ start, end: start, text: `---${lineEnd}---${lineEnd}` }]);
    return value === undefined ? text : setFrontMatterValue(fenced, path, value);
  }
  if (!header.closing) throw new UserError(UNCLOSED);

  const [key, ...rest] = path;
  const line = `${key}: ${rest.length > 0 ? JSON.stringify(nestValue(rest, value)) : formatTopLevelValue(value)}`;
  const entry = findEntrySpan(header.lines, key);
  if (!entry) {
    const { start } = header.closing;
    return value === undefined ? text : applySplices(text, [{ start, end: start, text: line + lineEnd }]);
  }

  // The entry is parsed alone, so that a syntax error elsewhere in the header does not block the edit.
  const source = text.slice(entry.start, entry.end);
  const { contents, errors } = parseDocument(source, { schema: "core" });
  const isValidMap = errors.length === 0 && isMap(contents);
  if (!isValidMap && rest.length > 0) throw new UserError(INVALID_YAML);
  if (rest.length === 0 && value === undefined) return applySplices(text, [buildLineRemovalSplice(text, entry)]);
  const edited = isValidMap ? applySplices(source, buildMapSplices(source, contents, path, value, lineEnd)) : line;
  return applySplices(text, [{ ...entry, text: edited }]);
}

const nestValue = (keys: readonly string[], value: unknown) =>
  keys.reduceRight((inner, key) => ({ [key]: inner }), value);

function formatTopLevelValue(value: unknown): string {
  const plain = stringify(value, { lineWidth: 0 })?.trimEnd();
  return plain === String(value) ? plain : JSON.stringify(value);
}

/** Returns the span of the top-level `key` and its continuation lines. */
function findEntrySpan(lines: Line[], key: string): Span | undefined {
  const first = lines.findIndex(({ text }) => text.replace(/^(["'])(.*?)\1/, "$2").startsWith(`${key}:`));
  if (first < 0) return undefined;
  const next = lines.findIndex(({ text }, index) => index > first && /^[^\s#}\]-]/.test(text));
  const last = lines
    .slice(first, next < 0 ? undefined : next)
    .findLast(({ text }) => text.trim() && !text.startsWith("#"));
  return { start: lines[first]!.start, end: last!.end };
}

function buildMapSplices(
  source: string,
  map: YAMLMap,
  [key, ...rest]: KeyPath,
  value: unknown,
  lineEnd: string,
): Splice[] {
  const pair = map.items.find((item) => isScalar(item.key) && item.key.value === key);
  if (pair && rest.length > 0 && isMap(pair.value))
    return buildMapSplices(source, pair.value, rest as unknown as KeyPath, value, lineEnd);
  if (value === undefined) return pair && rest.length === 0 ? [buildRemovalSplice(source, map, pair)] : [];

  const isTop = map.range![0] === 0 && rest.length === 0;
  const serialized = isTop ? formatTopLevelValue(value) : JSON.stringify(nestValue(rest, value));
  if (pair) {
    const span = getNodeSpan(source, pair.value ?? pair.key);
    const isBlock = isCollection(pair.value) && !pair.value.flow;
    if (span.start < span.end && !isBlock) return [{ ...span, text: serialized }];
    const afterColon = source.indexOf(":", getNodeSpan(source, pair.key).end) + 1;
    return [{ start: afterColon, end: isBlock ? span.end : afterColon, text: ` ${serialized}` }];
  }

  const last = map.items.at(-1);
  if (map.flow) {
    const offset = last ? getNodeSpan(source, last.value ?? last.key).end : map.range![0] + 1;
    return [{ start: offset, end: offset, text: `${last ? ", " : ""}${JSON.stringify(key)}: ${serialized}` }];
  }
  const offset = map.range![0];
  return [
    {
      start: offset,
      end: offset,
      text: `${key}: ${serialized}${lineEnd}${source.slice(findLineStart(source, offset), offset)}`,
    },
  ];
}

/** A block node's range includes its final line ending, which is trimmed here so that edits preserve it. */
function getNodeSpan(source: string, node: unknown): Span {
  const [start, end] = isNode(node) ? node.range! : [0, 0];
  return { start, end: start + source.slice(start, end).trimEnd().length };
}

function buildRemovalSplice(source: string, map: YAMLMap, pair: Pair): Splice {
  const getPairEnd = (item: Pair) => getNodeSpan(source, item.value ?? item.key).end;
  const span = { start: getNodeSpan(source, pair.key).start, end: getPairEnd(pair) };
  if (!map.flow) return buildLineRemovalSplice(source, span);
  const previous = map.items[map.items.indexOf(pair) - 1];
  if (previous) return { start: getPairEnd(previous), end: span.end, text: "" };
  return { ...span, end: span.end + /^(?:\s*,\s*)?/.exec(source.slice(span.end))![0].length, text: "" };
}

const findLineStart = (text: string, offset: number) =>
  Math.max(text.lastIndexOf("\n", offset), text.lastIndexOf("\r", offset)) + 1;

/** Builds a splice that removes the lines of the span and the line ending before them. */
function buildLineRemovalSplice(text: string, { start, end }: Span): Splice {
  const first = findLineStart(text, start);
  const remainder = /^[^\r\n]*/.exec(text.slice(end))![0];
  return { start: first - (text.endsWith("\r\n", first) ? 2 : 1), end: end + remainder.length, text: "" };
}

const UNCLOSED = {
  en: "The front matter has no closing --- line. Add it in the editor first.",
  zh: "文件头缺少结尾的 --- 行，请先在编辑器里补上。",
};
const INVALID_YAML = {
  en: "This part of the front matter is not valid YAML. Repair it in the editor first.",
  zh: "文件头的这一部分不是合法的 YAML，请先在编辑器里修好。",
};
