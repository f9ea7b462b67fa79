import { suggestSetValue } from "@/lib/checks/suggestions";
import { getValueAtPath } from "@/lib/formats/json-path";
import { formatCount } from "@/lib/i18n/format";
import { defineConfigRule } from "../../config-rule";
import { getEffectiveFileCronJobs } from "./cron-jobs";

const CRON_ENABLED_PATH = ["cron", "enabled"];

export const schedulerOff = defineConfigRule({
  id: "scheduler-off",
  title: { en: "Jobs are on, and the scheduler is off", zh: "任务已启用，但调度器关着" },
  description: {
    en: "With cron.enabled false, jobs are kept and look active, and none of them runs.",
    zh: "cron.enabled 为 false 时，任务仍然保留、看起来也是启用的，但一个都不会运行。",
  },
  *check(config, installation) {
    const { length } = getEffectiveFileCronJobs(installation).jobs.filter(({ enabled }) => enabled);
    if (getValueAtPath(config, CRON_ENABLED_PATH) !== false || length === 0) return;
    yield {
      messageId: "schedulerDisabled",
      data: {},
      severity: "warning",
      path: CRON_ENABLED_PATH,
      message: {
        en: `The scheduler is off, so ${formatCount(length, "enabled job")} will not run.`,
        zh: `调度器已关闭，${length} 个已启用的任务都不会运行。`,
      },
      fix: suggestSetValue(CRON_ENABLED_PATH, true),
    };
  },
});
