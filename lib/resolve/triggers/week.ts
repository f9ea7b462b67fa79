import { LRUCache } from "lru-cache";
import { createVerbatimText, type LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getLocalTimeZone, isTimeZone } from "@/lib/resolve/time-zone";
import { getEffectiveSchedule, isSchedulerEnabled, type CronJob } from "../cron/jobs";
import { createNextRunFinder, type Schedule } from "../cron/schedule";
import { createActiveHoursPredicate, getHeartbeatStatus } from "./heartbeat";

export interface WeekScheduleRow {
  label: LocalizedText;
  /** Undefined for the heartbeat row. */
  jobId?: string;
  /**
   * The time ranges of the runs. Runs at most an hour apart form one range, and a single run has `startMs` equal to
   * `endMs`.
   */
  stretches: { startMs: number; endMs: number }[];
}

export interface WeekSchedule {
  timeZone: string;
  nowMs: number;
  /** The timestamps of eight consecutive midnights, beginning with the start of today. */
  midnights: number[];
  rows: WeekScheduleRow[];
  /** Whether the cron jobs could be read. If they could not, `rows` is incomplete. */
  areJobsKnown: boolean;
}

const HOUR_MS = 3_600_000;
const HALF_HOUR_MS = HOUR_MS / 2;

/**
 * Returns the runs of the coming week: the heartbeat of `agentId` first, then each enabled cron job, ordered by next
 * run.
 */
export function getWeekSchedule(
  installation: Installation,
  agentId: string,
  jobs: readonly CronJob[] | undefined,
  nowMs = Date.now(),
  timeZone = getCommonTimeZone(jobs ?? []),
): WeekSchedule {
  const findNextMidnight = createNextRunFinder({ kind: "cron", expr: "0 0 * * *", tz: timeZone });
  const midnights = [findNextMidnight(findNextMidnight(nowMs)! - 26 * HOUR_MS)!];
  while (midnights.length < 8) midnights.push(findNextMidnight(midnights.at(-1)!)!);
  const getRanges = (findNextRun: ReturnType<typeof createNextRunFinder>) =>
    collectRunRanges(nowMs, midnights[7]!, findNextRun);

  const rows: WeekScheduleRow[] = (jobs ?? [])
    .filter(({ enabled, payloadKind }) => enabled && payloadKind !== "heartbeat" && isSchedulerEnabled(installation))
    .map((job) => ({ ...job, schedule: getEffectiveSchedule(installation, job, nowMs) }))
    .map(({ id, name, schedule }) => ({
      label: createVerbatimText(name),
      jobId: id,
      stretches:
        schedule.kind === "cron" ? getCronRanges(schedule, midnights, nowMs) : getRanges(createNextRunFinder(schedule)),
    }))
    .filter(({ stretches }) => stretches.length > 0)
    .sort((a, b) => a.stretches[0]!.startMs - b.stretches[0]!.startMs);

  const { runs, activeHours } = getHeartbeatStatus(installation, agentId);
  if (runs) {
    // The gateway chooses the exact heartbeat times, so the row shows the active hours instead.
    const isActive = activeHours ? createActiveHoursPredicate(activeHours) : () => true;
    const findNextActiveTime = (ms: number) => {
      let next = (Math.floor(ms / HALF_HOUR_MS) + 1) * HALF_HOUR_MS;
      while (next < midnights[7]! && !isActive(next)) next += HALF_HOUR_MS;
      return next;
    };
    rows.unshift({ label: { en: "Heartbeat", zh: "心跳" }, stretches: getRanges(findNextActiveTime) });
  }
  return { timeZone, nowMs, midnights, rows, areJobsKnown: jobs !== undefined };
}

// Cached because computing runs in a named time zone is slow and the page re-renders after every edit.
const rangeCache = new LRUCache<string, WeekScheduleRow["stretches"]>({ max: 500 });

function getCronRanges(schedule: Schedule, midnights: number[], nowMs: number): WeekScheduleRow["stretches"] {
  const key = JSON.stringify([schedule, midnights[0]]);
  const weekRanges =
    rangeCache.get(key) ?? collectRunRanges(midnights[0]! - 1, midnights[7]!, createNextRunFinder(schedule));
  rangeCache.set(key, weekRanges);
  return weekRanges
    .filter(({ endMs }) => endMs > nowMs)
    .map(({ startMs, endMs }) => ({ startMs: Math.max(startMs, nowMs), endMs }));
}

/**
 * Returns the time zone that all cron schedules share, so that a Monday job appears on Monday. Falls back to this
 * machine's zone.
 */
function getCommonTimeZone(jobs: readonly CronJob[]): string {
  const [zone, secondZone] = new Set(jobs.flatMap(({ schedule }) => (schedule.kind === "cron" && schedule.tz) || []));
  return zone && !secondZone && isTimeZone(zone) ? zone : getLocalTimeZone();
}

/** Advances in half-hour steps within a range, so that the cost does not grow with a cron job's frequency. */
function collectRunRanges(fromMs: number, untilMs: number, findNextRun: ReturnType<typeof createNextRunFinder>) {
  const ranges: WeekScheduleRow["stretches"] = [];
  for (let run = findNextRun(fromMs); run !== undefined && run < untilMs;) {
    const lastRange = ranges.at(-1);
    if (lastRange && run - lastRange.endMs <= HOUR_MS) lastRange.endMs = run;
    else ranges.push({ startMs: run, endMs: run });
    const laterRun = findNextRun(run + HALF_HOUR_MS);
    run = laterRun !== undefined && laterRun - run <= HOUR_MS ? laterRun : findNextRun(run);
  }
  return ranges;
}
