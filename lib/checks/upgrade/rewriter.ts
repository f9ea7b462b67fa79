import type { Change, JsonEdit } from "@/lib/formats/change";
import { getArrayAtPath, getValueAtPath, hasPathPrefix, isObject, type JsonPath } from "@/lib/formats/json-path";
import { applyEditToValue, isSameValue } from "@/lib/formats/json-value";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import type { Migration } from "@/lib/openclaw/migrations/migration";
import { getConfig } from "@/lib/resolve/config";

/** Records config edits and applies them to `value`, so that each edit can read the result of the previous edits. */
export class ConfigRewriter {
  readonly changes: Change[] = [];
  value: unknown;

  constructor(readonly installation: Installation) {
    this.value = getConfig(installation).value;
  }

  private applyEdit(edit: JsonEdit): void {
    this.value = applyEditToValue(this.value, edit);
    this.changes.push({ kind: "config", ...edit });
  }

  get(path: JsonPath): unknown {
    return getValueAtPath(this.value, path);
  }

  set(path: JsonPath, value: unknown): void {
    // Overwriting an object with a scalar would delete the comments inside the object, so `unset`, which preserves
    // them, runs first.
    const replacesObject = isObject(this.get(path)) && !isObject(value) && typeof path.at(-1) === "string";
    if (value === undefined || replacesObject) this.unset(path);
    if (value !== undefined && !isSameValue(this.get(path), value)) this.applyEdit({ op: "set", path, value });
  }

  /** Sets `path` to `value` unless `path` already has a value. */
  setIfAbsent(path: JsonPath, value: unknown): void {
    if (this.get(path) === undefined) this.set(path, value);
  }

  /** Appends `item` to the array at `arrayPath` unless an equal item exists. */
  appendIfAbsent(arrayPath: JsonPath, item: unknown): void {
    const items = getArrayAtPath(this.value, arrayPath);
    if (!items.some((existingItem) => isSameValue(existingItem, item))) this.set([...arrayPath, items.length], item);
  }

  unset(path: JsonPath): void {
    if (this.get(path) !== undefined) this.applyEdit({ op: "unset", path, keepsComments: true });
  }

  move(path: JsonPath, to: JsonPath): void {
    this.applyEdit({ op: "move", path, to });
  }

  /**
   * Moves the value at `path`, if any, to `to`. When `to` already has a value, `conflictStrategy` decides how the two
   * are combined.
   */
  moveAndMerge(path: JsonPath, to: JsonPath, conflictStrategy?: Migration["conflictStrategy"]): void {
    const [sourceValue, targetValue] = [this.get(path), this.get(to)];
    if (sourceValue === undefined) return;
    if (targetValue === undefined || hasPathPrefix(to, path)) return this.move(path, to);
    if (conflictStrategy === "oldWins") {
      this.unset(to);
      return this.move(path, to);
    }
    if (isObject(sourceValue) && isObject(targetValue)) {
      for (const key of Object.keys(sourceValue)) this.moveAndMerge([...path, key], [...to, key], conflictStrategy);
    } else if (conflictStrategy === "join" && Array.isArray(sourceValue) && Array.isArray(targetValue)) {
      for (const item of sourceValue) this.appendIfAbsent(to, item);
    } else if (conflictStrategy === "both") this.set(to, targetValue && sourceValue);
    else if (conflictStrategy === "either") this.set(to, targetValue || sourceValue);
    this.unset(path);
  }
}

/** Returns the changes that `applyEdits` makes, or `undefined` when a value of the wrong type blocks an edit. */
export function buildRewriteChanges(
  installation: Installation,
  applyEdits: (rewriter: ConfigRewriter) => void,
): Change[] | undefined {
  const rewriter = new ConfigRewriter(installation);
  try {
    applyEdits(rewriter);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
  return rewriter.changes;
}
