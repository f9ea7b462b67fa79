import type { LocalizedText } from "@/lib/i18n/localized-text";
import { findLargestPassing } from "@/lib/util/bisect";

/** A range of UTF-16 offsets in a file's text. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** `line` and `column` are 1-based. */
export interface Position {
  line: number;
  column: number;
}

export interface Splice extends Span {
  text: string;
}

/** A syntax error at a span. `replacement` is set when exactly one repair of that span is correct. */
export interface ParseError extends Span {
  message: LocalizedText;
  replacement?: string;
  /**
   * Whether `replacement` is inferred from indentation. An inferred replacement is suggested but never applied
   * automatically.
   */
  isReplacementInferred?: boolean;
}

export const BOM = "\uFEFF";
export const LINE_END = /\r\n|\n|\r/g;

/** Copies only `start` and `end`, dropping properties such as source text. */
export const pickSpan = ({ start, end }: Span): Span => ({ start, end });

export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = "";
  let cursor = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (splice.start < cursor)
      throw new Error(`Splice ${splice.start}-${splice.end} overlaps the splice ending at ${cursor}`);
    result += text.slice(cursor, splice.start) + splice.text;
    cursor = splice.end;
  }
  return result + text.slice(cursor);
}

/**
 * Maps an offset to its position after the sorted `splices` are applied. An offset inside a splice maps into its
 * replacement.
 */
export function createOffsetMapper(splices: readonly Splice[]): (offset: number) => number {
  let growth = 0;
  const growthBefore = splices.map(({ start, end, text }) => {
    const before = growth;
    growth += text.length - (end - start);
    return before;
  });
  return (offset) => {
    const index = findLargestPassing(splices.length, (count) => splices[count - 1]!.end <= offset);
    const next = splices[index];
    return next ? Math.min(offset, next.start + next.text.length) + growthBefore[index]! : offset + growth;
  };
}

/** Returns the first line ending in `text`, or LF when it has none. */
export function detectLineEnding(text: string): string {
  return /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
}

/** Maps offsets in `text` to 1-based lines and columns. A BOM occupies no column, as in an editor. */
export function createPositionMapper(text: string): (offset: number) => Position {
  const starts = [text.startsWith(BOM) ? 1 : 0];
  for (const match of text.matchAll(LINE_END)) starts.push(match.index + match[0].length);
  return (offset) => {
    const index = findLargestPassing(starts.length - 1, (candidate) => starts[candidate]! <= offset);
    return { line: index + 1, column: Math.max(1, offset - starts[index]! + 1) };
  };
}
