import type { Change, GatewayChange } from "@/lib/formats/change";
import {
  getArrayAtPath,
  getObjectAtPath,
  getValueAtPath,
  isObject,
  type JsonObject,
  type JsonPath,
} from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";
import { parseJson5 } from "@/lib/formats/json5/parse";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getCronJobsFile, getFileCronJobs, parseCronJob, type CronJob } from "@/lib/resolve/cron/jobs";
import { convertCronJobToForm, convertFormToCronRecord, createCronJobPatch } from "./cron-job-form";

/** Returns `stored` as the gateway would save it after `cron.update` with `patch`. */
export function applyCronJobPatch(stored: JsonObject, patch: JsonObject): JsonObject {
  const record = { ...stored, ...patch };
  for (const [key, kind] of [
    ["payload", "kind"],
    ["delivery", undefined],
  ] as const) {
    const shouldMerge =
      isObject(patch[key]) && (!kind || getValueAtPath(patch, [key, kind]) === getValueAtPath(stored, [key, kind]));
    const entries = Object.entries({ ...getObjectAtPath(stored, [key]), ...getObjectAtPath(patch, [key]) });
    if (shouldMerge) record[key] = Object.fromEntries(entries.filter(([, value]) => value !== null));
  }
  if (patch.sessionTarget === "main" && getValueAtPath(record, ["delivery", "mode"]) !== "webhook")
    delete record.delivery;
  return record;
}

const NEW_JOB_DEFAULTS = { enabled: true, wakeMode: "now" };

/**
 * Builds the jobs.json changes that update `job` to `newRecord`. An undefined `job` adds a cron job, and an undefined
 * `newRecord` removes `job`.
 */
export function buildCronFileChanges(
  installation: Installation,
  job: CronJob | undefined,
  newRecord: JsonObject | undefined,
  newJobMetadata: { id: string; nowMs: number },
): Change[] {
  const file = getCronJobsFile(installation);
  const { jobs, problem } = getFileCronJobs(installation);
  if (problem) throw new UserError(problem.message);
  const createJsonChange = (path: JsonPath, value: unknown): Change =>
    value === undefined ? { kind: "json", file, op: "unset", path } : { kind: "json", file, op: "set", path, value };

  const [path, duplicatePath] = jobs.filter(({ id }) => id === job?.id).map((match) => match.path);
  if (duplicatePath) throw new UserError(DUPLICATE_ID_MESSAGE);
  if (!job || !path) {
    const oneTimeFields = getValueAtPath(newRecord, ["schedule", "kind"]) === "at" && { deleteAfterRun: true };
    const added = {
      id: newJobMetadata.id,
      ...newRecord,
      ...NEW_JOB_DEFAULTS,
      ...oneTimeFields,
      createdAtMs: newJobMetadata.nowMs,
      updatedAtMs: newJobMetadata.nowMs,
      state: {},
    };
    const text = installation.disk.read(file)?.text;
    // Create the file as strict JSON, which the gateway writes and other tools expect.
    if (text === undefined)
      return [
        { kind: "text", file, before: null, after: `${JSON.stringify({ version: 1, jobs: [added] }, null, 2)}\n` },
      ];
    return [createJsonChange(["jobs", getArrayAtPath(parseJson5(text).value, ["jobs"]).length], added)];
  }
  if (!newRecord) return [createJsonChange(path, undefined)];

  const patch = createCronJobPatch(job, newRecord);
  const record = applyCronJobPatch(job.stored, patch);
  const keys = Object.keys({ ...job.stored, ...record }).filter((key) => !isSameValue(job.stored[key], record[key]));
  // Clear the stored `state.nextRunAtMs`, or the gateway would keep the previously computed run time.
  const isStale =
    (patch.schedule || patch.enabled) && getValueAtPath(job.stored, ["state", "nextRunAtMs"]) !== undefined;
  return [
    ...keys.map((key) => createJsonChange([...path, key], record[key])),
    ...(isStale ? [createJsonChange([...path, "state", "nextRunAtMs"], undefined)] : []),
  ];
}

/**
 * Builds the gateway call that adds, updates or removes `job` to match `newRecord`. Returns `undefined` when nothing
 * changes.
 */
export function buildCronGatewayChange(
  installation: Installation,
  job: CronJob | undefined,
  newRecord: JsonObject | undefined,
): GatewayChange | undefined {
  const createCall = (method: string, params: JsonObject, verb: LocalizedText, after?: CronJob): GatewayChange => {
    const { name } = (after ?? job)!;
    const title = { en: `${verb.en} the job "${name}"`, zh: `${verb.zh}定时任务“${name}”` };
    return { kind: "gateway", method, params, title, before: formatSummary(job), after: formatSummary(after) };
  };
  if (!job) {
    const params = { ...NEW_JOB_DEFAULTS, ...newRecord };
    return newRecord && createCall("cron.add", params, { en: "Add", zh: "新建" }, parseCronJob(params));
  }
  if (!newRecord) return createCall("cron.remove", { id: job.id }, { en: "Delete", zh: "删除" });
  const patch = createCronJobPatch(job, newRecord);
  if (Object.keys(patch).length === 0) return undefined;
  const clearsDelivery = Object.values(getObjectAtPath(patch, ["delivery"])).includes(null);
  if (clearsDelivery && !getReleaseFacts(installation.version).cronJobs.canClearDelivery)
    throw new UserError(CANNOT_CLEAR_MESSAGE);
  return createCall(
    "cron.update",
    { id: job.id, patch },
    { en: "Change", zh: "修改" },
    parseCronJob(applyCronJobPatch(job.stored, patch)),
  );
}

function formatSummary(job: CronJob | undefined): string {
  return job
    ? `${JSON.stringify({ enabled: job.enabled, ...convertFormToCronRecord(convertCronJobToForm(job)) }, null, 2)}\n`
    : "";
}

const DUPLICATE_ID_MESSAGE: LocalizedText = {
  en: "Several jobs have this id, or none. Give each its own in the jobs file first.",
  zh: "有多个任务的 id 相同或都没有 id。请先在任务文件里给它们各自的 id。",
};
const CANNOT_CLEAR_MESSAGE: LocalizedText = {
  en: "This version's gateway can replace a job's channel or recipient, but not clear it. Stop the gateway to do that.",
  zh: "此版本的网关只能更换任务的渠道或接收者，不能清空。如需清空，请先停止网关。",
};
