import { applyDraft, findConflictingText, resolveConflict, type Conflict, type DraftEntry } from "@/lib/draft";
import { trimCommonLines } from "@/lib/formats/common-lines";
import { formatPath, type JsonPath } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import { getStateRelativePath } from "@/lib/installation/paths";
import type { LocatedConflict } from "@/lib/view-models/conflict";
import { computeSha256 } from "../storage/data-directory";
import type { UnmaskedRequestContext } from "./context";

const CONTEXT_LINE_COUNT = 1;

function getConflicts({ saved, entries }: UnmaskedRequestContext): Conflict[] {
  return entries.length > 0 ? applyDraft(saved, entries).conflicts : [];
}

function maskConflict(
  { dashboard: { masker }, drafted, t }: UnmaskedRequestContext,
  conflict: Conflict,
): LocatedConflict {
  const { index, valueIndex, file, variable, message, ...masked } = masker.maskConflict(drafted, conflict);
  const maskPath = (path?: JsonPath) =>
    path?.map((key) => (typeof key === "string" ? masker.maskMessage(drafted, key) : key));
  const [path, sourcePath] = [maskPath(masked.path), maskPath(masked.sourcePath)];
  const name = variable ?? (path?.length ? formatPath(path) : getStateRelativePath(drafted, file));
  const sides: [string, string] = [masked.mine, masked.theirs];
  const [mine, theirs] = path || variable ? sides : trimCommonLines(...sides, CONTEXT_LINE_COUNT);
  const id = computeSha256(JSON.stringify([index, valueIndex, name, masked.theirs])).slice(0, 16);
  return { id, name, message: t(message), mine, theirs, file, path, sourcePath, variable };
}

export function getMaskedConflicts(context: UnmaskedRequestContext): LocatedConflict[] {
  return getConflicts(context).map((conflict) => maskConflict(context, conflict));
}

/**
 * Returns the user's masked text for `file` if a conflict prevents applying it to `drafted`, or `undefined` otherwise.
 */
export function getConflictingText(
  { dashboard, saved, drafted, entries }: UnmaskedRequestContext,
  file: string,
): string | undefined {
  const text = entries.length > 0 ? findConflictingText(saved, entries, file)?.change.after : undefined;
  return typeof text === "string" ? dashboard.masker.maskText(drafted, file, text) : undefined;
}

/**
 * Returns the draft entries with the conflict `conflictId` resolved in favor of `winningSide`. Throws a `UserError` if
 * `conflictId` is stale.
 */
export function resolveConflictById(
  context: UnmaskedRequestContext,
  conflictId: string,
  winningSide: "mine" | "theirs",
): DraftEntry[] {
  const conflict = getConflicts(context).find((item) => maskConflict(context, item).id === conflictId);
  if (conflict)
    return resolveConflict(context.saved, context.entries, conflict.index, winningSide, conflict.valueIndex);
  throw new UserError({
    en: "The file or the draft has changed since this conflict was displayed. Check it again.",
    zh: "显示这个冲突之后，文件或草稿又有了变化，请重新确认。",
  });
}
