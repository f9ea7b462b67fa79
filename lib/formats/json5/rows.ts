import {
  BLANK_ROW,
  endsWithLineBreak,
  getMemberText,
  isFirstOnLine,
  type ContainerLayout,
  type MemberRow,
  type MemberText,
} from "./layout";
import type { FormatStyle } from "./style";

/** The formatting that new text in a container must match. */
export interface FormattingContext {
  style: FormatStyle;
  /** The indentation of the line on which the container opens. */
  indent: string;
  /** Whether an empty container becomes multi-line when it gets its first member. */
  isMultiline: boolean;
}

/**
 * Keeps comments above a removed row, which may be a section heading, and a trailing comment on a line shared with
 * other rows.
 */
export function removeRows(layout: ContainerLayout, isRemoved: (index: number) => boolean): ContainerLayout {
  const rows: MemberRow[] = [];
  let { header, footer } = layout;
  let orphanedComments = "";
  let freedIndent: string | undefined;
  for (const [index, row] of layout.rows.entries()) {
    if (!isRemoved(index)) {
      rows.push({ ...row, before: orphanedComments + row.before, indent: freedIndent ?? row.indent });
      [orphanedComments, freedIndent] = ["", undefined];
      continue;
    }
    const previous = rows.at(-1);
    const startsNewLine = isFirstOnLine({ header, rows }, rows.length);
    orphanedComments += row.before + row.above + (row.gap.trim() && /[\n\r]/.test(row.gap) ? row.gap : "");
    if (!row.lineEnd) {
      if (startsNewLine || !previous) freedIndent ??= row.indent;
      continue;
    }
    if (!startsNewLine && previous) Object.assign(previous, { beside: row.beside, lineEnd: row.lineEnd });
    else if (!startsNewLine) header += row.beside + row.lineEnd;
    freedIndent = undefined;
  }
  footer = (orphanedComments.trim() ? orphanedComments : "") + footer;
  const isEmpty = rows.length === 0 && layout.rows.length > 0 && (header + footer).replace(/\s/g, "").length === 2;
  return { ...layout, rows, header: isEmpty ? header.trim() : header, footer: isEmpty ? footer.trim() : footer };
}

/** `order[index]` is the old index of the row that moves to `index`. */
export function reorderRows(layout: ContainerLayout, order: number[]): ContainerLayout {
  return {
    ...layout,
    rows: layout.rows.map((row, index) => ({ ...row, ...getMemberText(layout.rows[order[index]!]!) })),
  };
}

/** Creates a row's text from its `indent` and whether it starts its own line. */
export type RowFactory = (indent: string, ownsLine: boolean) => Partial<MemberText>;

/** `additions` maps the final index of each new row to its factory. */
export function insertRows(
  original: ContainerLayout,
  additions: Map<number, RowFactory>,
  formatting: FormattingContext,
): ContainerLayout {
  if (additions.size === 0) return original;
  const { style } = formatting;
  const layout = original.rows.length === 0 ? prepareEmptyContainer(original, formatting) : original;

  const lineIndent =
    layout.rows.find((_, index) => isFirstOnLine(layout, index))?.indent ?? formatting.indent + style.indent;
  const separator = layout.rows.find((_, index) => index > 0 && !isFirstOnLine(layout, index))?.indent ?? style.space;
  const firstIndent = layout.rows[0]?.indent ?? (layout.header.startsWith("{") ? style.padding : "");
  const rows: MemberRow[] = [];
  let copiedCount = 0;
  while (rows.length < layout.rows.length + additions.size) {
    const createRow = additions.get(rows.length);
    const ownsLine = isFirstOnLine({ header: layout.header, rows }, rows.length);
    if (!createRow) {
      const row = layout.rows[copiedCount++]!;
      rows.push(copiedCount === 1 && rows.length > 0 && !ownsLine ? { ...row, indent: separator } : row);
    } else if (ownsLine) {
      rows.push({ ...BLANK_ROW, ...createRow(lineIndent, true), indent: lineIndent, lineEnd: style.lineEnd });
    } else {
      rows.push({
        ...BLANK_ROW,
        ...createRow(formatting.indent, false),
        indent: rows.length > 0 ? separator : firstIndent,
      });
    }
  }
  return { ...layout, rows };
}

/** Adjusts the brackets and whitespace of an empty container for its first member. */
function prepareEmptyContainer(
  { header, footer }: ContainerLayout,
  { style, indent, isMultiline }: FormattingContext,
): ContainerLayout {
  const closer = footer.at(-1)!;
  const inside = footer.slice(0, -1);
  if (endsWithLineBreak(header)) {
    const lastLine = inside.search(/(?<![ \t])[ \t]*$/);
    const comments = inside.slice(0, lastLine);
    // Existing comments stay above the new member.
    if (endsWithLineBreak(comments)) [header, footer] = [header + comments, footer.slice(lastLine)];
    return { header, rows: [], footer, trailingComma: style.trailingComma };
  }
  header += inside.trimEnd();
  if (isMultiline)
    return { header: header + style.lineEnd, rows: [], footer: indent + closer, trailingComma: style.trailingComma };
  return { header, rows: [], footer: (closer === "}" ? style.padding : "") + closer, trailingComma: false };
}
