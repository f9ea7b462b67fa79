import { Cron } from "croner";
import { parseDuration } from "@/lib/formats/duration";
import { getObjectAtPath, getStringAtPath, type JsonObject } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { MAX_SCHEDULE_AHEAD_MS } from "@/lib/openclaw/triggers";
import { normalizeAgentId } from "@/lib/resolve/agents";
import { getSystemAgentId } from "@/lib/resolve/agents/system-agent";
import type { CronJob } from "@/lib/resolve/cron/jobs";
import { parseSchedule, parseTimestamp, validateSchedule, type Schedule } from "@/lib/resolve/cron/schedule";
import { getLocalTimeZone, isTimeZone } from "@/lib/resolve/time-zone";

type CronJobField =
  | "name"
  | "agentId"
  | "kind"
  | "expr"
  | "every"
  | "at"
  | "tz"
  | "session"
  | "sessionName"
  | "message"
  | "delivery"
  | "channel"
  | "to";

/** The form values of a cron job. `at` is a local time in the time zone `tz`. */
export type CronJobForm = Record<CronJobField, string>;

export function createEmptyCronJobForm(agentId: string): CronJobForm {
  const schedule = { kind: "cron", expr: "0 9 * * *", every: "1h", at: "", tz: getLocalTimeZone() };
  const delivery = { delivery: "announce", channel: "", to: "" };
  return { name: "", agentId, ...schedule, session: "isolated", sessionName: "", message: "", ...delivery };
}

/**
 * Whether the form can represent the cron job. False for jobs that run a command or script, are triggered by a process,
 * or are managed by the gateway.
 */
export function isEditableInForm({ payloadKind, schedule, declarationKey }: CronJob): boolean {
  const isProcessTriggered = schedule.kind === "on-exit" || schedule.kind === "stream";
  return /^(agentTurn|systemEvent)$/i.test(payloadKind) && !isProcessTriggered && !declarationKey;
}

export function convertCronJobToForm({
  name,
  agentId = "",
  schedule,
  sessionTarget,
  message,
  stored,
}: CronJob): CronJobForm {
  const [session = "", ...sessionName] = sessionTarget.split(":");
  const delivery = getStringAtPath(stored, ["delivery", "mode"]) ?? "announce";
  return {
    ...createEmptyCronJobForm(agentId),
    ...getScheduleFields(schedule),
    name,
    session,
    sessionName: sessionName.join(":"),
    message,
    delivery,
    channel: getStringAtPath(stored, ["delivery", "channel"])?.replace(/^last$/, "") ?? "",
    // A webhook URL often contains a token, so the form neither shows nor edits it.
    to: delivery === "webhook" ? "" : (getStringAtPath(stored, ["delivery", "to"]) ?? ""),
  };
}

function getScheduleFields(schedule: Schedule): Partial<CronJobForm> {
  if (schedule.kind === "cron") return { kind: "cron", expr: schedule.expr, tz: schedule.tz ?? "" };
  if (schedule.kind === "every") {
    const unit =
      ["d", "h", "m", "s"].find((candidate) => schedule.everyMs % parseDuration(`1${candidate}`)! === 0) ?? "ms";
    return { kind: "every", every: `${schedule.everyMs / parseDuration(`1${unit}`)! || 0}${unit}` };
  }
  if (schedule.kind !== "at") return { expr: "" };
  // The sv-SE locale formats dates in ISO order.
  const localTime = validateSchedule(schedule) ? "" : new Date(parseTimestamp(schedule.at)).toLocaleString("sv-SE");
  return { kind: "at", at: localTime.slice(0, 16).replace(" ", "T") };
}

export function getFormSchedule({ kind, expr, every, at, tz }: CronJobForm): Schedule {
  if (kind === "every") return { kind, everyMs: parseDuration(every, "m") ?? 0 };
  if (kind !== "at") return { kind: "cron", expr: expr.trim(), ...(tz.trim() && { tz: tz.trim() }) };
  try {
    return { kind, at: new Cron(at, { timezone: tz.trim() || undefined }).getOnce()!.toISOString() };
  } catch {
    return { kind, at: "" };
  }
}

/** Returns an error message for each field of `form` that OpenClaw would reject. */
export function validateCronJobForm(
  installation: Installation,
  form: CronJobForm,
  nowMs = Date.now(),
): Partial<Record<keyof CronJobForm, LocalizedText>> {
  const problems: Partial<Record<keyof CronJobForm, LocalizedText>> = {};
  for (const field of ["name", "message", ...(form.session === "session" ? (["sessionName"] as const) : [])] as const) {
    if (!form[field].trim()) problems[field] = { en: "This cannot be empty.", zh: "此项不能为空。" };
  }
  const schedule = getFormSchedule(form);
  const isZoneInvalid = form.kind !== "every" && form.tz.trim() && !isTimeZone(form.tz.trim());
  if (isZoneInvalid) problems.tz = validateSchedule({ kind: "cron", tz: form.tz })!.message;
  else if (schedule.kind === "cron" && validateSchedule(schedule)) problems.expr = validateSchedule(schedule)!.message;
  else if (schedule.kind === "every" && validateSchedule(schedule)) {
    problems.every = { en: "Write an interval such as 45m, 2h or 1d.", zh: "请填写 45m、2h、1d 这样的间隔。" };
  } else if (
    schedule.kind === "at" &&
    !(parseTimestamp(schedule.at) > nowMs && parseTimestamp(schedule.at) < nowMs + MAX_SCHEDULE_AHEAD_MS)
  ) {
    problems.at = { en: "Pick a time in the next ten years.", zh: "请选择未来十年之内的时间。" };
  }
  if (form.session === "main" && form.agentId && normalizeAgentId(form.agentId) !== getSystemAgentId(installation)) {
    problems.session = {
      en: "Only the default agent's jobs may use the main session. Choose a fresh session.",
      zh: "只有默认 agent 的任务才能使用主会话，请改用独立会话。",
    };
  }
  return problems;
}

/**
 * Returns the fields of a cron job record that `form` controls. For the main session, the message is a system event and
 * has no `delivery`.
 */
export function convertFormToCronRecord(form: CronJobForm): JsonObject {
  const isMainSession = form.session === "main";
  const [channel, to] = [form.channel.trim(), form.to.trim()];
  const address = form.delivery === "announce" && { ...(channel && { channel }), ...(to && { to }) };
  return {
    name: form.name.trim(),
    ...(form.agentId && { agentId: form.agentId }),
    schedule: getFormSchedule(form),
    sessionTarget: form.session === "session" ? `session:${form.sessionName.trim()}` : form.session,
    payload: isMainSession ? { kind: "systemEvent", text: form.message } : { kind: "agentTurn", message: form.message },
    ...(!isMainSession && { delivery: { mode: form.delivery, ...address } }),
  };
}

/** Returns the `cron.update` patch that updates `job` to `newRecord`. Unchanged fields are omitted. */
export function createCronJobPatch(job: CronJob, newRecord: JsonObject): JsonObject {
  const current: JsonObject = { ...convertFormToCronRecord(convertCronJobToForm(job)), enabled: job.enabled };
  const changedEntries = Object.entries(newRecord).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(current[key]),
  );
  const patch = Object.fromEntries(changedEntries);
  // Preserve an interval's `anchorMs` and a cron schedule's `staggerMs`, which the form does not edit.
  const { anchorMs, staggerMs } = getObjectAtPath(job.stored, ["schedule"]);
  if (patch.schedule && parseSchedule(patch.schedule).kind === job.schedule.kind) {
    patch.schedule = {
      ...patch.schedule,
      ...(anchorMs !== undefined && { anchorMs }),
      ...(staggerMs !== undefined && { staggerMs }),
    };
  }
  if (getStringAtPath(patch, ["delivery", "mode"]) === "announce") {
    const presentKeys = ["channel", "to"].filter((key) => getStringAtPath(current, ["delivery", key]));
    patch.delivery = {
      ...Object.fromEntries(presentKeys.map((key) => [key, null])),
      ...getObjectAtPath(patch, ["delivery"]),
    };
  }
  if (patch.name && job.stored.displayName) patch.displayName = patch.name;
  return patch;
}
