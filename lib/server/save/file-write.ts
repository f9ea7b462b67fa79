import {
  appendFileSync,
  chmodSync,
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "pathe";
import { getErrorCode } from "../errors";
import type { FileVersions } from "../history/store";
import { TEMPORARY_SUFFIX } from "../installation/node-snapshot";
import { createDirectory, createOwnershipError, tryInheritOwner, trySetOwner } from "../storage/ownership";
import { retryWhileBusy } from "../storage/retry";
import { isPartialOverwrite, overwriteFile } from "./overwrite";

/** `file` has its symlinks resolved, so that a symlink to it is preserved. */
export interface FileWrite extends FileVersions {
  mode: number;
}

const getTemporaryFile = (file: string) => join(dirname(file), `.${basename(file)}${TEMPORARY_SUFFIX}`);

/**
 * Returns the path to which the temporary file is renamed while `file` is overwritten in place. Its existence marks an
 * unfinished overwrite.
 */
const getOverwriteMarker = (file: string) => join(dirname(file), `.${basename(file)}.overwriting${TEMPORARY_SUFFIX}`);

export function readTextOrNull(file: string): string | null {
  return existsSync(file) ? readFileSync(file, "utf8") : null;
}

/** Writes `after` to a temporary file beside `file`. This is the only step that can run out of disk space. */
export function prepareFileWrite({ file, after, mode }: FileWrite, configFile: string): void {
  if (after === null) return;
  const temporary = getTemporaryFile(file);
  createDirectory(dirname(file), configFile);
  discardTemporaryFile(file);
  writeFileSync(temporary, after, { mode, flag: "wx", flush: true });
  chmodSync(temporary, mode);
  const existing = statSync(file, { throwIfNoEntry: false });
  // If `trySetOwner` cannot preserve the owner, `commitFileWrite` overwrites the file in place.
  if (existing) trySetOwner(temporary, existing);
  else if (!tryInheritOwner(temporary, configFile)) throw createOwnershipError(file);
}

export function discardTemporaryFile(file: string): void {
  if (existsSync(getTemporaryFile(file))) retryWhileBusy(() => rmSync(getTemporaryFile(file)));
}

/** Valid only after `prepareFileWrite` has run for this write. */
export function isWriteCommitted({ file, after }: FileWrite): boolean {
  return !existsSync(after === null ? file : getTemporaryFile(file));
}

/**
 * Commits `write` with an atomic rename. The file is overwritten in place instead if a rename would change its owner or
 * break a hard link or bind mount.
 */
export function commitFileWrite(write: FileWrite, isBindMounted: boolean): void {
  const { file, before, after, mode } = write;
  // An operation is retried only while the file still equals `before`, because the process that has the file open may
  // be modifying it.
  const retryWhileUnchanged = (operation: () => void) =>
    retryWhileBusy(operation, () => readTextOrNull(file) === before);
  if (after === null) return retryWhileUnchanged(() => rmSync(file, { force: true }));
  const rename = () => retryWhileUnchanged(() => renameSync(getTemporaryFile(file), file));
  if (before === null) return rename();
  const [existing, temporary] = [statSync(file), statSync(getTemporaryFile(file))];
  if (isBindMounted || existing.nlink > 1 || existing.uid !== temporary.uid || existing.gid !== temporary.gid)
    return commitInPlace(file, before, after, mode);
  // Windows cannot rename over an open file.
  if (process.platform === "win32") return rename();
  const replacedDescriptor = openSync(file, "r");
  try {
    rename();
    // An append by an agent after the last comparison went to the replaced inode, so it is copied to the new file.
    const appended = getAppendedText(before, readFileSync(replacedDescriptor, "utf8"));
    if (appended) appendFileSync(file, appended);
  } catch (error) {
    // Without procfs, an EBUSY error from the rename is the only indication that `file` is a mount point.
    if (getErrorCode(error) !== "EBUSY" || readTextOrNull(file) !== before) throw error;
    commitInPlace(file, before, after, mode);
  } finally {
    closeSync(replacedDescriptor);
  }
}

const getAppendedText = (before: string, current: string): string =>
  current.startsWith(before) ? current.slice(before.length) : "";

function commitInPlace(file: string, before: string, after: string, mode: number): void {
  retryWhileBusy(() => renameSync(getTemporaryFile(file), getOverwriteMarker(file)));
  overwriteFile(file, after + getAppendedText(before, readTextOrNull(file) ?? ""), mode);
  retryWhileBusy(() => rmSync(getOverwriteMarker(file)));
}

/**
 * Restores `before` after an interrupted in-place write of `file`, which returns the write to its uncommitted state. A
 * later external edit is preserved.
 */
export function rollBackOverwrite({ file, before, after }: FileWrite, modeBefore: number): void {
  const marker = getOverwriteMarker(file);
  if (before === null || after === null || !existsSync(marker)) return;
  if (!existsSync(file) || !isPartialOverwrite(readFileSync(file), before, after)) return rmSync(marker);
  if (readTextOrNull(file) !== before) overwriteFile(file, before, modeBefore);
  retryWhileBusy(() => renameSync(marker, getTemporaryFile(file)));
}
