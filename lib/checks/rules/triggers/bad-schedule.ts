import { getCronJobsFile, validateSchedule } from "@/lib/resolve/cron/jobs";
import { defineConfigRule, truncateQuote } from "../../config-rule";
import { getEffectiveFileCronJobs } from "./cron-jobs";

export const badSchedule = defineConfigRule({
  id: "bad-schedule",
  title: { en: "A schedule that can never run", zh: "永远不会触发的定时任务" },
  description: {
    en: "A job's expression, time zone, interval or date is impossible. A paused job fails only once it is switched on again.",
    zh: "任务的表达式、时区、间隔或日期无效。已暂停的任务要到重新启用时才会报错。",
  },
  *check(_config, installation) {
    for (const { id, path, name, enabled, stored } of getEffectiveFileCronJobs(installation).jobs) {
      const scheduleError = validateSchedule(stored.schedule);
      if (!scheduleError) continue;
      yield {
        messageId: "invalidSchedule",
        data: { jobId: id },
        severity: "error",
        file: getCronJobsFile(installation),
        path: [...path, "schedule", scheduleError.key],
        message: {
          en: `The job "${truncateQuote(name)}" will ${enabled ? "never run" : "fail when it is switched on"}. ${scheduleError.message.en}`,
          zh: `任务“${truncateQuote(name)}”${enabled ? "永远不会运行" : "一旦启用就会出错"}。${scheduleError.message.zh}`,
        },
      };
    }
  },
});
