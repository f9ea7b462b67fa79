import { findLargestPassing } from "@/lib/util/bisect";
import { memoizeByText } from "@/lib/util/memoize";
import { parseDotenv, scanDotenv, setDotenvVariable, type DotenvEntry } from "../dotenv";
import { getStringAtPath } from "../json-path";
import { appendLines, iterateLines } from "../lines";
import { applySplices, detectLineEnding, type Splice } from "../position";
import { diffComments, getRemovalSpan, type Comment, type MergeTexts } from "./comments";
import type { MergeFormat } from "./format";

const getEntries = memoizeByText((text) => scanDotenv(text).entries);

/** Returns the first assignment in `entries` that contains or follows `offset`. */
function findEntry(entries: DotenvEntry[], offset: number): DotenvEntry | undefined {
  return entries[findLargestPassing(entries.length, (count) => entries[count - 1]!.span.end <= offset)];
}

/** Returns the parts of `text` that the dotenv parser ignores: comments, and lines that are not assignments. */
function findComments(text: string): Comment[] {
  const entries = getEntries(text);
  return [...iterateLines(text)].flatMap((line) => {
    const entry = findEntry(entries, line.start);
    const offset = entry && entry.span.start <= line.end ? Math.max(entry.valueSpan.end, line.start) : line.start;
    const rest = text.slice(offset, Math.max(offset, line.end)).trimStart();
    return rest ? [{ text: rest, start: line.end - rest.length, end: line.end }] : [];
  });
}

function mergeComments(texts: MergeTexts): string {
  const getAnchorKey = (text: string, { start }: Comment) => findEntry(getEntries(text), start)?.name ?? "";
  const { added, removed } = diffComments(texts, findComments, getAnchorKey);
  const text = applySplices(
    texts.merged,
    removed.map((comment) => ({ ...getRemovalSpan(texts.merged, comment), text: "" })),
  );
  const targets = new Map(getEntries(text).map((entry) => [entry.name, entry]));
  const [mineEntries, lineEnd] = [getEntries(texts.mine), detectLineEnding(text)];
  const insertions: Splice[] = [];
  let trailingLines = "";
  for (const comment of added) {
    const anchor = findEntry(mineEntries, comment.start);
    const target = anchor && targets.get(anchor.name);
    if (!target) {
      trailingLines += `${comment.text}\n`;
      continue;
    }
    const isBeside = anchor.span.start < comment.start && target.comment === undefined;
    const offset = isBeside ? target.span.end : target.span.start;
    insertions.push({ start: offset, end: offset, text: isBeside ? ` ${comment.text}` : comment.text + lineEnd });
  }
  return appendLines(applySplices(text, insertions), trailingLines);
}

export const DOTENV_FORMAT: MergeFormat = {
  emptyText: "",
  parse: parseDotenv,
  findDuplicates: (text) => getEntries(text).flatMap(({ name, overridden }) => (overridden ? [name] : [])),
  write(texts, value) {
    const current = parseDotenv(texts.theirs);
    const merged = Object.keys({ ...current, ...(value as object) })
      .filter((name) => getStringAtPath(current, [name]) !== getStringAtPath(value, [name]))
      .reduce((text, name) => setDotenvVariable(text, name, getStringAtPath(value, [name]) ?? null), texts.theirs);
    return mergeComments({ ...texts, merged });
  },
};
