import { BOM, detectLineEnding, LINE_END, type Span } from "./position";

/** `end` is the offset before the line ending, and `next` the offset after it. */
export interface Line extends Span {
  text: string;
  next: number;
}

/** Yields the lines of `text`, excluding a leading BOM. */
export function* iterateLines(text: string): Generator<Line> {
  let start = text.startsWith(BOM) ? 1 : 0;
  for (const { index: end, 0: lineEnd } of text.matchAll(LINE_END)) {
    yield { text: text.slice(start, end), start, end, next: end + lineEnd.length };
    start = end + lineEnd.length;
  }
  yield { text: text.slice(start), start, end: text.length, next: text.length };
}

export function splitLinesKeepingEndings(text: string): string[] {
  return text.match(/[^\n\r]*(?:\r\n|\n|\r)|[^\n\r]+/g) ?? [];
}

export function lacksFinalNewline(text: string): boolean {
  return text !== "" && text !== BOM && !text.endsWith("\n") && !text.endsWith("\r");
}

/** Appends `lines` on a new line, converted to the line ending that `text` uses. */
export function appendLines(text: string, lines: string): string {
  const separator = lines && lacksFinalNewline(text) ? "\n" : "";
  return text + (separator + lines).replace(LINE_END, detectLineEnding(text));
}

/** Converts CRLF and CR to LF, as a textarea does. */
export const normalizeLineEndings = (text: string): string => text.replace(/\r\n?/g, "\n");
