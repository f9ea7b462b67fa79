import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import type { GatewayState } from "@/lib/openclaw/gateway";
import { getCronJobsFile, getCronJobStore } from "@/lib/resolve/cron/jobs";
import { getGatewayStatus } from "../gateway/status";

const REFUSALS: Record<Exclude<GatewayState, "stopped">, LocalizedText> = {
  running: {
    en: "The gateway is running and would overwrite the jobs file, so nothing was saved. Stop it, or discard this edit and make it on the Triggers page, which goes through the gateway.",
    zh: "网关正在运行，会覆盖任务文件，因此本次未保存。请先停止网关；或者放弃这项改动，到“行为触发层”页面通过网关修改。",
  },
  unknown: {
    en: "A gateway may be running and would overwrite the jobs file, so nothing was saved. Stop the gateway, or whatever else uses its port, and save again.",
    zh: "可能有网关正在运行，会覆盖任务文件，因此本次未保存。请先停止网关或占用其端口的程序，然后再次保存。",
  },
  remote: {
    en: "This installation uses a remote gateway, which does not read the local jobs file, so nothing was saved. Edit the jobs on the gateway's machine, or with `openclaw cron`.",
    zh: "这个安装使用远程网关，它不会读取本机的任务文件，因此本次未保存。请到网关所在的机器上修改，或使用 `openclaw cron`。",
  },
};

/**
 * A running gateway holds the cron jobs in memory and overwrites jobs.json with them, so the file must not be edited
 * then.
 */
export async function assertCronFileWritable(saved: Installation, writes: readonly { file: string }[]): Promise<void> {
  if (getCronJobStore(saved) !== "file" || !writes.some(({ file }) => file === getCronJobsFile(saved))) return;
  const { state } = await getGatewayStatus(saved);
  if (state !== "stopped") throw new UserError(REFUSALS[state]);
}
