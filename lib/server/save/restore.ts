import { stageChanges } from "@/lib/draft";
import { readEditableText } from "@/lib/draft/apply";
import type { Change } from "@/lib/formats/change";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import type { HistoryStore } from "../history/store";
import type { InstallationStore } from "../installation/store";
import { saveDraftEntries, type WrittenPlan } from "./save";

export type VersionSide = "before" | "after";

/** Builds the changes that restore the `side` version of the file at `index` in entry `id`, or of all its files. */
export function buildRestoreChanges(
  history: HistoryStore,
  installation: Installation,
  id: string,
  side: VersionSide,
  index?: number,
): Change[] {
  return history
    .getEntry(id)
    .files.filter((_, fileIndex) => index === undefined || fileIndex === index)
    .map((versions) => ({
      kind: "text",
      file: versions.file,
      before: readEditableText(installation, versions.file),
      after: history.getText(versions[side]),
    }));
}

/** Reverts the save with history `id` immediately. Throws if any of its files has changed since that save. */
export async function undoHistoryEntry(store: InstallationStore, id: string): Promise<WrittenPlan> {
  const { history } = store;
  const installation = store.getInstallation();
  const isUnchanged = history
    .getEntry(id)
    .files.every(({ file, after }) => readEditableText(installation, file) === history.getText(after));
  const entries =
    isUnchanged && stageChanges(installation, [], buildRestoreChanges(history, installation, id, "before"));
  const result = entries && (await saveDraftEntries(store, entries, { author: "undo", overrideLocks: true }));
  if (result && result.status === "saved") return result;
  throw new UserError({
    en: "A file has changed since that save, so nothing was undone. Restore the version you want from the history.",
    zh: "那次保存之后文件又有改动，因此没有撤销。请到历史记录里恢复需要的版本。",
  });
}
