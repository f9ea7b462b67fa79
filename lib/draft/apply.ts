import type { Change, GatewayChange } from "@/lib/formats/change";
import { setDotenvVariable } from "@/lib/formats/dotenv";
import { applyJsonEdit } from "@/lib/formats/json5/edit";
import { appendLines } from "@/lib/formats/lines";
import { MASK_FRAGMENT } from "@/lib/formats/mask";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { createOverlaySnapshot, resolveRealPath, type PendingFile } from "@/lib/installation/overlay";
import { getEnvFile, getStateRelativePath } from "@/lib/installation/paths";
import { assertUnrestricted } from "@/lib/resolve/write-restrictions";
import { applyConfigEdit } from "./config-edit";
import { mergeTextChange } from "./text-change";

export interface AppliedChanges {
  /** The installation as it will be after `files` are written. */
  installation: Installation;
  /** The files whose text or mode differs from the disk. */
  files: Map<string, PendingFile>;
}

/**
 * Applies `changes` in memory, and throws a `UserError` if any change fails. `previousResult` is an earlier result for
 * the same `installation` to continue from.
 */
export function applyChanges(
  installation: Installation,
  changes: readonly Change[],
  previousResult?: AppliedChanges,
): AppliedChanges {
  const { unchanged = installation } = installation;
  let applied: AppliedChanges = previousResult ?? { installation, files: new Map() };
  for (const change of changes) {
    if (change.kind === "gateway") continue;
    const files = new Map(applied.files);
    for (const [file, text] of computeNewTexts(applied.installation, change)) {
      assertNoNewMasks(installation, file, readEditableText(applied.installation, file), text);
      const mode = change.kind === "mode" ? change.mode : files.get(file)?.mode;
      const changesMode = text !== null && mode !== undefined && mode !== installation.disk.stat(file)?.mode;
      if (!changesMode && text === readEditableText(installation, file)) files.delete(file);
      else files.set(file, changesMode ? { text, mode } : { text });
      assertNoAliasedFiles(installation, file, files);
    }
    if (areFilesEqual(files, applied.files)) continue;
    applied = {
      files,
      installation:
        files.size > 0
          ? { ...installation, unchanged, disk: createOverlaySnapshot(installation.disk, files) }
          : installation,
    };
  }
  return applied;
}

function areFilesEqual(a: AppliedChanges["files"], b: AppliedChanges["files"]): boolean {
  return (
    a.size === b.size &&
    [...a].every(([file, { text, mode }]) => b.get(file)?.text === text && b.get(file)?.mode === mode)
  );
}

/**
 * Returns the text of `file`, or `null` if it does not exist. Throws a `UserError` if `file` has a write restriction.
 */
export function readEditableText(installation: Installation, file: string): string | null {
  assertUnrestricted(installation, file);
  return installation.disk.read(file)?.text ?? null;
}

function computeNewTexts(
  installation: Installation,
  change: Exclude<Change, GatewayChange>,
): Iterable<[string, string | null]> {
  if (change.kind === "config") return applyConfigEdit(installation, change);
  const file = change.kind === "env" ? getEnvFile(installation) : change.file;
  const text = readEditableText(installation, file);
  const name = getStateRelativePath(installation, file);
  const keepMissingIfEmpty = (edited: string, emptyText: string) =>
    text === null && edited === emptyText ? null : edited;
  switch (change.kind) {
    case "env":
      return [[file, keepMissingIfEmpty(setDotenvVariable(text ?? "", change.name, change.value), "")]];
    case "json":
      return [[file, keepMissingIfEmpty(applyJsonEdit(text ?? "{}\n", change), "{}\n")]];
    case "append":
      return [[file, appendLines(text ?? "", change.text)]];
    case "mode":
      if (text === null) throw new UserError({ en: `${name} does not exist.`, zh: `${name} 不存在。` });
      return [[file, text]];
    case "text":
      return [[file, mergeTextChange(installation, change, text)]];
  }
}

function assertNoNewMasks(installation: Installation, file: string, before: string | null, after: string | null): void {
  const countMasks = (text: string | null) => text?.match(MASK_FRAGMENT)?.length ?? 0;
  if (countMasks(after) <= countMasks(before)) return;
  const name = getStateRelativePath(installation, file);
  throw new UserError({
    en: `This would write a mask into ${name} in place of a secret. Enter the real value.`,
    zh: `这会把掩码当作密钥写入 ${name}。请输入真实的值。`,
  });
}

/** A symlink can give one file two paths, and writing the second path would overwrite the first write. */
function assertNoAliasedFiles(installation: Installation, file: string, files: AppliedChanges["files"]): void {
  const { disk } = installation;
  const target = resolveRealPath(disk, file);
  const alias =
    files.has(file) && [...files.keys()].find((other) => other !== file && resolveRealPath(disk, other) === target);
  if (!alias) return;
  const [name, other] = [file, alias].map((path) => getStateRelativePath(installation, path));
  throw new UserError({
    en: `${name} and ${other} are the same file. Save your change to ${other} first.`,
    zh: `${name} 和 ${other} 是同一个文件。请先保存对 ${other} 的改动。`,
  });
}
