import { join } from "pathe";
import { getLosslessText, memoizeByInstallation, type Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { CONTEXT_FILES } from "@/lib/openclaw/context";
import { getAgents } from "@/lib/resolve/agents";
import { getCronJobsFile } from "@/lib/resolve/cron/jobs";
import type { FileVersions, HistoryStore } from "../history/store";
import { getFileAccess } from "./file-access";
import type { NodeFileSystemSnapshot } from "./node-snapshot";

/**
 * The snapshot detects changes only in paths that it has read, so the main files are read even when no page displays
 * them.
 */
export const watchMainFiles = memoizeByInstallation((installation): void => {
  const { disk } = installation;
  for (const file of [getEnvFile(installation), getCronJobsFile(installation)]) disk.read(file);
  for (const { workspace } of getAgents(installation)) {
    for (const name of [...CONTEXT_FILES, "BOOT.md"]) disk.read(join(workspace, name));
    disk.list(join(workspace, "memory"));
  }
});

/** Returns each file at `path` with its previous text: `null` if it did not exist, `undefined` if it was never read. */
function getPreviousTexts(
  { disk }: Installation,
  previousSnapshot: NodeFileSystemSnapshot,
  path: string,
): [string, string | null | undefined][] {
  if (disk.stat(path)?.kind !== "directory")
    return [[path, previousSnapshot.stat(path) ? getLosslessText(previousSnapshot.getCachedContent(path)) : null]];
  const knownNames = new Set(previousSnapshot.stat(path) ? previousSnapshot.list(path).map(({ name }) => name) : []);
  // Only new Markdown files are recorded, which excludes OpenClaw's backups and editors' swap files.
  const added = disk
    .list(path)
    .filter(({ name, kind }) => kind === "file" && name.endsWith(".md") && !knownNames.has(name));
  return added.map(({ name }) => [join(path, name), null]);
}

/**
 * Records the changes at `paths` in `history`, except those that a Panorama save in any process has already recorded.
 */
export function recordExternalChanges(
  history: HistoryStore,
  installation: Installation,
  paths: string[],
  previousSnapshot: NodeFileSystemSnapshot,
): void {
  const texts = new Map(paths.flatMap((path) => getPreviousTexts(installation, previousSnapshot, path)));
  const changed = [...texts].flatMap(([file, before]): FileVersions[] => {
    if (before === undefined || getFileAccess(installation, file) !== "write") return [];
    const content = installation.disk.read(file);
    const after = content?.text ?? null;
    return content?.problem || content?.isLossy || after === before ? [] : [{ file, before, after }];
  });
  const unrecorded = history.filterUnrecorded(changed);
  if (unrecorded.length > 0) history.record("outside", unrecorded);
}
