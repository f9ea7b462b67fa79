import type { Change, JsonEdit } from "@/lib/formats/change";
import { parseDotenv } from "@/lib/formats/dotenv";
import { formatPath, getArrayAtPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import { applyEditToValue, isSameValue } from "@/lib/formats/json-value";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { appendLines } from "@/lib/formats/lines";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { getOwningSource } from "@/lib/resolve/config/source-location";
import { countMatchingItems, createArrayAnchors, resolveAnchoredPath, type ArrayAnchor } from "./anchors";

/** A change with the state that it was based on. It is JSON-serializable and may contain secrets. */
export interface DraftEntry {
  change: Change;
  /** The previous value, if any, for a set, unset or env change. For an append, the previous length of the file. */
  seen?: unknown;
  /**
   * The number of the path's ancestors that existed. Prevents a set from recreating an ancestor that was deleted
   * externally.
   */
  parents?: number;
  anchors?: ArrayAnchor[];
  /** The anchors of a move's destination path. */
  toAnchors?: ArrayAnchor[];
}

export type JsonChange = Extract<Change, JsonEdit>;
type EnvChange = Extract<Change, { kind: "env" }>;

export const isJsonChange = (change: Change): change is JsonChange => "op" in change;

/** Returns the parsed document that `change` targets, or `undefined` when it does not parse. */
function getJsonDocument(installation: Installation, change: JsonChange): unknown {
  if (change.kind === "json") return parseJson5(installation.disk.read(change.file)?.text ?? "{}").value;
  const { value, problems } = getConfig(installation);
  return problems.length > 0 ? undefined : value;
}

function getDotenvValue(installation: Installation, { name }: EnvChange): unknown {
  return getValueAtPath(parseDotenv(readText(installation, getEnvFile(installation))), [name]);
}

const readText = ({ disk }: Installation, file: string) => disk.read(file)?.text ?? "";

const removePath = (root: unknown, path: JsonPath) => applyEditToValue(root, { op: "unset", path });

export function createDraftEntry(installation: Installation, change: Change): DraftEntry {
  if (change.kind === "env") return { change, seen: getDotenvValue(installation, change) };
  if (change.kind === "append") return { change, seen: readText(installation, change.file).length };
  if (!isJsonChange(change)) return { change };
  const root = getJsonDocument(installation, change);
  const anchors = createArrayAnchors(root, change.path);
  if (change.op === "move")
    return { change, anchors, toAnchors: createArrayAnchors(removePath(root, change.path), change.to) };
  const seen = change.op === "insert" ? undefined : getValueAtPath(root, change.path);
  return { change, anchors, seen, parents: countExistingAncestors(root, change.path) };
}

function countExistingAncestors(root: unknown, path: JsonPath): number {
  return path.filter((_, length) => getValueAtPath(root, path.slice(0, length)) !== undefined).length;
}

export const createExternalChangeError = (name: string): UserError =>
  new UserError({
    en: `${name} was changed by something else after you edited it.`,
    zh: `在你修改之后，${name} 又被其他程序改动了。`,
  });

/**
 * Returns the entry's change adjusted to the current files, or `undefined` when the change has already been made
 * externally. Throws a `UserError` when its target has changed; with `overwrite`, a changed value is replaced instead.
 */
export function rebaseDraftEntry(installation: Installation, entry: DraftEntry, overwrite = false): Change | undefined {
  const { change, seen, parents = 0, anchors = [], toAnchors = [] } = entry;
  const assertUnchanged = (current: unknown, newValue: unknown, name: string) => {
    if (!overwrite && !isSameValue(current, seen) && !isSameValue(current, newValue))
      throw createExternalChangeError(name);
  };
  if (change.kind === "env")
    assertUnchanged(getDotenvValue(installation, change), change.value ?? undefined, change.name);
  if (change.kind === "append") {
    const text = readText(installation, change.file);
    return text.startsWith(appendLines(text.slice(0, Number(seen)), change.text)) ? undefined : change;
  }
  const root = isJsonChange(change) ? getJsonDocument(installation, change) : undefined;
  if (!isJsonChange(change) || root === undefined) return change;

  const name = formatPath(change.path);
  const path = resolveAnchoredPath(root, change.path, anchors);
  if (isAlreadyApplied(root, change, anchors, path)) return undefined;
  if (!path) throw createExternalChangeError(name);
  if (change.op === "move") {
    const to = resolveAnchoredPath(removePath(root, path), change.to, toAnchors);
    if (!to) throw createExternalChangeError(formatPath(change.to));
    return { ...change, path, to };
  }
  if (change.op !== "unset" && !overwrite && countExistingAncestors(root, path) < parents)
    throw createExternalChangeError(name);
  if (change.op !== "insert")
    assertUnchanged(getValueAtPath(root, path), change.op === "set" ? change.value : undefined, name);
  return { ...change, path };
}

/**
 * Detects an array insertion or removal that has already happened. Unlike a set, these operations are not idempotent.
 */
function isAlreadyApplied(root: unknown, change: JsonChange, anchors: ArrayAnchor[], resolvedPath?: JsonPath): boolean {
  const lastAnchor = anchors.at(-1);
  if (lastAnchor?.depth !== change.path.length - 1 || change.op === "move") return false;
  const listPath = resolveAnchoredPath(root, change.path.slice(0, -1), anchors.slice(0, -1));
  if (!listPath) return false;
  const [list, index] = [getArrayAtPath(root, listPath), Number(change.path.at(-1))];
  if (change.op === "unset")
    return list.length < lastAnchor.length && countMatchingItems(list, lastAnchor) < lastAnchor.copies;
  const addsItem = change.op === "insert" || index === lastAnchor.length;
  return (addsItem ? list.length > lastAnchor.length : !resolvedPath) && isSameValue(list[index], change.value);
}

export const formatJsonSide = (value: unknown): string => JSON.stringify(value, null, 2) ?? "";

export const formatVariableSide = (name: string, value: unknown): string =>
  typeof value === "string" ? `${name}=${JSON.stringify(value)}` : "";

/** Returns the file and path of a conflict, and both sides as text: JSON for a setting, and "" for a missing value. */
export function getConflictSides(
  installation: Installation,
  { change, anchors = [] }: DraftEntry,
): { file: string; path?: JsonPath; variable?: string; mine: string; theirs: string } {
  if (isJsonChange(change)) {
    const root = getJsonDocument(installation, change);
    const path = resolveAnchoredPath(root, change.path, anchors) ?? change.path;
    const file = change.kind === "json" ? change.file : getOwningSource(installation, path).file;
    const mine =
      change.op === "move" ? `→ ${formatPath(change.to)}` : formatJsonSide(getValueAtPath(change, ["value"]));
    return { file, path, mine, theirs: formatJsonSide(getValueAtPath(root, path)) };
  }
  if (change.kind === "env") {
    return {
      file: getEnvFile(installation),
      variable: change.name,
      mine: formatVariableSide(change.name, change.value),
      theirs: formatVariableSide(change.name, getDotenvValue(installation, change)),
    };
  }
  const file = change.kind === "gateway" ? installation.configFile : change.file;
  const mine = change.kind === "text" ? change.after : change.kind === "append" ? change.text : "";
  return { file, mine: mine ?? "", theirs: readText(installation, file) };
}
