import { splitLinesKeepingEndings } from "./lines";

/**
 * Returns `left` and `right` without their common leading and trailing lines, retaining `contextLineCount` common lines
 * at each end.
 */
export function trimCommonLines(left: string, right: string, contextLineCount: number): [string, string] {
  const [leftLines, rightLines] = [splitLinesKeepingEndings(left), splitLinesKeepingEndings(right)];
  const maxCount = Math.min(leftLines.length, rightLines.length);
  let headCount = 0;
  while (headCount < maxCount && leftLines[headCount] === rightLines[headCount]) headCount++;
  let tailCount = 0;
  while (headCount + tailCount < maxCount && leftLines.at(-1 - tailCount) === rightLines.at(-1 - tailCount))
    tailCount++;
  const [start, endOffset] = [Math.max(0, headCount - contextLineCount), Math.max(0, tailCount - contextLineCount)];
  const trimLines = (lines: string[]) =>
    (start > 0 ? "…\n" : "") + lines.slice(start, lines.length - endOffset).join("") + (endOffset > 0 ? "…" : "");
  return [trimLines(leftLines), trimLines(rightLines)];
}
