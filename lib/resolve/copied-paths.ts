import { basename, dirname, join, relative } from "pathe";
import type { FileSystemSnapshot, Installation } from "@/lib/installation";
import { isInsideDirectory, resolveUserPath } from "@/lib/installation/paths";

export const CONFIG_FILE_NAMES = ["openclaw.json", "clawdbot.json"];
export const STATE_DIRECTORY_NAME = /^\.(openclaw(-[\w-]+)?|clawdbot)$/;

/** The entry names that distinguish a state directory from a dotfiles directory that contains only the config file. */
const STATE_ENTRY_NAMES = ["workspace", "agents", "credentials", "cron", "state"];

function isStateDirectory({ disk, copy }: Installation, directory: string): boolean {
  const hasAnyEntry = (names: string[]) => names.some((name) => disk.stat(join(directory, name)));
  return (
    copy?.activeInstallations.some(({ stateDir }) => getRealDirectory(disk, stateDir) === directory) ||
    (hasAnyEntry(CONFIG_FILE_NAMES) && hasAnyEntry(STATE_ENTRY_NAMES))
  );
}

const getRealDirectory = (disk: FileSystemSnapshot, directory: string): string =>
  disk.stat(directory)?.realPath ?? directory;

function findAncestor(path: string, isMatch: (directory: string) => boolean): string | undefined {
  if (isMatch(path)) return path;
  return dirname(path) === path ? undefined : findAncestor(dirname(path), isMatch);
}

/** Returns the innermost state directory that contains `realPath`, or `undefined` if there is none. */
export function findOwningStateDirectory(installation: Installation, realPath: string): string | undefined {
  return findAncestor(realPath, (directory) => isStateDirectory(installation, directory));
}

/**
 * Returns the state directory that contained `path` before `installation` was copied or mounted at another location.
 */
function findOriginalStateDirectory(installation: Installation, path: string): string | undefined {
  const { copy, disk, home, stateDir } = installation;
  if (copy?.scope === "directory") {
    return findAncestor(
      path,
      (directory) =>
        directory === stateDir ||
        STATE_DIRECTORY_NAME.test(basename(directory)) ||
        isStateDirectory(installation, directory),
    );
  }
  const defaultStateDir = join(home, ".openclaw");
  return isInsideDirectory(defaultStateDir, path) && !disk.stat(path) ? defaultStateDir : undefined;
}

/**
 * Resolves `configuredPath`, a path from the config. The config of a copied or container-mounted state directory still
 * contains paths into the original directory, so such a path is mapped to the corresponding path in `stateDir` if that
 * exists.
 */
export function resolveStatePath(installation: Installation, configuredPath: string): string {
  const path = resolveUserPath(installation, configuredPath);
  const originalStateDir = findOriginalStateDirectory(installation, path);
  if (originalStateDir === undefined) return path;
  const { copy, disk, stateDir } = installation;
  const relativePath = relative(originalStateDir, path);
  // In a copy, a path that does not exist yet is also mapped to `stateDir` if its top-level directory exists there.
  const [topLevelName = ""] = relativePath.split("/");
  return disk.stat(join(stateDir, copy ? topLevelName : relativePath)) ? join(stateDir, relativePath) : path;
}
