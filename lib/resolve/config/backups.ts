import { basename, dirname, join } from "pathe";
import { getLosslessText, memoizeByInstallation } from "@/lib/installation";

export type BackupKind = "bak" | "last-good" | "clobbered" | "rejected";

export interface OpenClawBackup {
  name: string;
  kind: BackupKind;
  time: number;
  text: string;
}

const BACKUP_SUFFIX_PATTERN = /^\.(bak|last-good|clobbered|rejected)(?:$|[.-])/;

/** Limits the number of listed backups, because OpenClaw never deletes its "clobbered" and "rejected" copies. */
const MAX_BACKUPS = 20;

/** Returns the backups that OpenClaw stores next to the config file, newest first. */
export const getOpenClawBackups = memoizeByInstallation(({ disk, configFile }): OpenClawBackup[] => {
  const [directory, configName] = [dirname(configFile), basename(configFile)];
  const realDirectory = disk.stat(directory)?.realPath ?? directory;
  return disk
    .list(directory)
    .flatMap(({ name }) => {
      const kind =
        name.startsWith(configName) &&
        (BACKUP_SUFFIX_PATTERN.exec(name.slice(configName.length))?.[1] as BackupKind | undefined);
      const entry = kind && disk.stat(join(directory, name));
      // Skip symlinks, which could expose any file on this machine in the dashboard.
      return entry && entry.realPath === join(realDirectory, name) ? { name, kind, time: entry.modifiedMs } : [];
    })
    .sort((a, b) => b.time - a.time)
    .filter(({ kind }, index) => index < MAX_BACKUPS || kind === "bak" || kind === "last-good")
    .flatMap((backup) => {
      const text = getLosslessText(disk.read(join(directory, backup.name)));
      return text ? { ...backup, text } : [];
    });
});
