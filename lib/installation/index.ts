import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { SchemaNode } from "@/lib/schema/node";

export interface FileStats {
  kind: "file" | "directory" | "other";
  size: number;
  mode: number;
  modifiedMs: number;
  /** The path with all symlinks resolved. */
  realPath: string;
  /** The hard link count. Defaults to 1 when omitted. */
  links?: number;
  /** The device and inode numbers, which are identical for all links to the same file. */
  fileId?: string;
}

/**
 * The result of reading a file. `text` retains its byte-order mark and line endings. `isLossy` is true if invalid UTF-8
 * bytes were decoded as U+FFFD, as in OpenClaw. `problem` is set if the file is too large or unreadable, with
 * `isSystemError` if the operating system returned an error.
 */
export type FileContent =
  | { text: string; isLossy?: boolean; problem?: undefined }
  | { text?: undefined; isLossy?: undefined; problem: LocalizedText; isSystemError?: boolean };

/** A lazily loaded, immutable snapshot of the file system. Paths are absolute and use forward slashes. */
export interface FileSystemSnapshot {
  stat(path: string): FileStats | undefined;
  /** Returns `undefined` when the file does not exist. */
  read(path: string): FileContent | undefined;
  /**
   * Returns the entries sorted by name, or an empty array when the directory does not exist. A symlink has its target's
   * `kind`.
   */
  list(path: string): readonly { name: string; kind: FileStats["kind"] }[];
}

/**
 * The write boundary of a copied installation: a state directory or config file that the user specified, but that
 * OpenClaw's environment variables and `--profile` do not select.
 */
export interface CopyBoundary {
  /**
   * The files that a save may modify: "directory" allows files inside the state directory, and "config" allows only the
   * config file and its includes.
   */
  scope: "directory" | "config";
  /** The locations of the installations that OpenClaw would use on this machine. */
  activeInstallations: { stateDir: string; configFile: string }[];
}

export interface InstallationLocations {
  home: string;
  stateDir: string;
  configFile: string;
  cwd: string;
  /** The environment of Panorama's process, which may differ from the gateway's. */
  env: Readonly<Record<string, string | undefined>>;
  copy?: CopyBoundary;
}

/**
 * The source of an installation's `version`: selected by the user, read from the installed executable, read from the
 * config, or assumed to be the latest.
 */
export type VersionSource = "chosen" | "installed" | "config" | "newest";

/** All inputs of the pure layers. A change to any file produces a new `Installation`. */
export interface Installation extends InstallationLocations {
  disk: FileSystemSnapshot;
  platform: string;
  version: string;
  versionSource: VersionSource;
  schema: SchemaNode;
  /** The directory of the installed `openclaw` package, if there is one. */
  packageDir?: string;
  /** Whether this is a temporary practice copy, which has no gateway. */
  isPractice?: boolean;
  /** Whether secrets in the files and in `env` are replaced by masks. */
  isMasked?: boolean;
  /** On an installation with pending changes applied, the original installation without those changes. */
  unchanged?: Installation;
}

/** Memoizes `compute` by the identity of `installation` and the JSON serialization of the remaining arguments. */
export function memoizeByInstallation<Keys extends unknown[], Result>(
  compute: (installation: Installation, ...keys: Keys) => Result,
): (installation: Installation, ...keys: Keys) => Result {
  const caches = new WeakMap<Installation, Map<string, Result>>();
  return (installation, ...keys) => {
    const cache = caches.get(installation) ?? new Map<string, Result>();
    caches.set(installation, cache);
    const key = JSON.stringify(keys);
    if (!cache.has(key)) cache.set(key, compute(installation, ...keys));
    return cache.get(key) as Result;
  };
}

/** Whether OpenClaw has never been set up: the state directory is empty and the config file does not exist. */
export function isUninitialized({ disk, stateDir, configFile }: Installation): boolean {
  return disk.list(stateDir).length === 0 && !disk.read(configFile) && !getSystemError(disk, stateDir);
}

/**
 * Returns the operating system's error for reading the file or directory at `path`, or `undefined` if there is none.
 */
export function getSystemError(disk: FileSystemSnapshot, path: string): LocalizedText | undefined {
  const content = disk.read(path);
  return content?.problem && content.isSystemError ? content.problem : undefined;
}

/**
 * Returns the text of `content`, or `undefined` if decoding was lossy, because writing that text would not reproduce
 * the file's bytes.
 */
export function getLosslessText(content: FileContent | undefined): string | undefined {
  return content?.isLossy ? undefined : content?.text;
}
