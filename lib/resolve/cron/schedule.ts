import { Cron } from "croner";
import { getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { isTimeZone } from "@/lib/resolve/time-zone";

export type Schedule =
  | { kind: "cron"; expr: string; tz?: string }
  | { kind: "every"; everyMs: number; anchorMs?: number }
  | { kind: "at"; at: string }
  /** Triggered by a process's exit or output instead of by time. */
  | { kind: "on-exit" | "stream" }
  | { kind: "unknown" };

/** Parses a schedule, including the legacy forms that OpenClaw converts at load time. */
export function parseSchedule(rawSchedule: unknown): Schedule {
  if (typeof rawSchedule === "string") return { kind: "cron", expr: rawSchedule.trim() };
  const readString = (key: string) => getStringAtPath(rawSchedule, [key])?.trim() || undefined;
  const readNumber = (key: string) => {
    const value = getValueAtPath(rawSchedule, [key]);
    return typeof value === "number" || typeof value === "string" ? Number(value) : undefined;
  };
  const at = readString("at") ?? readString("atMs") ?? readNumber("atMs")?.toString();
  const kind = readString("kind") ?? (at && "at");
  if (kind === "cron") return { kind, expr: readString("expr") ?? readString("cron") ?? "", tz: readString("tz") };
  if (kind === "every")
    return { kind, everyMs: Math.floor(readNumber("everyMs") ?? NaN), anchorMs: readNumber("anchorMs") };
  if (kind === "at") return { kind, at: at ?? "" };
  return kind === "on-exit" || kind === "stream" ? { kind } : { kind: "unknown" };
}

/** Parses `at` to epoch milliseconds, treating a time without an offset as UTC. Returns NaN when `at` is invalid. */
export function parseTimestamp(at: string): number {
  if (/^\d+$/.test(at)) return new Date(Number(at)).getTime();
  return Date.parse(/^\d{4}-\d\d-\d\dT[\d:.]+$/.test(at) ? `${at}Z` : at);
}

/** Validates a raw or parsed schedule. Returns the invalid key and a message when the schedule can never run. */
export function validateSchedule(rawSchedule: unknown): { key: string; message: LocalizedText } | undefined {
  const schedule = parseSchedule(rawSchedule);
  const createError = (key: string, en: string, zh: string) => ({ key, message: { en, zh } });
  if (schedule.kind === "unknown") {
    return createError(
      "kind",
      'A schedule needs the kind "cron", "every" or "at".',
      "计划的 kind 必须是 cron、every 或 at。",
    );
  }
  if (schedule.kind === "every" && !(schedule.everyMs >= 1 && Number.isFinite(schedule.everyMs))) {
    return createError("everyMs", "The interval must be longer than zero.", "间隔必须大于零。");
  }
  if (schedule.kind === "at" && Number.isNaN(parseTimestamp(schedule.at))) {
    const example = "2027-03-01T09:00:00+08:00";
    return createError(
      "at",
      `"${schedule.at}" is not a time such as ${example}.`,
      `“${schedule.at}”不是有效时间，应形如 ${example}。`,
    );
  }
  if (schedule.kind !== "cron") return undefined;
  const { expr, tz } = schedule;
  if (tz && !isTimeZone(tz)) {
    return createError(
      "tz",
      `"${tz}" is not a time zone. Use a name such as Europe/Berlin.`,
      `“${tz}”不是有效时区，请使用 Asia/Shanghai 这样的名称。`,
    );
  }
  const message = validateExpression(expr);
  return message && { key: "expr", message };
}

export function getScheduleErrorMessage(schedule: unknown): LocalizedText | undefined {
  return validateSchedule(schedule)?.message;
}

function validateExpression(expr: string): LocalizedText | undefined {
  try {
    if (new Cron(expr).nextRun()) return undefined;
    return { en: `"${expr}" names a date that never comes.`, zh: `“${expr}”指定的日期永远不会到来。` };
  } catch {
    const cause = describeExpressionError(expr);
    return {
      en: `"${expr}" is not a cron expression. ${cause.en}`,
      zh: `“${expr}”不是有效的 cron 表达式。${cause.zh}`,
    };
  }
}

const CRON_FIELD_LABELS: LocalizedText[] = [
  { en: "minute (0–59)", zh: "分钟（0–59）" },
  { en: "hour (0–23)", zh: "小时（0–23）" },
  { en: "day (1–31)", zh: "日期（1–31）" },
  { en: "month (1–12)", zh: "月份（1–12）" },
  { en: "weekday (0–7)", zh: "星期（0–7）" },
];

function describeExpressionError(expr: string): LocalizedText {
  if (/[\uFF01-\uFF5E、]/.test(expr))
    return { en: "It has full-width characters.", zh: "其中含有全角字符，请改为半角。" };
  const parts = expr.split(/\s+/);
  const isFieldInvalid = (_: string, index: number) => {
    try {
      return !new Cron(parts.map((part, partIndex) => (partIndex === index ? part : "*")).join(" "));
    } catch {
      return true;
    }
  };
  const index = parts.length === CRON_FIELD_LABELS.length ? parts.findIndex(isFieldInvalid) : -1;
  const field = CRON_FIELD_LABELS[index];
  return field
    ? { en: `"${parts[index]}" does not fit the ${field.en}.`, zh: `“${parts[index]}”不能用作${field.zh}。` }
    : { en: "Write five fields: minute, hour, day, month, weekday.", zh: "应有五段，依次是分、时、日、月、星期。" };
}

/**
 * Returns a function that finds the first run after `afterMs`. A cron schedule without `tz` uses this machine's time
 * zone.
 */
export function createNextRunFinder(schedule: Schedule): (afterMs: number) => number | undefined {
  if (validateSchedule(schedule)) return () => undefined;
  switch (schedule.kind) {
    case "cron": {
      const cron = new Cron(schedule.expr, { timezone: schedule.tz });
      return (afterMs) => cron.nextRun(new Date(afterMs))?.getTime();
    }
    case "every":
      return (afterMs) => {
        const anchor = Number.isFinite(schedule.anchorMs) ? schedule.anchorMs! : afterMs;
        const steps = Math.max(0, Math.floor((afterMs - anchor) / schedule.everyMs) + 1);
        return new Date(anchor + steps * schedule.everyMs).getTime() || undefined;
      };
    case "at":
      return (afterMs) => (parseTimestamp(schedule.at) > afterMs ? parseTimestamp(schedule.at) : undefined);
    default:
      return () => undefined;
  }
}

export function getNextRuns(schedule: Schedule, afterMs: number, count: number): number[] {
  const findNextRun = createNextRunFinder(schedule);
  const runs: number[] = [];
  for (let run = findNextRun(afterMs); run !== undefined; run = runs.length < count ? findNextRun(run) : undefined)
    runs.push(run);
  return runs;
}
