import { stageChanges } from "@/lib/draft";
import type { Change } from "@/lib/formats/change";
import type { Installation } from "@/lib/installation";
import { formatDisplayPath } from "@/lib/installation/paths";
import type { InstallationStore } from "@/lib/server/installation/store";
import { getWriteEffect } from "@/lib/server/save/activation";
import { saveDraftEntries } from "@/lib/server/save/save";
import { formatFindingLine, masker } from "./findings";
import { EXIT, printLine, t } from "./terminal";

const RUN_AGAIN = {
  en: "The config was not changed, because that would break the assistant now. To save again, repeat this command.",
  zh: "配置没有改动，因为现在写入会让助手无法工作。再次保存时，请重新运行这条命令。",
};

/**
 * Saves `changes` and prints the result to `stream`. Returns the new installation, or sets the exit code and returns
 * `undefined` when the save is rejected.
 */
export async function saveChangesAndReport(
  store: InstallationStore,
  changes: Change[],
  stream: NodeJS.WriteStream,
): Promise<Installation | undefined> {
  const entries = stageChanges(store.getInstallation(), [], changes);
  // A command cannot prompt, so running it permits writing a read-only config but not a read-only workspace file.
  const result = await saveDraftEntries(store, entries, { author: "command", overrideLocks: "config" });
  const { saved, drafted, writes, conflicts } = result.plan;
  if (result.status === "saved") {
    for (const { file } of writes) {
      const [name, { message }] = [
        formatDisplayPath(saved, file),
        getWriteEffect(result.plan, result.activation, file),
      ];
      printLine(t({ en: `Saved ${name}. ${message.en}.`, zh: `已保存 ${name}。${message.zh}。` }), stream);
    }
    const { notice, defersConfig } = result.activation;
    if (notice) printLine(masker.maskMessage(drafted, t(notice)), process.stderr);
    if (defersConfig) {
      printLine(t(RUN_AGAIN), process.stderr);
      process.exitCode = EXIT.failed;
      return undefined;
    }
    if (writes.length === 0) printLine(t({ en: "Nothing to change.", zh: "没有需要改动的内容。" }), stream);
    return drafted;
  }
  const { errors = [], rejections = [] } = result.status === "refused" ? result.validation : {};
  const reasons = [
    ...conflicts.map(({ message }) => t(message)),
    ...errors.map((finding) => formatFindingLine(drafted, finding)),
    ...rejections.map(({ path, message }) => `OpenClaw: ${path}: ${message}`),
    t({ en: "Nothing was saved.", zh: "未保存任何内容。" }),
  ];
  for (const reason of reasons) printLine(masker.maskMessage(drafted, reason), process.stderr);
  process.exitCode = EXIT.failed;
  return undefined;
}
