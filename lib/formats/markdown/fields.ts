import { iterateLines, type Line } from "../lines";
import { applySplices, detectLineEnding, type Span } from "../position";
import { iterateProseLines, trimEdges } from "./lines";
import { formatAppendedBlock, matchesLabel, parseSections } from "./sections";

/** A Markdown line that consists of a label and a value, such as "- **Name:** Ada", "Name: Ada" or "* 名字：小蓝". */
export interface MarkdownField {
  label: string;
  value: string;
  valueSpan: Span;
  line: Line;
}

const LIST_MARKER = /^\s*(?:(?:[-•·]|[*+](?=\s)|\d{1,3}[.)、])\s*)?/;
const EMPHASIS = /^[*_`]*/;
const MAX_LABEL_LENGTH = 40;

export function parseFieldLine(line: Line): MarkdownField | undefined {
  const labelStart = LIST_MARKER.exec(line.text)![0].length;
  const colon = line.text.search(/[:：]/);
  if (colon <= labelStart || colon - labelStart > MAX_LABEL_LENGTH) return undefined;
  const rawLabel = line.text.slice(labelStart, colon);
  const opener = EMPHASIS.exec(rawLabel)![0];
  const closer = [...opener].reverse().join("");

  // Emphasis that opens before the label may close before the colon, directly after it, or at the end of the line.
  let [start, end] = [colon + 1, line.text.trimEnd().length];
  if (opener && !rawLabel.slice(opener.length).includes(closer)) {
    const after = line.text.slice(start).trimStart();
    if (after.startsWith(closer)) start = line.text.length - after.length + closer.length;
    else if (line.text.endsWith(closer, end)) end -= closer.length;
  }
  const value = line.text.slice(start, end).trim();
  start = value
    ? line.text.indexOf(value, start)
    : Math.min(line.text.length, start + Number(line.text[start] === " "));
  const valueSpan = { start: line.start + start, end: line.start + start + value.length };
  return { label: trimEdges(rawLabel, /[*_`\s]/), value, valueSpan, line };
}

export function parseMarkdownFields(text: string): MarkdownField[] {
  return [...iterateProseLines(text)].flatMap((line) => parseFieldLine(line) ?? []);
}

/** Returns the last field with one of `labels` and a value, or else the last such field without a value. */
export function findField(fields: readonly MarkdownField[], labels: readonly string[]): MarkdownField | undefined {
  const matching = fields.filter(({ label }) => matchesLabel(label, labels));
  return matching.findLast(({ value }) => value) ?? matching.at(-1);
}

/** Returns whether `value` is a template placeholder, such as "_(optional)_". */
export const isPlaceholderValue = (value: string): boolean => /^([_*])[(（].*[)）]\1$/.test(value);

const collapseLineBreaks = (value: string) => value.replace(/[\r\n]+/g, " ");

const formatFieldLine = (label: string, value: string): string => `- **${label}:** ${collapseLineBreaks(value)}`;

export function setFieldValue(text: string, { valueSpan, value: old }: MarkdownField, value: string): string {
  const space = value && !old && /[^\s：]/.test(text[valueSpan.start - 1] ?? "") ? " " : "";
  return applySplices(text, [{ ...valueSpan, text: space + collapseLineBreaks(value) }]);
}

/** Rewrites the field's line as `- **label:** value`, the form that every release parses. */
export function relabelField(text: string, { line, value }: MarkdownField, label: string): string {
  return applySplices(text, [{ start: line.start, end: line.end, text: formatFieldLine(label, value) }]);
}

/**
 * Inserts a field line with `label` and `value` after `sibling` and its continuation lines. Without `sibling`, the line
 * is inserted after the title of `text`, or else before its first section.
 */
export function addField(text: string, label: string, value: string, sibling?: MarkdownField): string {
  const lines = [...iterateLines(text)];
  const lineEnd = detectLineEnding(text);
  const insert = (offset: number, added: string) => applySplices(text, [{ start: offset, end: offset, text: added }]);
  if (sibling) {
    let index = lines.findIndex(({ start }) => start === sibling.line.start);
    while (/^[ \t]+\S/.test(lines[index + 1]?.text ?? "")) index++;
    return insert(lines[index]!.end, lineEnd + formatFieldLine(label, value));
  }
  const firstSection = parseSections(text)[1];
  if (!firstSection) return text + formatAppendedBlock(text, formatFieldLine(label, value));
  return firstSection.level === 1
    ? insert(firstSection.headingEnd, lineEnd + lineEnd + formatFieldLine(label, value))
    : insert(firstSection.start, formatFieldLine(label, value) + lineEnd + lineEnd);
}
