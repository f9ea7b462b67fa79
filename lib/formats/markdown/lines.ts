import { iterateLines, type Line } from "../lines";
import { detectLineEnding, type Span, type Splice } from "../position";

const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;

/** Yields the lines outside fenced code blocks. */
export function* iterateProseLines(text: string): Generator<Line> {
  let openFence: string | undefined;
  for (const line of iterateLines(text)) {
    const fence = FENCE.exec(line.text)?.[1];
    if (!openFence && !fence) yield line;
    else if (!openFence) openFence = fence;
    else if (fence?.startsWith(openFence) && line.text.trim() === fence) openFence = undefined;
  }
}

/** Trims the characters that match `edge` from both ends of `text`. An anchored regular expression would backtrack. */
export function trimEdges(text: string, edge: RegExp): string {
  let [start, end] = [0, text.length];
  while (start < end && edge.test(text[start]!)) start++;
  while (end > start && edge.test(text[end - 1]!)) end--;
  return text.slice(start, end);
}

/**
 * Builds the smallest splice that changes `span` to `value` (which uses LF), so that unchanged lines keep their
 * endings.
 */
export function createMinimalSplice(text: string, span: Span, value: string): Splice {
  let { start, end } = span;
  let [from, to] = [0, value.length];
  const getNormalizedCharacter = (offset: number) => (text[offset] === "\r" ? "\n" : text[offset]);
  while (start < end && from < to && getNormalizedCharacter(start) === value[from]) {
    start += text.startsWith("\r\n", start) ? 2 : 1;
    from++;
  }
  while (end > start && to > from && getNormalizedCharacter(end - 1) === value[to - 1]) {
    end -= text.endsWith("\r\n", end) ? 2 : 1;
    to--;
  }
  return { start, end, text: value.slice(from, to).replaceAll("\n", detectLineEnding(text)) };
}
