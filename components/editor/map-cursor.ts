import { diffIndices } from "node-diff3";
import { getPathAtOffset, locateMember } from "@/lib/formats/json5/locate";
import { splitLinesKeepingEndings } from "@/lib/formats/lines";

/** Returns the offset in `newText` that corresponds to `offset` in `oldText`. */
export function mapCursorOffset(oldText: string, newText: string, offset: number, isJson5: boolean): number {
  if (newText.startsWith(oldText.slice(0, offset))) return offset;
  if (newText.endsWith(oldText.slice(offset))) return newText.length - (oldText.length - offset);
  return (
    (isJson5 ? mapOffsetByJsonPath(oldText, newText, offset) : undefined) ?? mapOffsetByLine(oldText, newText, offset)
  );
}

/**
 * Maps `offset` by the JSON path of the scalar that contains it or starts its line, because a reformat changes every
 * line.
 */
function mapOffsetByJsonPath(oldText: string, newText: string, offset: number): number | undefined {
  const lineStart = oldText.lastIndexOf("\n", offset - 1) + 1;
  for (const anchor of [offset, lineStart + oldText.slice(lineStart).search(/\S/)]) {
    const path = getPathAtOffset(oldText, anchor);
    const [oldSpan, newSpan] = [oldText, newText].map((text) => path && locateMember(text, path)?.value);
    if (!oldSpan || !newSpan || "{[".includes(oldText[oldSpan.start]!)) continue;
    if (offset <= oldSpan.end) return Math.max(newSpan.start, newSpan.end - (oldSpan.end - offset));
    return newSpan.end + newText.slice(newSpan.end).search(/[\n\r]|$/);
  }
  return undefined;
}

function mapOffsetByLine(oldText: string, newText: string, offset: number): number {
  const [oldLines, newLines] = [splitLinesKeepingEndings(oldText), splitLinesKeepingEndings(newText)];
  const lineIndex = oldText.slice(0, offset).split("\n").length - 1;
  const column = offset - oldLines.slice(0, lineIndex).join("").length;
  const hunk = diffIndices(oldLines, newLines).findLast(({ buffer1: [start] }) => start <= lineIndex);
  const shift = hunk ? hunk.buffer2[0] + hunk.buffer2[1] - (hunk.buffer1[0] + hunk.buffer1[1]) : 0;
  const newIndex = Math.max(hunk?.buffer2[0] ?? 0, lineIndex + shift);
  const lineLength = newLines[newIndex]?.replace(/[\n\r]+$/, "").length ?? 0;
  return newLines.slice(0, newIndex).join("").length + Math.min(column, lineLength);
}
