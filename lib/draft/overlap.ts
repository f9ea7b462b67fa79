import type { Change } from "@/lib/formats/change";
import { hasPathPrefix, isSamePath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { isJsonChange, type DraftEntry, type JsonChange } from "./entry";

function getAffectedFiles(installation: Installation, change: Change): string[] {
  if (change.kind === "config") return getConfig(installation).files;
  if (change.kind === "gateway") return [];
  return [change.kind === "env" ? getEnvFile(installation) : change.file];
}

const endsInArrayIndex = (path: JsonPath, anchors: DraftEntry["anchors"]) => anchors?.at(-1)?.depth === path.length - 1;

/** Inserting or removing an item shifts the other items, so such a change affects the whole array. */
function getAffectedPaths(change: JsonChange, { anchors, toAnchors }: DraftEntry): JsonPath[] {
  const widenToArray = (path: JsonPath, pathAnchors: typeof anchors) =>
    change.op !== "set" && endsInArrayIndex(path, pathAnchors) ? path.slice(0, -1) : path;
  return [widenToArray(change.path, anchors), ...(change.op === "move" ? [widenToArray(change.to, toAnchors)] : [])];
}

/** Whether the order in which `entry` and `newEntry` are applied can affect the result. */
export function doEntriesOverlap(installation: Installation, entry: DraftEntry, newEntry: DraftEntry): boolean {
  const [previous, change] = [entry.change, newEntry.change];
  const files = getAffectedFiles(installation, change);
  if (!getAffectedFiles(installation, previous).some((file) => files.includes(file))) return false;
  if (previous.kind === "env" && change.kind === "env") return previous.name === change.name;
  if (previous.kind !== change.kind || !isJsonChange(previous) || !isJsonChange(change)) return true;
  const affectedPaths = getAffectedPaths(change, newEntry);
  return getAffectedPaths(previous, entry).some((a) =>
    affectedPaths.some((b) => hasPathPrefix(a, b) || hasPathPrefix(b, a)),
  );
}

/** Whether `change` makes the given overlapping entry redundant. */
export function supersedesEntry(change: Change, { change: previous, anchors }: DraftEntry): boolean {
  if (previous.kind !== change.kind) return false;
  if (!isJsonChange(previous) || !isJsonChange(change)) return change.kind !== "append";
  if (previous.op === "insert") return change.op === "unset" && isSamePath(previous.path, change.path);
  const replacesValue = previous.op === "set" || (previous.op === "unset" && !endsInArrayIndex(previous.path, anchors));
  return replacesValue && (change.op === "set" || change.op === "unset") && isSamePath(previous.path, change.path);
}
