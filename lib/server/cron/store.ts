import { randomUUID } from "node:crypto";
import { convertCronJobToForm, convertFormToCronRecord } from "@/lib/changes/cron-job-form";
import { applyCronJobPatch, buildCronFileChanges, buildCronGatewayChange } from "@/lib/changes/cron-jobs";
import type { DraftEntry } from "@/lib/draft";
import type { Change, GatewayChange } from "@/lib/formats/change";
import { getObjectAtPath, getStringAtPath, type JsonObject } from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import {
  getCronJobStore,
  getFileCronJobs,
  parseCronJob,
  type CronJob,
  type CronJobListing,
  type ListedCronJob,
} from "@/lib/resolve/cron/jobs";
import { getGatewayStatus, isRemoteConfigured } from "../gateway/status";
import type { OpenClawExecutable } from "../openclaw/executable";
import { computeSha256 } from "../storage/data-directory";
import { readDatabaseCronJobs, type ReadResult } from "./database";
import { fetchGatewayCronJobs } from "./gateway";

/** An installation together with one browser's draft. */
export interface CronContext {
  saved: Installation;
  drafted: Installation;
  entries: DraftEntry[];
  executable?: OpenClawExecutable;
}

/** `entries` is the draft without the gateway change being replaced, and `changes` are staged on top of it. */
export interface DraftUpdate {
  entries: DraftEntry[];
  changes: Change[];
}

/** The cron jobs, independent of whether this release stores them in a file or a database. */
export interface CronJobStore extends CronJobListing {
  /** Adds a job when `id` is undefined, and removes it when `fields` is undefined. `fields` may be partial. */
  edit(id: string | undefined, fields: JsonObject | undefined): DraftUpdate;
}

/** Reads the cron jobs from jobs.json or the database, without starting OpenClaw. */
export function readLocalCronJobs(installation: Installation): ReadResult<CronJob[]> {
  if (isRemoteConfigured(installation)) return { problem: REMOTE_JOBS };
  if (getCronJobStore(installation) === "database") return readDatabaseCronJobs(installation);
  const { jobs, problem } = getFileCronJobs(installation);
  return problem ? { problem: problem.message } : { value: jobs };
}

export async function openCronJobStore(context: CronContext): Promise<CronJobStore> {
  const { saved, executable } = context;
  const { state } = await getGatewayStatus(saved);
  if (state === "remote") return createGatewayStore(context, { problem: REMOTE_JOBS }, state);
  if (state === "stopped" && getCronJobStore(saved) === "file") return createFileStore(context);
  const localJobs = readLocalCronJobs(saved);
  if (state !== "running") return createGatewayStore(context, localJobs, state);
  if (!executable) return createGatewayStore(context, localJobs, "no-program");
  // An empty local result may mean that the gateway uses another store, so the gateway is queried.
  return createGatewayStore(
    context,
    localJobs.value?.length ? localJobs : await fetchGatewayCronJobs(executable, saved),
    "gateway",
  );
}

function createFileStore({ saved, drafted, entries }: CronContext): CronJobStore {
  const { value: jobs = [], problem } = readLocalCronJobs(drafted);
  return {
    route: "file",
    problem,
    jobs: markPendingJobs(readLocalCronJobs(saved).value ?? [], jobs),
    edit(id, fields) {
      const created = { id: randomUUID(), nowMs: Date.now() };
      return { entries, changes: buildCronFileChanges(drafted, getJobById(id, jobs), fields, created) };
    },
  };
}

/** Returns the id of the job that a pending change targets. A pending new job is identified by a hash of `params`. */
function getTargetJobId({ params }: GatewayChange): string {
  return getStringAtPath(params, ["id"]) ?? `draft-${computeSha256(JSON.stringify(params)).slice(0, 12)}`;
}

export function removePendingJobChange(entries: DraftEntry[], id: string | undefined): DraftEntry[] {
  return entries.filter(({ change }) => change.kind !== "gateway" || getTargetJobId(change) !== id);
}

function createGatewayStore(
  { drafted, entries }: CronContext,
  result: ReadResult<CronJob[]>,
  route: CronJobListing["route"],
): CronJobStore {
  const { value: storedJobs = [], problem } = result;
  const planned = new Map(storedJobs.map((job) => [job.id, job]));
  for (const { change } of entries) {
    if (change.kind !== "gateway") continue;
    const id = getTargetJobId(change);
    const job = planned.get(id);
    if (change.method === "cron.add") planned.set(id, parseCronJob({ ...change.params, id }));
    if (change.method === "cron.remove") planned.delete(id);
    if (change.method === "cron.update" && job)
      planned.set(id, parseCronJob(applyCronJobPatch(job.stored, getObjectAtPath(change.params, ["patch"]))));
  }
  return {
    route,
    problem,
    jobs: markPendingJobs(storedJobs, [...planned.values()]),
    edit(id, fields) {
      if (route !== "gateway") throw new UserError(NEEDS_GATEWAY);
      // A job has at most one pending change, which is recomputed from the gateway's record on each edit.
      const job = getJobById(id, [...planned.values(), ...storedJobs]);
      const completeFields: JsonObject | undefined = fields && {
        ...(job && { enabled: job.enabled, ...convertFormToCronRecord(convertCronJobToForm(job)) }),
        ...fields,
      };
      if (completeFields?.sessionTarget === "main") delete completeFields.delivery;
      const change = buildCronGatewayChange(
        drafted,
        storedJobs.find((item) => item.id === id),
        completeFields,
      );
      return { entries: removePendingJobChange(entries, id), changes: change ? [change] : [] };
    },
  };
}

function getJobById(id: string | undefined, jobs: CronJob[]): CronJob | undefined {
  const found = jobs.find((job) => job.id === id);
  if (id !== undefined && !found)
    throw new UserError({ en: "This job no longer exists.", zh: "这个任务已经不存在了。" });
  return found;
}

function markPendingJobs(before: CronJob[], after: CronJob[]): ListedCronJob[] {
  const previousJobs = new Map(before.map((job) => [job.id, job]));
  const remaining = new Set(after.map(({ id }) => id));
  const getPendingState = (job: CronJob) => {
    const previousJob = previousJobs.get(job.id);
    if (!previousJob) return "added";
    return isSameValue(previousJob.stored, job.stored) ? undefined : "changed";
  };
  return [
    ...after.map((job): ListedCronJob => ({ ...job, pending: getPendingState(job) })),
    ...before.filter(({ id }) => !remaining.has(id)).map((job): ListedCronJob => ({ ...job, pending: "removed" })),
  ];
}

const REMOTE_JOBS = {
  en: "This installation uses a remote gateway, so its jobs are not on this machine.",
  zh: "这个安装使用远程网关，定时任务不在本机。",
};

export const NEEDS_GATEWAY = {
  en: "This can be changed only through a running gateway, with `openclaw` on PATH.",
  zh: "此项只能通过运行中的网关修改，并且 PATH 中要有 openclaw。",
};
