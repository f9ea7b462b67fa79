import { getStringAtPath, getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";

/**
 * Identifies the array item that an index referred to, so that the item can be found after external changes to the
 * array.
 */
export interface ArrayAnchor {
  /** The position of the array index within the path. */
  depth: number;
  /** The array's length when the anchor was created. An index equal to `length` means append. */
  length: number;
  id?: string;
  /** The item's value, stored when the item has no unique `id`. */
  item?: unknown;
  /** The number of items that matched `id` or `item` when the anchor was created. */
  copies: number;
}

const getItemId = (item: unknown) => getStringAtPath(item, ["id"]);

const matchesAnchor = (other: unknown, { id, item }: Pick<ArrayAnchor, "id" | "item">) =>
  id === undefined ? isSameValue(other, item) : getItemId(other) === id;

export function countMatchingItems(list: unknown[], identity: Pick<ArrayAnchor, "id" | "item">): number {
  return list.filter((other) => matchesAnchor(other, identity)).length;
}

export function createArrayAnchors(root: unknown, path: JsonPath): ArrayAnchor[] {
  return path.flatMap((segment, depth): ArrayAnchor[] => {
    const list = getValueAtPath(root, path.slice(0, depth)) ?? (typeof segment === "number" ? [] : undefined);
    if (!Array.isArray(list)) return [];
    const item = getValueAtPath(list, [segment]);
    const id = getItemId(item);
    const identity = id !== undefined && countMatchingItems(list, { id }) === 1 ? { id } : { item };
    return [{ depth, length: list.length, ...identity, copies: countMatchingItems(list, identity) }];
  });
}

/**
 * Returns `path` with each array index updated to its anchored item's current index, or `undefined` when an item no
 * longer exists.
 */
export function resolveAnchoredPath(
  root: unknown,
  path: JsonPath,
  anchors: readonly ArrayAnchor[],
): JsonPath | undefined {
  const resolvedPath = [...path];
  for (const anchor of anchors) {
    const list = getValueAtPath(root, resolvedPath.slice(0, anchor.depth)) ?? [];
    const index = Array.isArray(list) ? findAnchoredIndex(list, Number(path[anchor.depth]), anchor) : -1;
    if (index < 0) return undefined;
    resolvedPath[anchor.depth] = index;
  }
  return resolvedPath;
}

function findAnchoredIndex(list: unknown[], index: number, anchor: ArrayAnchor): number {
  if (index >= anchor.length) return list.length;
  if (matchesAnchor(list[index], anchor)) return index;
  const movedIndex = list.findIndex((other) => matchesAnchor(other, anchor));
  return movedIndex < 0 && list.length === anchor.length && hasMostlyEqualFields(list[index], anchor.item)
    ? index
    : movedIndex;
}

function hasMostlyEqualFields(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return false;
  const keys = [...new Set([...Object.keys(a), ...Object.keys(b)])];
  return keys.filter((key) => isSameValue(getValueAtPath(a, [key]), getValueAtPath(b, [key]))).length > keys.length / 2;
}
