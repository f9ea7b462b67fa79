import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "pathe";
import { isInsideDirectory } from "@/lib/installation/paths";
import { tryOrUndefined } from "@/lib/util/try-or-undefined";

interface Mount {
  device: string;
  /** The source path of the mount, relative to the root of its file system. */
  root: string;
  mountPoint: string;
}

const unescapeOctal = (field: string): string =>
  field.replace(/\\([0-7]{3})/g, (_, digits: string) => String.fromCharCode(parseInt(digits, 8)));

function parseMounts(mountTable: string): Mount[] {
  return mountTable.split("\n").flatMap((line) => {
    const [, , device, root, mountPoint] = line.split(" ", 5);
    if (!device || !root || !mountPoint) return [];
    return { device, root: unescapeOctal(root), mountPoint: unescapeOctal(mountPoint) };
  });
}

/** Returns "" when `processId` has exited or is not visible, and on systems without procfs. */
function readMountTable(processId: string): string {
  return tryOrUndefined(() => readFileSync(`/proc/${processId}/mountinfo`, "utf8")) ?? "";
}

/** Returns an empty array on systems without procfs. */
export function listProcessIds(): string[] {
  return (tryOrUndefined(() => readdirSync("/proc")) ?? []).filter((name) => /^\d+$/.test(name));
}

/**
 * Returns those of `realPaths` that are the source or the target of a bind mount in any of `processIds`. All processes
 * are searched by default, because a rename on the host succeeds and leaves a container with the old inode.
 */
export function findBindMountedFiles(realPaths: readonly string[], processIds = listProcessIds()): Set<string> {
  const ownMounts = parseMounts(readMountTable("self")).sort((a, b) => a.mountPoint.length - b.mountPoint.length);
  const allMounts = [...new Set(processIds.map(readMountTable))].flatMap(parseMounts);
  const mountSources = new Set(allMounts.map(({ device, root }) => `${device} ${root}`));
  return new Set(
    realPaths.filter((path) => {
      const mount = ownMounts.findLast(({ mountPoint }) => isInsideDirectory(mountPoint, path));
      return mount && mountSources.has(`${mount.device} ${join(mount.root, relative(mount.mountPoint, path))}`);
    }),
  );
}
