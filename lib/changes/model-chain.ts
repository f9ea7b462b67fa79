import {
  createInsertChange,
  createMoveChange,
  createSetChange,
  createUnsetChange,
  type Change,
} from "@/lib/formats/change";
import { getArrayAtPath, getStringAtPath, getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";

/** A raw model setting: a model reference, or an object with `primary` and `fallbacks`. */
export interface ModelSetting {
  path: JsonPath;
  value: unknown;
}

export interface ModelChainEntry {
  ref: string;
  path: JsonPath;
  isPrimary: boolean;
}

/** Returns the primary model, if set, followed by the fallbacks. */
export function getModelChain({ path, value }: ModelSetting): ModelChainEntry[] {
  if (typeof value === "string") return [{ ref: value, path, isPrimary: true }];
  const primary = getStringAtPath(value, ["primary"]);
  const fallbacks = getArrayAtPath(value, ["fallbacks"]).flatMap((ref, index) =>
    typeof ref === "string" ? [{ ref, path: [...path, "fallbacks", index], isPrimary: false }] : [],
  );
  return primary === undefined
    ? fallbacks
    : [{ ref: primary, path: [...path, "primary"], isPrimary: true }, ...fallbacks];
}

/** Sets `ref` as the primary model when there is none, and otherwise appends it to the fallbacks. */
export function buildAddModelChange({ path, value }: ModelSetting, ref: string): Change {
  if (typeof value === "string" && value.trim()) return createSetChange(path, { primary: value, fallbacks: [ref] });
  if (!isObject(value)) return createSetChange(path, { primary: ref });
  if (!getStringAtPath(value, ["primary"])?.trim()) return createSetChange([...path, "primary"], ref);
  const fallbacks = getValueAtPath(value, ["fallbacks"]);
  return Array.isArray(fallbacks)
    ? createInsertChange([...path, "fallbacks", fallbacks.length], ref)
    : createSetChange([...path, "fallbacks"], [ref]);
}

/** Swaps two adjacent entries. When both are fallbacks, their comments move with them. */
export function buildSwapModelChanges(previous: ModelChainEntry, later: ModelChainEntry): Change[] {
  return previous.isPrimary
    ? [createSetChange(previous.path, later.ref), createSetChange(later.path, previous.ref)]
    : [createMoveChange(later.path, previous.path)];
}

/** Removes `entry`. When it is the primary model, the first fallback, `next`, becomes the primary. */
export function buildRemoveModelChanges(entry: ModelChainEntry, next?: ModelChainEntry): Change[] {
  return entry.isPrimary && next
    ? [createSetChange(entry.path, next.ref), createUnsetChange(next.path)]
    : [createUnsetChange(entry.path)];
}
