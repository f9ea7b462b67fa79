import { getLosslessText, type Installation } from "@/lib/installation";
import { getConfigFingerprint, isSuspectedCorrupt, type ConfigFingerprint } from "@/lib/openclaw/config-rollback";
import type { HistoryStore } from "../history/store";
import type { FileWrite } from "./commit";

/**
 * Yields each size that `configFile` has had since `since`. OpenClaw may have recorded any of them as its last good
 * version.
 */
function* listConfigSizesSince(history: HistoryStore, configFile: string, since: number): Generator<ConfigFingerprint> {
  for (const { time, files } of history.listEntries()) {
    if (time < since) return;
    const hash = files.find(({ file }) => file === configFile)?.before;
    if (hash) yield { bytes: history.getTextSize(hash) ?? 0 };
  }
}

/**
 * OpenClaw replaces a config that looks corrupt with openclaw.json.bak, so such a save renames that backup. Writing the
 * new text to the backup would not work: OpenClaw migrates the restored config and removes its comments.
 */
export function buildRevertGuardWrites(
  { configFile, disk }: Installation,
  drafted: Installation,
  history: HistoryStore,
): FileWrite[] {
  const backup = `${configFile}.bak`;
  const [entry, backupText] = [disk.stat(backup), getLosslessText(disk.read(backup))];
  const text = drafted.disk.read(configFile)?.text;
  if (!entry || backupText === undefined || text === undefined || text === disk.read(configFile)?.text) return [];
  // OpenClaw records the last good version in its database, so the draft is compared with every candidate for it.
  const knownVersions = [configFile, backup, `${configFile}.last-good`].map((file) =>
    getConfigFingerprint(disk.read(file)?.text ?? ""),
  );
  const draftedTraits = getConfigFingerprint(text);
  if (
    ![...knownVersions, ...listConfigSizesSince(history, configFile, entry.modifiedMs)].some((lastGood) =>
      isSuspectedCorrupt(draftedTraits, lastGood),
    )
  )
    return [];
  return [
    {
      file: `${backup}.${new Date().toISOString().replace(/[:.]/g, "-")}`,
      before: null,
      after: backupText,
      mode: entry.mode,
    },
    { file: backup, before: backupText, after: null, mode: entry.mode },
  ];
}
