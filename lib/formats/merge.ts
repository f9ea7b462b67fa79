import { diff3Merge } from "node-diff3";
import { lacksFinalNewline, splitLinesKeepingEndings } from "./lines";
import { detectLineEnding, LINE_END } from "./position";

/**
 * Three-way merge of `mine` and `theirs` from `base`. `winner` resolves conflicts; without it, a conflict returns
 * `undefined`.
 */
export function mergeTexts(base: string, mine: string, theirs: string, winner?: "mine" | "theirs"): string | undefined {
  const trivialResult = mergeTrivially(base, mine, theirs) ?? mergeAppend(base, mine, theirs);
  if (trivialResult !== undefined) return trivialResult;
  // If `theirs` converted the line endings, `base` and `mine` are converted too, because every line would otherwise
  // count as changed.
  const lineEnd = detectLineEnding(theirs);
  const usesOneLineEnd = new Set(theirs.match(LINE_END)).size === 1;
  if (usesOneLineEnd && lineEnd !== detectLineEnding(base) && /[\n\r]/.test(base)) {
    return mergeTexts(base.replace(LINE_END, lineEnd), mine.replace(LINE_END, lineEnd), theirs, winner);
  }
  const regions = diff3Merge(
    splitLinesKeepingEndings(mine),
    splitLinesKeepingEndings(base),
    splitLinesKeepingEndings(theirs),
    {
      excludeFalseConflicts: true,
    },
  );
  const merged = regions.map(({ ok, conflict }, index) => {
    if (!conflict) return ok.join("");
    const sides = { base: conflict.o.join(""), mine: conflict.a.join(""), theirs: conflict.b.join("") };
    const appended = index === regions.length - 1 ? mergeAppend(sides.base, sides.mine, sides.theirs) : undefined;
    return appended ?? mergeLineByLine(conflict.o, conflict.a, conflict.b) ?? (winner && sides[winner]);
  });
  return merged.includes(undefined) ? undefined : merged.join("");
}

function mergeTrivially(base: string, mine: string, theirs: string): string | undefined {
  if (theirs === base || theirs === mine) return mine;
  return mine === base ? theirs : undefined;
}

/**
 * Merges when `theirs` only appends to `base`. Agents append to notes often, which diff3 would report as a conflict
 * with an edit near the end.
 */
function mergeAppend(base: string, mine: string, theirs: string): string | undefined {
  if (!theirs.startsWith(base)) return undefined;
  // When a save is retried, `theirs` may already contain the append in `mine`.
  if (mine.startsWith(base) && theirs.startsWith(mine) && !lacksFinalNewline(mine)) return theirs;
  const added = theirs.slice(base.length);
  const onNewLine = mine + (lacksFinalNewline(mine) ? detectLineEnding(theirs) : "") + added;
  if (!lacksFinalNewline(base)) return onNewLine;
  if (/^[\n\r]/.test(added) || splitLinesKeepingEndings(mine).at(-1) === splitLinesKeepingEndings(base).at(-1))
    return mine + added;
  // `theirs` extends an unterminated last line. Without a further line break, that is an edit of the line, not an
  // append.
  return /[\n\r]/.test(added) ? onNewLine : undefined;
}

/** diff3 reports edits to adjacent lines as a conflict. This merges them when only one side changed each line. */
function mergeLineByLine(base: string[], mine: string[], theirs: string[]): string | undefined {
  if (mine.length !== base.length || theirs.length !== base.length) return undefined;
  const lines = base.map((line, index) => mergeTrivially(line, mine[index]!, theirs[index]!));
  return lines.includes(undefined) ? undefined : lines.join("");
}
