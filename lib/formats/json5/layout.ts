import { getMembers, getMemberStart, type Member } from "./outline";
import { COMMENT, tokenizeJson5, type ContainerSpan } from "./tokens";

/** The source text that moves with a member when it is reordered or relocated. */
export interface MemberText {
  /** Full-line comments directly above the member. */
  above: string;
  /** Comments before the member on the same line. */
  lead: string;
  /** The key and the colon, or "" for an array item. */
  label: string;
  value: string;
  /** The text between the value and its comma. */
  gap: string;
  /** The rest of the line after the comma, when no other member follows on that line. */
  beside: string;
}

/** The whitespace and detached comments that stay at their index when members are reordered. */
export interface MemberTrivia {
  /** Blank lines, and comments that a blank line separates from the member. */
  before: string;
  indent: string;
  /** "" when another member follows on the same line. */
  lineEnd: string;
}

export type MemberRow = MemberText & MemberTrivia;

/** An object or array split into rows. `printContainerLayout` reproduces the original bytes. */
export interface ContainerLayout {
  /** The opening bracket, plus the rest of its line when no member starts on it. */
  header: string;
  rows: MemberRow[];
  trailingComma: boolean;
  /** The text after the last row, including the closing bracket. */
  footer: string;
}

export const BLANK_ROW: MemberRow = {
  before: "",
  above: "",
  indent: "",
  lead: "",
  label: "",
  value: "",
  gap: "",
  beside: "",
  lineEnd: "",
};

const LINE_END_OR_COMMENT = new RegExp(String.raw`${COMMENT}|(\r\n|[\n\r\u2028\u2029])`, "g");

export const endsWithLineBreak = (text: string): boolean => /[\n\r\u2028\u2029]/.test(text.at(-1) ?? "");

/** True when the row at `index`, or a row inserted there, is the first on its line. */
export function isFirstOnLine({ header, rows }: Pick<ContainerLayout, "header" | "rows">, index: number): boolean {
  return endsWithLineBreak(rows[index - 1]?.lineEnd ?? header);
}

/** Splits `trivia` into lines, never inside a comment. Only the last line has no line ending. */
function splitTriviaLines(trivia: string): string[] {
  const ends = [...trivia.matchAll(LINE_END_OR_COMMENT)].flatMap((match) =>
    match[1] ? [match.index + match[1].length] : [],
  );
  return [0, ...ends].map((start, index) => trivia.slice(start, ends[index]));
}

/** Splits the text between two members, or a member and a bracket, into the part that belongs to each side. */
function splitTrivia(trivia: string) {
  const comma = trivia.includes(",") ? [...tokenizeJson5(trivia)].find(({ text }) => text === ",") : undefined;
  const lines = splitTriviaLines(trivia.slice(comma?.end ?? 0));
  const last = lines.pop()!;
  const first = lines.shift() ?? "";
  const lineEnd = first.endsWith("\r\n") ? "\r\n" : first.slice(-1);
  const attached = lines.findLastIndex((line) => !line.trim()) + 1;
  const lead = last.trimStart();
  return {
    hasComma: comma !== undefined,
    closing: {
      gap: trivia.slice(0, comma?.start ?? 0),
      beside: first.slice(0, first.length - lineEnd.length),
      lineEnd,
    },
    opening: {
      before: lines.slice(0, attached).join(""),
      above: lines.slice(attached).join(""),
      indent: last.slice(0, last.length - lead.length),
      lead,
    },
  };
}

function getTriviaBefore(text: string, container: ContainerSpan, members: Member[], index: number) {
  const next = members[index];
  return splitTrivia(
    text.slice(members[index - 1]?.value.end ?? container.start + 1, next ? getMemberStart(next) : container.end - 1),
  );
}

export function getMemberRow(text: string, container: ContainerSpan, index: number): MemberRow {
  const members = getMembers(text, container);
  const member = members[index]!;
  return {
    ...getTriviaBefore(text, container, members, index).opening,
    label: text.slice(getMemberStart(member), member.value.start),
    value: text.slice(member.value.start, member.value.end),
    ...getTriviaBefore(text, container, members, index + 1).closing,
  };
}

export function parseContainerLayout(text: string, container: ContainerSpan): ContainerLayout {
  const members = getMembers(text, container);
  const { beside, lineEnd } = getTriviaBefore(text, container, members, 0).closing;
  const { opening, hasComma } = getTriviaBefore(text, container, members, members.length);
  return {
    header: text[container.start] + beside + lineEnd,
    rows: members.map((_, index) => getMemberRow(text, container, index)),
    trailingComma: hasComma,
    footer: opening.before + opening.above + opening.indent + opening.lead + text[container.end - 1],
  };
}

export function printContainerLayout(
  { header, rows, trailingComma, footer }: ContainerLayout,
  newLine: string,
): string {
  const parts = rows.map((row, index) => {
    const comma = index < rows.length - 1 || trailingComma ? "," : "";

    // A comment moved into a single-line container needs line breaks, or it would comment out the following code.
    const above = row.above && !isFirstOnLine({ header, rows }, index) ? newLine + row.above : row.above;
    const lineEnd = row.lineEnd || (row.beside.includes("//") ? newLine : "");
    const gap = comma || row.gap.trim() ? row.gap : "";
    return row.before + above + row.indent + row.lead + row.label + row.value + gap + comma + row.beside + lineEnd;
  });
  return header + parts.join("") + footer;
}

export function getMemberText({ above, lead, label, value, gap, beside }: MemberRow): MemberText {
  return { above, lead, label, value, gap, beside };
}
