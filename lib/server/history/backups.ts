import { RUNTIME_RULES } from "@/lib/checks/rules";
import { isConfigValid, RULES, runRules } from "@/lib/checks/run";
import { readEditableText } from "@/lib/draft/apply";
import type { Change } from "@/lib/formats/change";
import { computeLineDiff } from "@/lib/formats/diff";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { createOverlaySnapshot } from "@/lib/installation/overlay";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { getOpenClawBackups } from "@/lib/resolve/config/backups";
import type { Masker } from "@/lib/secrets/masking";
import type { ConfigBackup } from "@/lib/view-models/repair";
import type { HistoryStore } from "./store";

type StoredBackup = Omit<ConfigBackup, "isValid" | "diff"> & { file: string; text: string };

const MAX_FROM_HISTORY = 5;
/** Bounds the scan. Older entries remain available on /history. */
const MAX_ENTRIES_READ = 200;

const VALIDATOR_RULES = RULES.filter((rule) => !RUNTIME_RULES.includes(rule));

function listHistoryBackups(history: HistoryStore, installation: Installation): StoredBackup[] {
  const { files } = getConfig(installation);
  const backups = new Map<string, StoredBackup>();
  let entryCount = 0;
  for (const { time, files: versions } of history.listEntries()) {
    for (const { file, before, after } of versions.filter(({ file }) => files.includes(file))) {
      for (const hash of [after, before]) {
        const text = history.getText(hash);
        if (!text || backups.has(file + hash) || text === installation.disk.read(file)?.text) continue;
        const id = `${time}-${backups.size}`;
        backups.set(file + hash, {
          id,
          name: getStateRelativePath(installation, file),
          kind: "history",
          time,
          file,
          text,
        });
      }
    }
    if (backups.size >= MAX_FROM_HISTORY || ++entryCount === MAX_ENTRIES_READ) break;
  }
  return [...backups.values()];
}

/** Returns the backups newest first, without duplicates and without the config's current text. */
function listStoredBackups(history: HistoryStore, installation: Installation): StoredBackup[] {
  const file = installation.configFile;
  const openclawBackups = getOpenClawBackups(installation).map((backup) => ({ ...backup, id: backup.name, file }));
  const seen = new Set([installation.disk.read(file)?.text]);
  return [...openclawBackups, ...listHistoryBackups(history, installation)]
    .filter(({ text }) => !seen.has(text) && seen.add(text))
    .sort((a, b) => b.time - a.time);
}

/**
 * Lists the backups that can replace the config. The one with `selectedId`, or else the newest valid one, includes its
 * diff.
 */
export function listConfigBackups(
  history: HistoryStore,
  installation: Installation,
  masker: Masker,
  selectedId?: string,
): ConfigBackup[] {
  const backups = listStoredBackups(history, installation).map((backup) => {
    const restored = {
      ...installation,
      disk: createOverlaySnapshot(installation.disk, new Map([[backup.file, backup]])),
    };
    return { ...backup, isValid: isConfigValid(runRules(restored, VALIDATOR_RULES)) };
  });
  const selected = backups.find(({ id }) => id === selectedId) ?? backups.find((backup) => backup.isValid);
  return backups.map(({ file, text, ...backup }) => {
    if (backup.id !== selected?.id) return backup;
    const maskVersion = (version = "") => masker.maskText(installation, file, version);
    return { ...backup, diff: computeLineDiff(maskVersion(installation.disk.read(file)?.text), maskVersion(text)) };
  });
}

export function buildRestoreBackupChange(history: HistoryStore, installation: Installation, id: string): Change {
  const backup = listStoredBackups(history, installation).find((item) => item.id === id);
  if (!backup) throw new UserError({ en: "That copy is no longer there.", zh: "这份副本已经不存在了。" });
  return { kind: "text", file: backup.file, before: readEditableText(installation, backup.file), after: backup.text };
}
