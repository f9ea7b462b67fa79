import { join } from "pathe";
import { formatCount } from "@/lib/i18n/format";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgents, type Agent } from "@/lib/resolve/agents";
import { getCronJobsFile, getCronJobStore, getFileCronJobs } from "@/lib/resolve/cron/jobs";
import { hasNoHeartbeatTask } from "@/lib/resolve/triggers/heartbeat";
import { defineConfigRule } from "../config-rule";
import type { RuleReport } from "../rule";
import { checkToolsFile } from "./tools-file";

function checkHeartbeatFile(installation: Installation, { workspace }: Agent): RuleReport | undefined {
  const file = join(workspace, "HEARTBEAT.md");
  if (hasNoHeartbeatTask(installation, installation.disk.read(file)?.text ?? "")) return undefined;
  return {
    messageId: "heartbeatFile",
    data: {},
    severity: "warning",
    file,
    message: {
      en: `HEARTBEAT.md was retired: OpenClaw ${installation.version} keeps the heartbeat's tasks in its database, so these never run. "openclaw doctor --fix" moves them there, or paste them into the heartbeat's instructions under Triggers.`,
      zh: `HEARTBEAT.md 已废弃：OpenClaw ${installation.version} 把心跳任务存在数据库里，这里的任务不会再执行。运行“openclaw doctor --fix”即可导入，也可以在“行为触发层”把它们粘贴到心跳指令中。`,
    },
  };
}

function checkCronJobsFile(installation: Installation): RuleReport | undefined {
  const { length } = getFileCronJobs(installation).jobs;
  if (length === 0) return undefined;
  return {
    messageId: "cronJobsFile",
    data: {},
    severity: "warning",
    file: getCronJobsFile(installation),
    message: {
      en: `This file was retired: OpenClaw ${installation.version} keeps scheduled jobs in its database and ignores the ${formatCount(length, "job")} here. "openclaw doctor --fix" imports them.`,
      zh: `这个文件已废弃：OpenClaw ${installation.version} 把定时任务存在数据库里，不会读取这里的 ${length} 个任务。运行“openclaw doctor --fix”即可导入。`,
    },
  };
}

export const retiredFile = defineConfigRule({
  id: "retired-file",
  title: { en: "Retired file", zh: "已废弃的文件" },
  description: {
    en: "TOOLS.md, HEARTBEAT.md or cron/jobs.json holds something, and this version no longer reads it.",
    zh: "TOOLS.md、HEARTBEAT.md 或 cron/jobs.json 里还有内容，但此版本已不再读取它。",
  },
  check(_config, installation) {
    const { version, isPractice } = installation;
    const agents = [...new Map(getAgents(installation).map((agent) => [agent.workspace, agent])).values()];
    const readsTools = getReleaseFacts(version).context.budgetOrder.includes("TOOLS.md");
    const readsHeartbeat = isPractice || getReleaseFacts(version).heartbeat.instructions === "file";
    return [
      ...(readsTools ? [] : agents.map((agent) => checkToolsFile(installation, agent))),
      ...(readsHeartbeat ? [] : agents.map((agent) => checkHeartbeatFile(installation, agent))),
      getCronJobStore(installation) === "file" ? undefined : checkCronJobsFile(installation),
    ].filter((report) => report !== undefined);
  },
});
