import { iterateLines } from "../lines";
import type { Span } from "../position";
import { iterateProseLines } from "./lines";

export interface Passage extends Span {
  kind: "heading" | "item" | "paragraph";
}

const HEADING = /^#{1,6}\s/;
const ITEM = /^(?:[-*+]|\d{1,9}[.)])\s/;
/** Limits a paragraph's length, because notes often have one statement per line and no blank lines. */
const MAX_PASSAGE_LENGTH = 600;

export const isListItem = (line: string): boolean => ITEM.test(line);

/** Splits `text` into headings, list items with their sub-items, paragraphs and code blocks. */
export function splitPassages(text: string): Passage[] {
  const prose = new Set(Array.from(iterateProseLines(text), ({ start }) => start));
  const passages: Passage[] = [];
  let current: Passage | undefined;
  for (const { text: line, start, end } of iterateLines(text)) {
    const isCode = !prose.has(start);
    const kind = HEADING.test(line) ? "heading" : isListItem(line) ? "item" : "paragraph";
    const continuesPassage =
      current &&
      current.kind !== "heading" &&
      (isCode || (kind === "paragraph" && start - current.start < MAX_PASSAGE_LENGTH));
    if (!isCode && !line.trim()) current = undefined;
    else if (current && continuesPassage) current.end = end;
    else passages.push((current = { kind, start, end }));
  }
  return passages;
}
