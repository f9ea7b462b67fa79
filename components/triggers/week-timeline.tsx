import { Tooltip } from "@/components/ui/tooltip";
import { LANGUAGE_TAGS, type Translate } from "@/lib/i18n/localized-text";
import type { WeekSchedule, WeekScheduleRow } from "@/lib/resolve/triggers/week";

interface WeekTimelineProps {
  week: WeekSchedule;
  t: Translate;
  /** Maximum number of rows. The remainder is shown as a count. */
  maxRows?: number;
}

const NOTHING_DUE = { en: "Nothing is due this week.", zh: "未来一周没有要运行的任务。" };
const JOBS_UNKNOWN = {
  en: "The scheduled jobs are unavailable here, so their runs are unknown.",
  zh: "这里未能读取定时任务，运行时间未知。",
};

/**
 * Timeline of the next week's runs, with one row per cron job or heartbeat. Uses no client state, so that the exported
 * page can include it.
 */
export function WeekTimeline({
  week: { midnights, rows, nowMs, timeZone, areJobsKnown },
  t,
  maxRows = 40,
}: WeekTimelineProps) {
  const createDateFormat = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(t(LANGUAGE_TAGS), { timeZone, hourCycle: "h23", ...options });
  const weekdayFormat = createDateFormat({ weekday: "short" });
  const dateTimeFormat = createDateFormat({ weekday: "short", hour: "2-digit", minute: "2-digit" });
  const dayStarts = midnights.slice(0, -1);
  const formatPercent = (ms: number) => `${((100 * ms) / (midnights.at(-1)! - midnights[0]!)).toFixed(2)}%`;
  const formatInterval = ({ startMs, endMs }: WeekScheduleRow["stretches"][number]) =>
    dateTimeFormat.formatRange(startMs, endMs);
  const hiddenRowCount = rows.length - maxRows;

  if (rows.length === 0) {
    return <p className="text-sm text-muted">{t(areJobsKnown ? NOTHING_DUE : JOBS_UNKNOWN)}</p>;
  }
  return (
    <figure
      data-testid="week"
      data-layer="4"
      className="grid grid-cols-[fit-content(32%)_1fr] items-center gap-x-3 gap-y-1.5 text-xs"
    >
      <div className="col-start-2 grid grid-cols-7 text-center text-muted" aria-hidden>
        {dayStarts.map((ms, index) => (
          <span key={ms} className="truncate">
            {index === 0 ? t({ en: "Today", zh: "今天" }) : weekdayFormat.format(ms)}
          </span>
        ))}
      </div>
      {rows.slice(0, maxRows).map(({ label, stretches, jobId }, index) => (
        <div key={index} className="contents">
          <span className="truncate">{t(label)}</span>
          <div
            role="img"
            aria-label={stretches.slice(0, 7).map(formatInterval).join("; ")}
            className="relative grid h-5 grid-cols-7 gap-px"
          >
            {dayStarts.map((ms) => (
              <span key={ms} className="bg-sunken first:rounded-l" />
            ))}
            <span className="absolute -inset-y-1 w-px bg-edge" style={{ left: formatPercent(nowMs - midnights[0]!) }} />
            {stretches.map((interval) => (
              <Tooltip
                as="span"
                key={interval.startMs}
                title={formatInterval(interval)}
                className={`absolute min-w-1.5 -translate-x-0.5 rounded-full ${jobId === undefined ? "inset-y-1.5 bg-layer/45" : "inset-y-1 bg-layer"}`}
                style={{
                  left: formatPercent(interval.startMs - midnights[0]!),
                  width: formatPercent(interval.endMs - interval.startMs),
                }}
              />
            ))}
          </div>
        </div>
      ))}
      <figcaption className="col-start-2 flex justify-between gap-3 text-muted">
        <span>
          {hiddenRowCount > 0 && t({ en: `and ${hiddenRowCount} more`, zh: `另有 ${hiddenRowCount} 项` })}
          {!areJobsKnown && t(JOBS_UNKNOWN)}
        </span>
        <span>{t({ en: `Times in ${timeZone}`, zh: `时区：${timeZone}` })}</span>
      </figcaption>
    </figure>
  );
}
