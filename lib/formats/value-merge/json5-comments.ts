import { findLargestPassing } from "@/lib/util/bisect";
import { getValueAtPath, type JsonPath } from "../json-path";
import { getMembers, getMembersAlongPath, getMemberStart, getRootNode, type ValueNode } from "../json5/outline";
import { parseJson5 } from "../json5/parse";
import { getLineIndent } from "../json5/style";
import { tokenizeJson5 } from "../json5/tokens";
import { applySplices, detectLineEnding, type Splice } from "../position";
import { diffComments, getRemovalSpan, type Comment, type MergeTexts } from "./comments";
import { matchListItems } from "./match-items";

/** The position of a comment relative to the member at `path`. "closing" means before that member's closing bracket. */
interface CommentAnchor {
  path: JsonPath;
  position: "above" | "beside" | "closing";
}

const LINE_BREAK = /[\n\r\u2028\u2029]/;

const findComments = (text: string): Comment[] => [...tokenizeJson5(text)].filter(({ kind }) => kind === "comment");

function findAnchor(
  text: string,
  start: number,
  node: ValueNode = getRootNode(text),
  path: JsonPath = [],
): CommentAnchor {
  if (start < node.start) return { path, position: "above" };
  if (start >= node.end) return { path, position: "beside" };
  const members = getMembers(text, node);
  const nextIndex = findLargestPassing(members.length, (count) => getMemberStart(members[count - 1]!) <= start);
  const [previous, next] = [members[nextIndex - 1], members[nextIndex]];
  if (previous && (start < previous.value.end || !LINE_BREAK.test(text.slice(previous.value.end, start)))) {
    return findAnchor(text, start, previous.value, [...path, previous.name]);
  }
  return next ? { path: [...path, next.name], position: "above" } : { path, position: "closing" };
}

/**
 * Creates a function that maps a path in `source` to the corresponding path in `target`, matching moved list items. The
 * mapped path ends at the deepest member that exists in `target`.
 */
export function createPathMapper(source: unknown, target: unknown): (path: JsonPath) => JsonPath {
  const matchesByList = new Map<unknown, number[]>();
  return (path) => {
    const mapped: (string | number)[] = [];
    let [from, to] = [source, target];
    for (const segment of path) {
      if (Array.isArray(from) && Array.isArray(to) && !matchesByList.has(from)) {
        matchesByList.set(from, matchListItems(to, from));
      }
      const key = matchesByList.get(from)?.[Number(segment)] ?? segment;
      [from, to] = [getValueAtPath(from, [segment]), getValueAtPath(to, [key])];
      if (to === undefined) break;
      mapped.push(key);
    }
    return mapped;
  };
}

const REST_OF_LINE = /[ \t]*,?(?=[ \t]*(?:[\n\r]|$))/y;

function createInsertion(text: string, { path, position }: CommentAnchor, comment: string, lineEnd: string): Splice {
  const member = getMembersAlongPath(text, path).at(-1)!;
  const insertAt = (offset: number, inserted: string) => ({ start: offset, end: offset, text: inserted });
  REST_OF_LINE.lastIndex = member.value.end;
  if (position === "beside" && REST_OF_LINE.test(text)) return insertAt(REST_OF_LINE.lastIndex, ` ${comment}`);
  const isClosing = position === "closing" && member.value.children !== undefined;
  const offset = isClosing ? member.value.end - 1 : getMemberStart(member);
  return insertAt(offset, (isClosing ? "  " : "") + comment + lineEnd + getLineIndent(text, offset));
}

/**
 * Returns `texts.merged` with the comment additions, edits and removals of `texts.mine` applied at the corresponding
 * members.
 */
export function mergeJson5Comments(texts: MergeTexts): string {
  const getAnchorKey = (text: string, comment: Comment) => JSON.stringify(findAnchor(text, comment.start).path);
  const { added, removed } = diffComments(texts, findComments, getAnchorKey);
  const text = applySplices(
    texts.merged,
    removed.map((comment) => ({ ...getRemovalSpan(texts.merged, comment), text: "" })),
  );
  const mapPath = createPathMapper(parseJson5(texts.mine).value, parseJson5(text).value);
  const lineEnd = detectLineEnding(text);
  const commentedOffsets = new Set<number>();
  const insertions = added.map((comment) => {
    const anchor = findAnchor(texts.mine, comment.start);
    const path = mapPath(anchor.path);
    const position = path.length === anchor.path.length ? anchor.position : "closing";
    const insertion = createInsertion(text, { path, position }, comment.text, lineEnd);
    // A second trailing comment on a line would become part of the first comment, so it is inserted above the member
    // instead.
    if (position === "beside" && commentedOffsets.has(insertion.start)) {
      return createInsertion(text, { path, position: "above" }, comment.text, lineEnd);
    }
    commentedOffsets.add(insertion.start);
    return insertion;
  });
  return applySplices(text, insertions);
}
