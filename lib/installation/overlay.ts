import { basename, dirname, join } from "pathe";
import type { FileStats, FileSystemSnapshot } from "./index";

/** The pending state of a file. A null `text` deletes the file, and an omitted `mode` leaves the mode unchanged. */
export interface PendingFile {
  text: string | null;
  mode?: number;
}

export const NEW_FILE_MODE = 0o600;
export const NEW_DIRECTORY_MODE = 0o700;

export const EMPTY_SNAPSHOT: FileSystemSnapshot = { stat: () => undefined, read: () => undefined, list: () => [] };

/** Resolves the symlinks in `path`. For a path that does not exist, resolves its nearest existing ancestor. */
export function resolveRealPath(disk: FileSystemSnapshot, path: string): string {
  const parent = dirname(path);
  return disk.stat(path)?.realPath ?? (parent === path ? path : join(resolveRealPath(disk, parent), basename(path)));
}

/** Returns a view of `base` with `files` applied, without writing to disk. */
export function createOverlaySnapshot(
  base: FileSystemSnapshot,
  files: ReadonlyMap<string, PendingFile>,
): FileSystemSnapshot {
  const changesByDirectory = new Map<string, Map<string, FileStats["kind"] | null>>();
  for (const [path, { text }] of files) {
    for (let child = path; dirname(child) !== child; child = dirname(child)) {
      const children = changesByDirectory.get(dirname(child)) ?? new Map<string, FileStats["kind"] | null>();
      changesByDirectory.set(dirname(child), children);
      children.set(
        child.slice(child.lastIndexOf("/") + 1),
        text === null ? null : child === path ? "file" : "directory",
      );
      if (text === null) break;
    }
  }
  return {
    read(path) {
      const file = files.get(path);
      if (!file) return base.read(path);
      return file.text === null ? undefined : { text: file.text };
    },
    stat(path) {
      const file = files.get(path);
      const existing = base.stat(path);
      if (!file && (existing || !changesByDirectory.has(path))) return existing;
      if (file?.text === null) return undefined;
      return {
        kind: file ? "file" : "directory",
        size: file ? new TextEncoder().encode(file.text).length : 0,
        mode: file ? (file.mode ?? existing?.mode ?? NEW_FILE_MODE) : NEW_DIRECTORY_MODE,
        modifiedMs: existing?.modifiedMs ?? 0,
        realPath: resolveRealPath(base, path),
      };
    },
    list(path) {
      const changedEntries = changesByDirectory.get(path);
      if (!changedEntries) return base.list(path);
      const unchangedEntries = base.list(path).filter(({ name }) => !changedEntries.has(name));
      const addedEntries = [...changedEntries].flatMap(([name, kind]) => (kind ? [{ name, kind }] : []));
      return [...unchangedEntries, ...addedEntries].sort((a, b) => (a.name < b.name ? -1 : 1));
    },
  };
}
