import { normalizeLineEndings } from "../lines";
import { applySplices, BOM, detectLineEnding, type Span } from "../position";
import { createMinimalSplice, iterateProseLines } from "./lines";

/**
 * A Markdown heading and the text up to the next heading of any level. The text before the first heading is a section
 * with `level` 0.
 */
export interface MarkdownSection extends Span {
  level: number;
  title: string;
  titleSpan: Span;
  /** The end offset of the heading line. */
  headingEnd: number;
  /** The section's content, excluding surrounding blank lines. */
  body: Span;
}

const HEADING = /^ {0,3}(#{1,6})(?:[ \t]+|$)/;

/** Partitions `text` after its BOM into sections. The first section has level 0 and may be empty. */
export function parseSections(text: string): MarkdownSection[] {
  const contentStart = text.startsWith(BOM) ? 1 : 0;
  const headings = [
    {
      level: 0,
      title: "",
      start: contentStart,
      titleSpan: { start: contentStart, end: contentStart },
      headingEnd: contentStart,
    },
  ];
  for (const line of iterateProseLines(text)) {
    const match = HEADING.exec(line.text);
    if (!match) continue;
    const title = line.text.slice(match[0].length).trimEnd();
    const start = line.start + match[0].length;
    const titleSpan = { start, end: start + title.length };
    headings.push({ level: match[1]!.length, title, start: line.start, titleSpan, headingEnd: line.end });
  }
  return headings.map((heading, index) => {
    const end = headings[index + 1]?.start ?? text.length;
    return { ...heading, end, body: getBodySpan(text, heading.headingEnd, end) };
  });
}

function getBodySpan(text: string, start: number, end: number): Span {
  const content = text.slice(start, end).trimEnd();
  const blank = content.slice(0, content.length - content.trimStart().length);
  const indentStart = Math.max(blank.lastIndexOf("\n"), blank.lastIndexOf("\r")) + 1;
  return { start: start + indentStart, end: start + content.length };
}

/** Returns the span of `section` including its subsections. */
export function getSectionExtent(sections: readonly MarkdownSection[], section: MarkdownSection): Span {
  const next = sections.find(({ start, level }) => start > section.start && level <= section.level);
  return { start: section.start, end: next?.start ?? sections.at(-1)?.end ?? section.end };
}

/** Keeps only lowercase letters and digits, so that "## 🧬 Core Truths:" equals "**core truths**". */
export const normalizeLabel = (label: string): string =>
  label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** True when `label` matches one of `names`, alone or with a translation as in "Vibe（风格）". */
export function matchesLabel(label: string, names: readonly string[]): boolean {
  const keys = [label, ...label.split(/[(（/|·—]/, 2)].map(normalizeLabel);
  return names.some((name) => keys.includes(normalizeLabel(name)));
}

export function findSection(
  sections: readonly MarkdownSection[],
  titles: readonly string[],
): MarkdownSection | undefined {
  return sections.find(({ level, title }) => level > 0 && matchesLabel(title, titles));
}

export function setSectionBody(text: string, section: MarkdownSection, value: string): string {
  const { body, level, end } = section;
  if (body.start < body.end || !value) return applySplices(text, [createMinimalSplice(text, body, value)]);
  const padded = level > 0 ? `\n\n${value}` : `${value}\n${end < text.length ? "\n" : ""}`;
  return applySplices(text, [{ ...body, text: padded.replaceAll("\n", detectLineEnding(text)) }]);
}

export function setSectionTitle(text: string, { titleSpan }: MarkdownSection, title: string): string {
  const space = text[titleSpan.start - 1] === "#" && title ? " " : "";
  return applySplices(text, [{ ...titleSpan, text: space + title.replace(/[\r\n]+/g, " ") }]);
}

export function removeSection(text: string, { start, end }: MarkdownSection): string {
  return applySplices(text, [{ start, end, text: "" }]);
}

/** Returns the text to append to `text` so that `block` follows one blank line. */
export function formatAppendedBlock(text: string, block: string): string {
  const trailing = /\n{0,2}$/.exec(normalizeLineEndings(text.slice(-4)))![0].length;
  const gap = text && text !== BOM ? "\n".repeat(2 - trailing) : "";
  return `${gap}${block}\n`.replaceAll("\n", detectLineEnding(text));
}

export function addSection(text: string, title: string, body: string): string {
  return text + formatAppendedBlock(text, body ? `## ${title}\n\n${body}` : `## ${title}`);
}
