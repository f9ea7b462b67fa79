// Separate from schedule.ts, so that the checks do not import cronstrue.
import cronstrue from "cronstrue";
import "cronstrue/locales/zh_CN.js";
import { formatCount } from "@/lib/i18n/format";
import { LANGUAGE_TAGS } from "@/lib/i18n/localized-text";
import { type Locale } from "@/lib/i18n/localized-text";
import { type LocalizedText } from "@/lib/i18n/localized-text";
import { parseTimestamp, validateSchedule, type Schedule } from "./schedule";

const createLocalizedText = (format: (locale: Locale) => string): LocalizedText => ({
  en: format("en"),
  zh: format("zh"),
});

const UNITS = [
  { ms: 86_400_000, en: "day", zh: "天" },
  { ms: 3_600_000, en: "hour", zh: "小时" },
  { ms: 60_000, en: "minute", zh: "分钟" },
  { ms: 1000, en: "second", zh: "秒" },
];

export function formatInterval(ms: number): LocalizedText {
  const unit = UNITS.find((candidate) => ms % candidate.ms === 0) ?? UNITS.at(-1)!;
  const count = ms / unit.ms;
  return count === 1
    ? { en: `Every ${unit.en}`, zh: `每${unit.zh}` }
    : { en: `Every ${formatCount(count, unit.en)}`, zh: `每 ${count} ${unit.zh}` };
}

export function formatTimestamp(ms: number, timeZone: string): LocalizedText {
  const options = { timeZone, dateStyle: "medium", timeStyle: "short", hourCycle: "h23" } as const;
  return createLocalizedText((locale) => new Date(ms).toLocaleString(LANGUAGE_TAGS[locale], options));
}

/** Describes `schedule` in words. `timeZone` is used to format a one-time run. */
export function formatSchedule(schedule: Schedule, timeZone: string): LocalizedText {
  if (validateSchedule(schedule)) return { en: "Never runs", zh: "不会运行" };
  switch (schedule.kind) {
    case "cron":
      return {
        en: formatCronExpression(schedule.expr, "en"),
        zh: reorderForChinese(formatCronExpression(schedule.expr, "zh_CN")),
      };
    case "every":
      return formatInterval(schedule.everyMs);
    case "at": {
      const { en, zh } = formatTimestamp(parseTimestamp(schedule.at), timeZone);
      return { en: `Once, on ${en}`, zh: `仅一次：${zh}` };
    }
    case "on-exit":
      return { en: "When a command ends", zh: "命令结束时" };
    default:
      return { en: "When a command prints a line", zh: "命令有输出时" };
  }
}

/** Moves the day before the time, because cronstrue's Chinese output keeps the English word order. */
function reorderForChinese(text: string): string {
  return text.replace(/^在 ?(\d\d:\d\d), (?!\d)(.+)$/, "$2 $1").replaceAll(", ", "，");
}

function formatCronExpression(expr: string, locale: "en" | "zh_CN"): string {
  try {
    return cronstrue.toString(expr, {
      locale,
      use24HourTimeFormat: true,
      verbose: true,
    });
  } catch {
    // The scheduler accepts some expressions that cronstrue cannot parse.
    return expr;
  }
}
