import { getStringAtPath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getAgents, normalizeAgentId } from "@/lib/resolve/agents";
import { getCronJobsFile, type CronJob } from "@/lib/resolve/cron/jobs";
import { resolveModelRef } from "@/lib/resolve/models";
import { getChannelAccounts, normalizeAccountId } from "@/lib/resolve/routing/channel-accounts";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { defineConfigRule, truncateQuote } from "../../config-rule";
import type { IdentifiedText } from "../../rule";
import { getEffectiveFileCronJobs } from "./cron-jobs";

/** Validates one string field of a cron job. Returns a message when `text` is invalid. */
type FieldValidator = (text: string, job: CronJob, installation: Installation) => IdentifiedText | undefined;

const validateAgentId: FieldValidator = (agentId, _job, installation) => {
  const ids = getAgents(installation).map(({ id }) => id);
  if (ids.includes(normalizeAgentId(agentId))) return undefined;
  const message = { en: `There is no agent "${agentId}" to run it.`, zh: `没有名为“${agentId}”的 agent 来执行它。` };
  return { messageId: "unknownAgent", ...appendSuggestion(message, findClosestMatch(agentId, ids)) };
};

const validateSessionTarget: FieldValidator = (rawTarget, { sessionTarget, payloadKind }) => {
  if (!/^(?:main|isolated|current)$|^session:./i.test(rawTarget)) {
    return {
      messageId: "unknownSessionTarget",
      en: `There is no session target "${rawTarget}", so it runs as ${sessionTarget}. The targets are main, isolated, current and session:<id>.`,
      zh: `没有“${rawTarget}”这种会话目标，实际会按 ${sessionTarget} 运行。可用的目标是 main、isolated、current 和 session:<id>。`,
    };
  }
  if (payloadKind !== (sessionTarget === "main" ? "agentTurn" : "systemEvent")) return undefined;
  return {
    messageId: "payloadMismatch",
    en: "Every run will be skipped: the main session takes a systemEvent payload, and the other targets an agentTurn.",
    zh: "每次运行都会被跳过：main 会话只接受 systemEvent，其他目标只接受 agentTurn。",
  };
};

const validateModel: FieldValidator = (ref, _job, installation) => {
  const { provider, providerKnown } = resolveModelRef(installation, ref);
  if (providerKnown) return undefined;
  return {
    messageId: "unknownProvider",
    en: `Its model's provider "${provider}" is not defined, unless a plugin does that.`,
    zh: `它的模型所属的供应商“${provider}”没有定义（除非由插件提供）。`,
  };
};

const validateAccountId: FieldValidator = (accountId, { stored }, installation) => {
  const channel = getStringAtPath(stored, ["delivery", "channel"]) ?? "";
  const accounts = getChannelAccounts(installation).get(channel)?.accounts;
  if (!accounts || accounts.includes(normalizeAccountId(accountId))) return undefined;
  return {
    messageId: "unknownAccount",
    en: `${channel} has no account "${accountId}" to deliver its result.`,
    zh: `${channel} 没有“${accountId}”这个账号，结果无法送达。`,
  };
};

const FIELD_VALIDATORS: [JsonPath, FieldValidator][] = [
  [["agentId"], validateAgentId],
  [["sessionTarget"], validateSessionTarget],
  [["payload", "model"], validateModel],
  [["delivery", "accountId"], validateAccountId],
];

const DUPLICATE_ID_MESSAGE: IdentifiedText = {
  messageId: "duplicateId",
  en: "An earlier job has the same id, so edits and results go to that one.",
  zh: "前面有任务使用了同一个 id，修改和运行结果都会算到它头上。",
};

export const misdirectedJob = defineConfigRule({
  id: "misdirected-job",
  title: { en: "A job that will not run as written", zh: "定时任务不会按预期运行" },
  description: {
    en: "A job names a missing agent, session target, provider or account, has a payload that its target does not take, or repeats an id.",
    zh: "任务引用了不存在的 agent、会话目标、供应商或账号，消息类型与目标不匹配，或者 id 重复。",
  },
  *check(_config, installation) {
    const seenIds = new Set<string>();
    const validateId: FieldValidator = (_text, { id }) => (seenIds.has(id) ? DUPLICATE_ID_MESSAGE : undefined);
    for (const job of getEffectiveFileCronJobs(installation).jobs) {
      for (const [path, validateField] of [...FIELD_VALIDATORS, [["id"], validateId] as const]) {
        const text = getStringAtPath(job.stored, path)?.trim();
        const problem = text && validateField(truncateQuote(text), job, installation);
        if (!problem) continue;
        yield {
          messageId: problem.messageId,
          data: { jobId: job.id },
          severity: "warning",
          file: getCronJobsFile(installation),
          path: [...job.path, ...path],
          message: {
            en: `Job "${truncateQuote(job.name)}": ${problem.en}`,
            zh: `任务“${truncateQuote(job.name)}”：${problem.zh}`,
          },
        };
      }
      seenIds.add(job.id);
    }
  },
});
