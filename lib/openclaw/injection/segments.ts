import type { Span } from "@/lib/formats/position";

/**
 * A segment of the injected text. `source` is its span in the file, and is undefined for text that OpenClaw generates.
 */
export interface PromptSegment {
  text: string;
  source?: Span;
}

export const createSourceSegment = (text: string, start: number, end: number): PromptSegment => ({
  text: text.slice(start, end),
  source: { start, end },
});

const splitsSurrogatePair = (text: string, offset: number) => (text.codePointAt(offset - 1) ?? 0) > 0xffff;

/** Returns up to `count` leading characters of `text`, without splitting a surrogate pair. */
export function createHeadSegment(text: string, count: number): PromptSegment {
  const end = Math.min(count, text.length);
  return createSourceSegment(text, 0, splitsSurrogatePair(text, end) ? end - 1 : end);
}

export function createTailSegment(text: string, count: number): PromptSegment {
  const start = Math.max(0, text.length - count);
  return createSourceSegment(text, splitsSurrogatePair(text, start) ? start + 1 : start, text.length);
}

export const concatSegmentText = (segments: readonly PromptSegment[]): string =>
  segments.map(({ text }) => text).join("");

/** Returns the non-empty `segments` with a `separator` segment between each pair. */
export function joinSegments(segments: readonly PromptSegment[], separator: string): PromptSegment[] {
  return segments
    .filter(({ text }) => text)
    .flatMap((segment, index) => (index ? [{ text: separator }, segment] : [segment]));
}

/** Truncates `segments` to `count` characters in total. */
export function truncateSegments(segments: readonly PromptSegment[], count: number): PromptSegment[] {
  let remainingChars = createHeadSegment(concatSegmentText(segments), count).text.length;
  return segments.flatMap((segment) => {
    const text = segment.text.slice(0, remainingChars);
    remainingChars -= text.length;
    if (text.length === segment.text.length) return [segment];
    const source = segment.source && { start: segment.source.start, end: segment.source.start + text.length };
    return text ? [{ text, source }] : [];
  });
}

/** Returns the spans of `text` that no segment covers, excluding spans that contain only whitespace. */
export function findOmittedSpans(text: string, segments: readonly PromptSegment[]): Span[] {
  const includedSpans = segments.flatMap(({ source }) => source ?? []).sort((a, b) => a.start - b.start);
  const gaps: Span[] = [];
  let cursor = 0;
  for (const { start, end } of [...includedSpans, { start: text.length, end: text.length }]) {
    if (text.slice(cursor, start).trim()) gaps.push({ start: cursor, end: start });
    cursor = Math.max(cursor, end);
  }
  return gaps;
}
