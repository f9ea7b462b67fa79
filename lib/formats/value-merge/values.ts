import { getValueAtPath, isObject, type JsonObject, type JsonPath } from "../json-path";
import { isSameValue } from "../json-value";
import { getItemId, isSameItem, matchListItems, serializeValue } from "./match-items";

export type MergeSide = "mine" | "theirs";

/** A value that `mine` and `theirs` changed differently. The value of a side that removed it is `undefined`. */
export interface ValueConflict {
  /** The path of the conflicting value, using the list indexes of `theirs`. */
  path: JsonPath;
  /** The path of the conflicting value, using the list indexes of `mine`. */
  minePath: JsonPath;
  mine: unknown;
  theirs: unknown;
}

export type ConflictResolver = (conflict: ValueConflict) => MergeSide;

/**
 * A sentinel for a merge base that cannot be parsed. With this base, every difference between `mine` and `theirs` is a
 * conflict.
 */
export const UNKNOWN_BASE = Symbol("unknown base");

interface MergeNode extends ValueConflict {
  base: unknown;
}

/**
 * Performs a three-way merge of the JSON values `base`, `mine` and `theirs`. `resolve` is called once per conflict, in
 * a deterministic order.
 */
export function mergeValues(base: unknown, mine: unknown, theirs: unknown, resolve: ConflictResolver): unknown {
  return mergeNode({ base, mine, theirs, path: [], minePath: [] }, resolve);
}

function resolveNode({ base: _, ...conflict }: MergeNode, resolve: ConflictResolver): unknown {
  return conflict[resolve(conflict)];
}

function mergeNode(node: MergeNode, resolve: ConflictResolver, isAtomic = false): unknown {
  const { base, mine, theirs } = node;
  if (isSameValue(mine, base) || isSameValue(mine, theirs)) return theirs;
  if (isSameValue(theirs, base)) return mine;
  if (isAtomic) return resolveNode(node, resolve);
  if (isObject(mine) && isObject(theirs) && (base === undefined || base === UNKNOWN_BASE || isObject(base))) {
    return mergeObjects(node, Object.keys({ ...theirs, ...mine }), resolve);
  }
  const lists = [base === undefined ? [] : base, mine, theirs];
  if (!lists.every((list) => Array.isArray(list)) || isArgumentList(node.path, lists.flat())) {
    return resolveNode(node, resolve);
  }
  return mergeLists(node, lists[0]!, lists[1]!, lists[2]!, resolve);
}

function mergeObjects(node: MergeNode, keys: string[], resolve: ConflictResolver): JsonObject {
  const members = keys.map((key) => {
    const [base, mine, theirs] = [node.base, node.mine, node.theirs].map((side) =>
      side === UNKNOWN_BASE ? side : getValueAtPath(side, [key]),
    );
    const child = { base, mine, theirs, path: [...node.path, key], minePath: [...node.minePath, key] };
    return [key, mergeNode(child, resolve)] as const;
  });
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

/**
 * Returns whether `items` at `path` appear to be command-line arguments. Arguments depend on their order, so two edited
 * argument lists must not be interleaved.
 */
function isArgumentList(path: JsonPath, items: unknown[]): boolean {
  return (
    /(args|argv|command)$/i.test(String(path.at(-1))) ||
    items.some((item) => typeof item === "string" && /^--?[a-z]/i.test(item))
  );
}

/**
 * Identifies a list item across `base`, `mine` and `theirs`: its index in `base`, or a string key for an added item.
 */
type ItemKey = number | string;

const getIdentity = (item: unknown): string => serializeValue(getItemId(item) === undefined ? item : [getItemId(item)]);

/**
 * Returns a map from each item's `ItemKey` to its index in `list`, in list order. An item that both sides added has the
 * same key on both sides.
 */
function indexItems(base: unknown[], list: unknown[]): Map<ItemKey, number> {
  const counts = new Map<string, number>();
  const keys = matchListItems(base, list).map((baseIndex, index) => {
    if (baseIndex >= 0) return baseIndex;
    const identity = getIdentity(list[index]);
    return `${incrementCount(counts, identity)}:${identity}`;
  });
  return new Map(keys.map((key, index) => [key, index]));
}

function incrementCount(counts: Map<string, number>, key: string): number {
  return counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
}

function mergeLists(
  node: MergeNode,
  base: unknown[],
  mine: unknown[],
  theirs: unknown[],
  resolve: ConflictResolver,
): unknown {
  const indexes = { mine: indexItems(base, mine), theirs: indexItems(base, theirs) };
  const [mineOrder, theirOrder] = [indexes.mine, indexes.theirs].map((side) =>
    [...side.keys()].filter((key) => typeof key === "number" && indexes.mine.has(key) && indexes.theirs.has(key)),
  );
  const baseOrder = mineOrder!.toSorted((a, b) => Number(a) - Number(b));
  const isMineReordered = !isSameValue(mineOrder, baseOrder) && !isSameValue(mineOrder, theirOrder);
  const orderSide = !isMineReordered ? "theirs" : isSameValue(theirOrder, baseOrder) ? "mine" : undefined;
  const usesMineOrder = orderSide ? orderSide === "mine" : resolveNode(node, resolve) === mine;
  const keys = usesMineOrder
    ? interleaveKeys(indexes.mine, indexes.theirs)
    : interleaveKeys(indexes.theirs, indexes.mine);

  const items = keys.map((key) => {
    const [mineIndex, theirIndex] = [indexes.mine.get(key), indexes.theirs.get(key)];
    const child = {
      base: typeof key === "number" ? base[key] : undefined,
      mine: mine[mineIndex ?? -1],
      theirs: theirs[theirIndex ?? -1],
      path: [...node.path, theirIndex ?? theirs.length + mineIndex!],
      minePath: [...node.minePath, mineIndex ?? mine.length],
    };
    const isReplaced = () => !isSameItem(child.base, child.mine) || !isSameItem(child.base, child.theirs);
    return mergeNode(child, resolve, child.base !== undefined && isReplaced());
  });
  return removeDuplicates(node, items, resolve);
}

/**
 * Returns the keys of `primary` in order, with each key that exists only in `secondary` inserted before the next key
 * that both maps contain.
 */
function interleaveKeys(primary: Map<ItemKey, number>, secondary: Map<ItemKey, number>): ItemKey[] {
  const insertions = new Map<ItemKey, ItemKey[]>();
  let pending: ItemKey[] = [];
  for (const key of secondary.keys()) {
    if (primary.has(key)) {
      insertions.set(key, pending);
      pending = [];
    } else pending.push(key);
  }
  return [...[...primary.keys()].flatMap((key) => [...(insertions.get(key) ?? []), key]), ...pending];
}

/**
 * Removes the duplicates from `items` that result when one side adds a value or an id with which the other side
 * overwrote an existing item.
 */
function removeDuplicates(node: MergeNode, items: unknown[], resolve: ConflictResolver): unknown[] {
  const [mineCounts, theirCounts] = [node.mine, node.theirs].map((list) => {
    const counts = new Map<string, number>();
    for (const item of list as unknown[]) incrementCount(counts, getIdentity(item));
    return counts;
  });
  const counts = new Map<string, number>();
  const lastIndexes = new Map<string, number>();
  const result: unknown[] = [];
  for (const item of items.filter((item) => item !== undefined)) {
    const identity = getIdentity(item);
    const maxCount = Math.max(1, mineCounts!.get(identity) ?? 0, theirCounts!.get(identity) ?? 0);
    if (incrementCount(counts, identity) <= maxCount) {
      lastIndexes.set(identity, result.push(item) - 1);
    } else if (!isSameValue(item, result[lastIndexes.get(identity)!])) {
      const [mine, theirs] = [node.mine, node.theirs] as [unknown[], unknown[]];
      const findIndex = (list: unknown[]) => list.findIndex((other) => getIdentity(other) === identity);
      const [mineIndex, theirIndex] = [findIndex(mine), findIndex(theirs)];
      const paths = { path: [...node.path, theirIndex], minePath: [...node.minePath, mineIndex] };
      const child = { base: undefined, mine: mine[mineIndex], theirs: theirs[theirIndex], ...paths };
      result[lastIndexes.get(identity)!] = mergeNode(child, resolve, true);
    }
  }
  return result;
}
