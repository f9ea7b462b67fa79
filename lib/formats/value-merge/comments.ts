import { groupBy } from "@/lib/util/group-by";
import type { Span } from "../position";

export interface Comment extends Span {
  text: string;
}

/** The texts of a three-way merge. `merged` is `theirs` with the merged values written into it. */
export type MergeTexts = Record<"base" | "mine" | "theirs" | "merged", string>;

export interface CommentEdits {
  /** The comments in the text `mine` that must be inserted into the text `merged`. */
  added: Comment[];
  /** The comments that must be deleted from the text `merged`. */
  removed: Comment[];
}

/**
 * Computes a three-way merge of the comments in `texts` by counting the occurrences of each comment text. Among
 * identical comments, `getAnchorKey` identifies which occurrence was added or removed.
 */
export function diffComments(
  texts: MergeTexts,
  findComments: (text: string) => Comment[],
  getAnchorKey: (text: string, comment: Comment) => string,
): CommentEdits {
  const groupComments = (text: string) => groupBy(findComments(text), (comment) => comment.text);
  const groups = {
    base: groupComments(texts.base),
    mine: groupComments(texts.mine),
    theirs: groupComments(texts.theirs),
    merged: groupComments(texts.merged),
  };
  const edits = [...new Set([...groups.base.keys(), ...groups.mine.keys()])].map((commentText): CommentEdits => {
    const getComments = (side: keyof MergeTexts) => groups[side].get(commentText) ?? [];
    const getCount = (side: keyof MergeTexts) => getComments(side).length;
    const selectComments = (side: keyof MergeTexts, others: (keyof MergeTexts)[], count: number) => {
      if (count <= 0) return [];
      const anchorSets = others.map((other) => new Set(getComments(other).map((c) => getAnchorKey(texts[other], c))));
      const ranked = getComments(side).map((comment) => {
        const key = getAnchorKey(texts[side], comment);
        return { comment, rank: anchorSets.filter((anchors) => anchors.has(key)).length };
      });
      ranked.sort((a, b) => a.rank - b.rank);
      return ranked.slice(0, count).map(({ comment }) => comment);
    };
    const deltas = [getCount("mine") - getCount("base"), getCount("theirs") - getCount("base")];
    const expectedCount = getCount("base") + Math.max(0, ...deltas) + Math.min(0, ...deltas);
    return {
      added: selectComments("mine", ["base", "merged"], Math.min(expectedCount, getCount("mine")) - getCount("merged")),
      removed: selectComments("merged", ["mine"], getCount("merged") - expectedCount),
    };
  });
  const sortByOffset = (comments: Comment[]) => comments.sort((a, b) => a.start - b.start);
  return {
    added: sortByOffset(edits.flatMap(({ added }) => added)),
    removed: sortByOffset(edits.flatMap(({ removed }) => removed)),
  };
}

/**
 * Returns the span of `text` to delete for `comment`: the whole line if it contains only the comment, otherwise the
 * comment and the whitespace before it.
 */
export function getRemovalSpan(text: string, comment: Span): Span {
  let start = comment.start;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  const lineEnd = /^(\r\n|[\n\r])/.exec(text.slice(comment.end, comment.end + 2))?.[0] ?? "";
  const startsLine = start === 0 || /[\n\r\uFEFF]/.test(text[start - 1]!);
  return { start, end: comment.end + (startsLine ? lineEnd.length : 0) };
}
