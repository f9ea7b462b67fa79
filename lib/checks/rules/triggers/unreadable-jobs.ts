import { suggestTextEdit } from "@/lib/checks/suggestions";
import { getCronJobsFile } from "@/lib/resolve/cron/jobs";
import { defineConfigRule } from "../../config-rule";
import { getEffectiveFileCronJobs } from "./cron-jobs";

export const unreadableJobs = defineConfigRule({
  id: "unreadable-jobs",
  title: { en: "The jobs file cannot be read", zh: "定时任务文件无法读取" },
  description: {
    en: "cron/jobs.json does not parse or has the wrong shape, so no scheduled job runs.",
    zh: "cron/jobs.json 无法解析或结构不对，所有定时任务都不会运行。",
  },
  *check(_config, installation) {
    const { problem } = getEffectiveFileCronJobs(installation);
    if (!problem) return;
    const file = getCronJobsFile(installation);
    const { start, end, message, replacement: text } = problem;
    const label = { en: "Correct it", zh: "修正这一处" };
    yield {
      messageId: "unreadable",
      data: {},
      severity: "error",
      file,
      span: { start, end },
      message: { en: `No scheduled job will run. ${message.en}`, zh: `所有定时任务都不会运行。${message.zh}` },
      fix: text === undefined ? undefined : suggestTextEdit(installation, file, label, { start, end, text }),
    };
  },
});
