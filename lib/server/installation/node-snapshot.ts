import { isUtf8 } from "node:buffer";
import { opendirSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from "node:fs";
import { join, normalize } from "pathe";
import type { FileContent, FileStats, FileSystemSnapshot } from "@/lib/installation";
import { isInsideDirectory } from "@/lib/installation/paths";
import { tryOrUndefined } from "@/lib/util/try-or-undefined";
import { describeError, getErrorCode } from "../errors";

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const TEMPORARY_SUFFIX = ".panorama-tmp";

/** The error codes that mean that no file exists at a path. After any other error, the file's existence is unknown. */
const ABSENCE_CODES = ["ENOTDIR", "ELOOP", "ENAMETOOLONG", "EINVAL", "ERR_INVALID_ARG_VALUE"];

const PROBLEMS = {
  tooBig: { en: "The file is over the limit of 8 MiB.", zh: "文件超过了 8 MiB 的上限。" },
  notFile: { en: "This is not an ordinary file.", zh: "这不是普通文件。" },
  credentials: { en: "Files under credentials/ are never read.", zh: "credentials/ 下的文件一律不读取。" },
};

interface CachedPath {
  stamp: string;
  entry?: FileStats;
  content?: FileContent;
  listing?: ReturnType<FileSystemSnapshot["list"]>;
}

/** A snapshot of the real file system that reads each path at most once, and caches its metadata to detect changes. */
export class NodeFileSystemSnapshot implements FileSystemSnapshot {
  constructor(
    private readonly forbiddenDirectory: string,
    private readonly cached = new Map<string, CachedPath>(),
  ) {}

  stat = (path: string): FileStats | undefined => this.getCachedPath(path).entry;

  read = (path: string): FileContent | undefined => {
    const cached = this.getCachedPath(path);
    return (cached.content ??= cached.entry && this.loadContent(path, cached.entry));
  };

  list = (path: string): ReturnType<FileSystemSnapshot["list"]> =>
    (this.getCachedPath(path).listing ??= listDirectory(path));

  /** Returns the cached paths whose metadata has changed on disk. */
  findChangedPaths(): string[] {
    const changed: string[] = [];
    for (const [path, cached] of this.cached) {
      const { stats, stamp } = probePath(path);
      if (stamp === cached.stamp) continue;
      if (stats?.isDirectory() && cached.entry?.kind === "directory" && isDirectoryUnchanged(path, cached, stats)) {
        cached.stamp = stamp;
      } else changed.push(path);
    }
    return changed;
  }

  /** Returns a new snapshot that shares this one's cache except for `paths`. */
  invalidatePaths(paths: readonly string[]): NodeFileSystemSnapshot {
    const cached = new Map(this.cached);
    for (const path of paths) cached.delete(path);
    return new NodeFileSystemSnapshot(this.forbiddenDirectory, cached);
  }

  /** Returns the cached content of `path` without any I/O. */
  getCachedContent(path: string): FileContent | undefined {
    return this.cached.get(path)?.content;
  }

  private getCachedPath(path: string): CachedPath {
    let cached = this.cached.get(path);
    if (!cached) {
      const { stats, stamp, content } = probePath(path);
      cached = { stamp, content, entry: stats && createEntry(path, stats) };
      this.cached.set(path, cached);
    }
    return cached;
  }

  private loadContent(path: string, entry: FileStats): FileContent {
    const forbidden = this.stat(this.forbiddenDirectory)?.realPath;
    if (forbidden && isInsideDirectory(forbidden, entry.realPath)) return { problem: PROBLEMS.credentials };
    try {
      // Opening `path` with a trailing "/." verifies both the read and the search permission of the directory.
      if (entry.kind === "directory") opendirSync(`${path}/.`).closeSync();
      if (entry.kind !== "file") return { problem: PROBLEMS.notFile };
      if (entry.size > MAX_FILE_BYTES) return { problem: PROBLEMS.tooBig };
      const bytes = readFileSync(path);
      return { text: bytes.toString("utf8"), ...(!isUtf8(bytes) && { isLossy: true }) };
    } catch (error) {
      return describeSystemError(error, path);
    }
  }
}

function describeSystemError(error: unknown, path: string): FileContent {
  return { problem: describeError(Object.assign(error as Error, { path })), isSystemError: true };
}

/**
 * Calls `statSync` on `path`. `stamp` changes whenever the file changes, and `content` describes the error if the call
 * fails with a code outside `ABSENCE_CODES`.
 */
function probePath(path: string): { stamp: string; stats?: Stats; content?: FileContent } {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return { stats, stamp: stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : "" };
  } catch (error) {
    const code = getErrorCode(error) ?? "";
    return ABSENCE_CODES.includes(code) ? { stamp: "" } : { stamp: code, content: describeSystemError(error, path) };
  }
}

function getEntryKind(stats?: Pick<Stats, "isFile" | "isDirectory">): FileStats["kind"] {
  if (stats?.isFile()) return "file";
  return stats?.isDirectory() ? "directory" : "other";
}

function createEntry(path: string, stats: Stats): FileStats {
  const realPath = normalize(tryOrUndefined(() => realpathSync.native(path)) ?? path);
  const { size, mtimeMs: modifiedMs, nlink: links } = stats;
  return {
    kind: getEntryKind(stats),
    size,
    mode: stats.mode & 0o777,
    modifiedMs,
    realPath,
    links,
    fileId: `${stats.dev}:${stats.ino}`,
  };
}

/**
 * Lock files and temporary files change a directory's mtime, so the mode and the filtered listing are compared instead.
 */
function isDirectoryUnchanged(path: string, { entry, listing, content }: CachedPath, stats: Stats): boolean {
  if (entry?.mode !== (stats.mode & 0o777) || (content?.problem && content.isSystemError)) return false;
  return !listing || JSON.stringify(listing) === JSON.stringify(listDirectory(path));
}

function listDirectory(path: string): ReturnType<FileSystemSnapshot["list"]> {
  return (tryOrUndefined(() => readdirSync(path, { withFileTypes: true })) ?? [])
    .filter(({ name }) => !name.endsWith(".json.lock") && !name.endsWith(TEMPORARY_SUFFIX))
    .map((item) => ({
      name: item.name,
      kind: getEntryKind(item.isSymbolicLink() ? probePath(join(path, item.name)).stats : item),
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
