import type { GatewayChange } from "@/lib/formats/change";
import { getNumberAtPath, getStringAtPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import { readDatabaseScratch } from "./database";
import { fetchGatewayScratch } from "./gateway";
import { NEEDS_GATEWAY, removePendingJobChange, type CronContext, type CronJobStore, type DraftUpdate } from "./store";

/** A heartbeat's instructions, for releases that store them with the heartbeat's cron job. */
export interface ScratchStore {
  /** The text with the draft applied, or `undefined` when it cannot be read. */
  text?: string;
  isPending: boolean;
  problem?: LocalizedText;
  /**
   * `baseRevision` is the revision that `text` was edited from. The gateway rejects the edit if its revision differs.
   */
  edit(text: string, baseRevision: number): DraftUpdate;
  revision: number;
}

const METHOD = "cron.scratch.set";

export async function openScratchStore(
  context: CronContext,
  store: CronJobStore,
  agentId: string,
): Promise<ScratchStore> {
  const { saved, entries, executable } = context;
  const id = store.jobs.find(({ declarationKey }) => declarationKey === `heartbeat:${agentId}`)?.id;
  let result = id ? readDatabaseScratch(saved, id) : { problem: store.problem ?? NO_HEARTBEAT_JOB };
  if (result.problem && id && executable && store.route === "gateway")
    result = await fetchGatewayScratch(executable, saved, id);
  const { value: stored, problem } = result;
  const pending = entries
    .map(({ change }) => change)
    .find(
      (change): change is GatewayChange =>
        change.kind === "gateway" && change.method === METHOD && change.params.id === id,
    );

  return {
    text: pending ? (getStringAtPath(pending.params, ["content"]) ?? "") : stored?.text,
    revision: getNumberAtPath(pending?.params, ["expectedRevision"]) ?? stored?.revision ?? 0,
    isPending: pending !== undefined,
    problem,
    edit(text, baseRevision) {
      if (!stored || store.route !== "gateway") throw new UserError(problem ?? NEEDS_GATEWAY);
      const change: GatewayChange = {
        kind: "gateway",
        method: METHOD,
        // Blank `content` would skip every heartbeat, whereas `null` lets heartbeats run.
        params: { id, content: text.trim() ? text : null, expectedRevision: baseRevision },
        title: { en: `Heartbeat instructions of "${agentId}"`, zh: `“${agentId}”的心跳指令` },
        before: stored.text,
        after: text,
      };
      return { entries: removePendingJobChange(entries, id), changes: text === stored.text ? [] : [change] };
    },
  };
}

const NO_HEARTBEAT_JOB: LocalizedText = {
  en: "The gateway makes a place for these instructions once it runs with a heartbeat for this agent.",
  zh: "网关为这个 agent 启用心跳之后，才会建立存放这些指令的位置。",
};
