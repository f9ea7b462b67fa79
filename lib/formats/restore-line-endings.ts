import { diffIndices } from "node-diff3";
import { BOM, detectLineEnding, LINE_END } from "./position";

/** Editors normalize line endings and drop the BOM. This restores both in `edited` from the original text `before`. */
export function restoreLineEndings(before: string, edited: string): string {
  const bom = before.startsWith(BOM) ? BOM : "";
  const [oldLines, newLines] = [before, edited].map((text) => text.replace(/^\uFEFF/, "").split(LINE_END)) as [
    string[],
    string[],
  ];
  const oldEnds = before.match(LINE_END) ?? [];
  const defaultEnding = detectLineEnding(before);
  if (oldEnds.every((end) => end === defaultEnding)) return bom + newLines.join(defaultEnding);

  const ends: (string | undefined)[][] = [];
  let cursor = 0;
  for (const { buffer1, buffer2 } of diffIndices(oldLines, newLines)) {
    const [start, removed] = buffer1;
    const inHunk = Array.from({ length: buffer2[1] }, (_, index) =>
      index < removed ? oldEnds[start + index] : defaultEnding,
    );
    ends.push(
      Array.from({ length: start - cursor }, (_, index) => oldEnds[cursor + index]),
      inHunk,
    );
    cursor = start + removed;
  }
  const newEnds = [...ends.flat(), ...oldEnds.slice(cursor)];
  const lines = newLines.map((line, index) => {
    const end = index < newLines.length - 1 ? (newEnds[index] ?? defaultEnding) : "";
    // An empty line ending in LF after a lone CR would merge with it into one CRLF, so it gets CRLF instead.
    return line === "" && end === "\n" && (newEnds[index - 1] ?? defaultEnding) === "\r" ? "\r\n" : line + end;
  });
  return bom + lines.join("");
}
