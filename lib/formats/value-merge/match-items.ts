import { addToGroup } from "@/lib/util/group-by";
import { getChildEntries, getStringAtPath, isObject, visitLeaves } from "../json-path";

/**
 * The maximum number of similarity comparisons for an item that matches neither by value nor by id. The limit keeps the
 * number of comparisons linear.
 */
const MAX_SIMILARITY_CANDIDATES = 50;
const MIN_SIMILARITY = 0.5;

export const getItemId = (item: unknown): string | undefined => getStringAtPath(item, ["id"]);

/** Serializes `value` to a canonical string, which is identical for equal values regardless of key order. */
export function serializeValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "0" : String(value);
  const members = getChildEntries(value).map(([key, child]) => `${JSON.stringify(key)}:${serializeValue(child)}`);
  return Array.isArray(value) ? `[${members.join()}]` : `{${members.sort().join()}}`;
}

function getLeafSet(item: unknown): Set<string> {
  const leaves = new Set<string>();
  if (typeof item === "object") visitLeaves(item, (leaf, path) => leaves.add(serializeValue([path, leaf])));
  return leaves;
}

/** Returns the size of the intersection of `left` and `right`, divided by the size of the smaller set. */
function getSimilarity(left: Set<string>, right: Set<string>): number {
  return [...left].filter((leaf) => right.has(leaf)).length / Math.max(1, Math.min(left.size, right.size));
}

/** Returns whether `edited` is a modified version of `original` rather than an unrelated item at the same index. */
export function isSameItem(original: unknown, edited: unknown): boolean {
  if (!isObject(original) || !isObject(edited)) return false;
  const id = getItemId(original);
  if (id !== getItemId(edited)) return false;
  return id !== undefined || getSimilarity(getLeafSet(original), getLeafSet(edited)) >= MIN_SIMILARITY;
}

/**
 * Returns the index in `original` of each item of `edited`, or -1 for a new item. Items are matched by value, then by
 * id, similarity and position.
 */
export function matchListItems(original: readonly unknown[], edited: readonly unknown[]): number[] {
  const matches = edited.map(() => -1);
  const unmatched = new Set(original.keys());
  const getPendingIndexes = () => [...matches.keys()].filter((index) => matches[index]! < 0);
  const addMatch = (index: number, originalIndex: number | undefined) => {
    if (originalIndex !== undefined && unmatched.delete(originalIndex)) matches[index] = originalIndex;
  };

  for (const getKey of [serializeValue, getItemId]) {
    const indexesByKey = new Map<string | undefined, number[]>();
    for (const index of [...unmatched].reverse()) addToGroup(indexesByKey, getKey(original[index]), index);
    indexesByKey.delete(undefined);
    for (const index of getPendingIndexes()) addMatch(index, indexesByKey.get(getKey(edited[index]))?.pop());
  }

  const originalLeaves = new Map([...unmatched].map((index) => [index, getLeafSet(original[index])]));
  for (const [index, leaves] of originalLeaves) if (leaves.size === 0) originalLeaves.delete(index);
  const candidates = [...originalLeaves];
  const pairs = getPendingIndexes().flatMap((index, rank) => {
    const leaves = getLeafSet(edited[index]);
    const start = Math.max(0, rank - MAX_SIMILARITY_CANDIDATES / 2);
    return candidates
      .slice(start, start + MAX_SIMILARITY_CANDIDATES)
      .map(([originalIndex, other]) => ({ index, originalIndex, similarity: getSimilarity(leaves, other) }))
      .filter(({ similarity }) => similarity >= MIN_SIMILARITY);
  });
  for (const { index, originalIndex } of pairs.sort((a, b) => b.similarity - a.similarity)) {
    if (matches[index]! < 0) addMatch(index, originalIndex);
  }

  for (const index of getPendingIndexes()) {
    const previousMatch = matches[index - 1];
    if (previousMatch !== -1) addMatch(index, (previousMatch ?? -1) + 1);
  }
  return matches;
}
