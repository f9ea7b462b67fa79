import { structuredPatch } from "diff";

export interface DiffLine {
  kind: "same" | "added" | "removed" | "gap";
  /** The line number in the new text, or in the old text for a removed line. */
  number: number;
  text: string;
}

const CONTEXT_LINES = 3;
const MAX_EDIT_LENGTH = 2_000;
const MAX_LINES = 2_000;
const MAX_LINE_CHARS = 2_000;

/** Returns the changed lines with context. A diff over `MAX_LINES` is truncated and ends with a gap. */
export function computeLineDiff(before: string, after: string): DiffLine[] {
  const [oldLines, newLines] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  // The common prefix and suffix are skipped, so that a small edit of a large file is fast.
  let head = 0;
  while (head < oldLines.length && oldLines[head] === newLines[head]) head++;
  let tail = 0;
  while (tail < Math.min(oldLines.length, newLines.length) - head && oldLines.at(-1 - tail) === newLines.at(-1 - tail))
    tail++;
  const skipped = Math.max(0, head - CONTEXT_LINES);
  const sliceChangedRange = (lines: string[]) => lines.slice(skipped, lines.length - Math.max(0, tail - CONTEXT_LINES));
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_EDIT_LENGTH };
  const prefixLines = (prefix: string, lines: string[]) =>
    sliceChangedRange(lines)
      .slice(0, MAX_LINES / 2 + 1)
      .map((line) => prefix + line);
  const hunks = structuredPatch(
    "",
    "",
    sliceChangedRange(oldLines).join(""),
    sliceChangedRange(newLines).join(""),
    "",
    "",
    options,
  )?.hunks ?? [
    {
      oldStart: 1,
      newStart: 1,
      lines: [...prefixLines("-", before ? oldLines : []), ...prefixLines("+", after ? newLines : []), "…"],
    },
  ];

  const lines = hunks.flatMap((hunk, index): DiffLine[] => {
    let [oldNumber, newNumber] = [hunk.oldStart + skipped, hunk.newStart + skipped];
    const rows = hunk.lines.flatMap((line): DiffLine[] => {
      const text = line.slice(1, MAX_LINE_CHARS).replace(/\r?\n?$/, "") + (line.length > MAX_LINE_CHARS ? "…" : "");
      if (line.startsWith("-")) return [{ kind: "removed", number: oldNumber++, text }];
      if (line.startsWith("+")) return [{ kind: "added", number: newNumber++, text }];
      if (!line.startsWith(" ")) return line === "…" ? [GAP] : [];
      oldNumber++;
      return [{ kind: "same", number: newNumber++, text }];
    });
    return index > 0 ? [GAP, ...rows] : rows;
  });
  return lines.length > MAX_LINES + 3 ? [...lines.slice(0, MAX_LINES), GAP] : lines;
}

const GAP: DiffLine = { kind: "gap", number: 0, text: "" };
