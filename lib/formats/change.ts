import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { JsonPath } from "./json-path";

/** A single edit operation on a JSON5 document. */
export type JsonEdit =
  /** Sets `value` at `path` and creates missing parents. An index equal to the array's length appends an item. */
  | { op: "set"; path: JsonPath; value: unknown }
  /** With `keepsComments`, the comments beside and inside the removed value are preserved. */
  | { op: "unset"; path: JsonPath; keepsComments?: boolean }
  /** The last segment of `path` is the index of the new item. */
  | { op: "insert"; path: JsonPath; value: unknown }
  /**
   * Renames, reorders or relocates a value, preserving its source text and comments. `to` is resolved after the
   * removal.
   */
  | { op: "move"; path: JsonPath; to: JsonPath };

/** A change that a form, fix or command produces and the save sequence applies. `file` is an absolute path. */
export type Change =
  /** An edit of the merged config. It is written to the file that defines the value. */
  | ({ kind: "config" } & JsonEdit)
  | ({ kind: "json"; file: string } & JsonEdit)
  /** Sets a variable in the state directory's .env. A `null` value removes the variable. */
  | { kind: "env"; name: string; value: string | null }
  | TextChange
  /** Appends `text` to the file's content at save time. */
  | { kind: "append"; file: string; text: string }
  | { kind: "mode"; file: string; mode: number }
  | GatewayChange;

/**
 * A whole-file edit from `before` to `after`, where `null` means that the file does not exist. External edits are
 * merged.
 */
export interface TextChange {
  kind: "text";
  file: string;
  before: string | null;
  after: string | null;
  /**
   * Maps the key of each resolved value conflict to the side that the user selected. The map is stored while other
   * conflicts remain unresolved.
   */
  resolutions?: Record<string, "mine" | "theirs">;
}

/** An RPC call for data that only the running gateway may write. The review displays `before` and `after`. */
export interface GatewayChange {
  kind: "gateway";
  method: string;
  params: Record<string, unknown>;
  title: LocalizedText;
  before: string;
  after: string;
}

export const createSetChange = (path: JsonPath, value: unknown): Change => ({ kind: "config", op: "set", path, value });
export const createUnsetChange = (path: JsonPath): Change => ({ kind: "config", op: "unset", path });
export const createInsertChange = (path: JsonPath, value: unknown): Change => ({
  kind: "config",
  op: "insert",
  path,
  value,
});
export const createMoveChange = (path: JsonPath, to: JsonPath): Change => ({ kind: "config", op: "move", path, to });

/** Appends `item` to the array at `path`. When `length` is undefined, the array is created. */
export const createAppendChange = (path: JsonPath, length: number | undefined, item: unknown): Change =>
  length === undefined ? createSetChange(path, [item]) : createInsertChange([...path, length], item);
