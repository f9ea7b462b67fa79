import { join } from "pathe";
import {
  getArrayAtPath,
  getNumberAtPath,
  getStringAtPath,
  getValueAtPath,
  isObject,
  type JsonObject,
  type JsonPath,
} from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { BOM, type ParseError } from "@/lib/formats/position";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { CronJobRules } from "@/lib/openclaw/triggers";
import { resolveStatePath } from "@/lib/resolve/copied-paths";
import { getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";
import { createNextRunFinder, parseSchedule, type Schedule } from "./schedule";

export { getNextRuns, validateSchedule, getScheduleErrorMessage, type Schedule } from "./schedule";

export interface CronJob {
  id: string;
  name: string;
  enabled: boolean;
  agentId?: string;
  schedule: Schedule;
  /**
   * "main", "isolated", "current" or "session:<id>". Any other stored value, such as "last", is replaced by a target
   * inferred from `payloadKind`.
   */
  sessionTarget: string;
  /** "systemEvent", "agentTurn", or a newer kind that has no message. */
  payloadKind: string;
  message: string;
  /** Set on cron jobs that the gateway creates and manages itself. */
  declarationKey?: string;
  lastRun?: { atMs: number; status?: string; error?: string };
  /** The raw stored record. */
  stored: JsonObject;
}

export interface ListedCronJob extends CronJob {
  /** The draft's pending change to this cron job. */
  pending?: "added" | "changed" | "removed";
}

export interface CronJobListing {
  /**
   * The destination of an edit ("file" or "gateway"), or the reason why editing is unavailable: the gateway's state, or
   * "no-program" if the required `openclaw` executable is missing.
   */
  route: "file" | "gateway" | "stopped" | "remote" | "unknown" | "no-program";
  jobs: ListedCronJob[];
  /** The error that prevented reading the cron jobs. */
  problem?: LocalizedText;
}

export function parseCronJob(stored: JsonObject): CronJob {
  const readString = (...path: JsonPath) => getStringAtPath(stored, path)?.trim() || undefined;
  const id = readString("id") ?? readString("jobId") ?? "";
  const turnMessage = getStringAtPath(stored, ["payload", "message"]) ?? readString("message");
  const payloadKind = readString("payload", "kind") ?? (turnMessage ? "agentTurn" : "systemEvent");
  const target = readString("sessionTarget") ?? "";
  const inferredTarget = payloadKind === "agentTurn" ? "isolated" : "main";
  const schedule = parseSchedule(stored.schedule);
  const lastRunAtMs = getNumberAtPath(stored, ["state", "lastRunAtMs"]);
  if (schedule.kind === "every") schedule.anchorMs ??= getNumberAtPath(stored, ["createdAtMs"]);
  return {
    id,
    name: readString("displayName") ?? readString("name") ?? id,
    enabled: stored.enabled !== false,
    agentId: readString("agentId"),
    schedule,
    sessionTarget: /^(main|isolated|current)$/i.test(target)
      ? target.toLowerCase()
      : /^session:./.test(target)
        ? target
        : inferredTarget,
    payloadKind,
    message: turnMessage ?? getStringAtPath(stored, ["payload", "text"]) ?? readString("text") ?? "",
    declarationKey: readString("declarationKey"),
    lastRun:
      lastRunAtMs && !Number.isNaN(new Date(lastRunAtMs).getTime())
        ? {
            atMs: lastRunAtMs,
            status: readString("state", "lastRunStatus") ?? readString("state", "lastStatus"),
            error: readString("state", "lastError"),
          }
        : undefined,
    stored,
  };
}

/**
 * Returns the `schedule` that applies from `nowMs`. An interval is measured from `lastRun`, or from its original anchor
 * if the resulting run is overdue.
 */
export function getEffectiveSchedule(
  { version }: Installation,
  { schedule, lastRun }: CronJob,
  nowMs: number,
): Schedule {
  if (schedule.kind !== "every" || !lastRun) return schedule;
  if (getReleaseFacts(version).cronJobs.ignoresRunBeforeAnchor && lastRun.atMs < (schedule.anchorMs ?? nowMs))
    return schedule;
  const nextRunMs = Math.floor(lastRun.atMs) + schedule.everyMs;
  return nextRunMs > nowMs ? { ...schedule, anchorMs: nextRunMs } : schedule;
}

/** Returns the time of the next run of `job` after `nowMs`, or `undefined` if the job will not run again. */
export function getNextRunMs(installation: Installation, job: CronJob, nowMs: number): number | undefined {
  if (!job.enabled || !isSchedulerEnabled(installation)) return undefined;
  return createNextRunFinder(getEffectiveSchedule(installation, job, nowMs))(nowMs);
}

/** A practice copy has no gateway, so it uses the file store in every version. */
export function getCronJobStore({ isPractice, version }: Installation): CronJobRules["store"] {
  return isPractice ? "file" : getReleaseFacts(version).cronJobs.store;
}

/**
 * Returns the path of the cron jobs file. With the "database" store, OpenClaw does not read the file but keys its rows
 * by this path.
 */
export function getCronJobsFile(installation: Installation): string {
  const configuredPath = getStringAtPath(getEffectiveConfig(installation), ["cron", "store"])?.trim();
  return configuredPath
    ? resolveStatePath(installation, configuredPath)
    : join(installation.stateDir, "cron/jobs.json");
}

export interface FileCronJobs {
  /** Each `path` is the cron job's JSON path in the file. */
  jobs: (CronJob & { path: JsonPath })[];
  problem?: ParseError;
}

export const getFileCronJobs = memoizeByInstallation((installation): FileCronJobs => {
  const content = installation.disk.read(getCronJobsFile(installation));
  if (!content) return { jobs: [] };
  if (content.problem) return { jobs: [], problem: { start: 0, end: 0, message: content.problem } };
  const { value, problem } = parseJson5(content.text);
  if (problem) return { jobs: [], problem };
  if (!isObject(value) || !Array.isArray(value.jobs ?? [])) {
    const start = content.text.startsWith(BOM) ? 1 : 0;
    return { jobs: [], problem: { start, end: start + 1, message: INVALID_STRUCTURE_MESSAGE } };
  }
  const jobs = getArrayAtPath(value, ["jobs"]).flatMap((stored, index) =>
    isObject(stored) ? [{ ...parseCronJob(stored), path: ["jobs", index] }] : [],
  );
  return { jobs };
});

/** When the scheduler is disabled, cron jobs stay stored but do not run. */
export function isSchedulerEnabled(installation: Installation): boolean {
  const isDisabled = getValueAtPath(getEffectiveConfig(installation), ["cron", "enabled"]) === false;
  return !isDisabled && getVariableValue(installation, "OPENCLAW_SKIP_CRON") !== "1";
}

const INVALID_STRUCTURE_MESSAGE = {
  en: 'OpenClaw finds no jobs here: the file must be an object such as { "version": 1, "jobs": [] }.',
  zh: 'OpenClaw 在这里读不到任何任务：文件必须是 { "version": 1, "jobs": [] } 这样的对象。',
};
