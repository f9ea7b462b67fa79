import { expect, test } from "vitest";
import { createTestInstallation } from "@/tests/support/installation";
import { getNextRunMs, parseCronJob } from "../cron/jobs";
import { getWeekSchedule } from "./week";

const NOW = Date.parse("2027-03-26T12:00Z");
const ZONE = "Europe/Berlin";
const createJob = (name: string, expr: string, enabled = true) =>
  parseCronJob({ id: name, enabled, schedule: { kind: "cron", expr, tz: ZONE } });
const getWeek = (config: object, ...jobs: ReturnType<typeof createJob>[]) =>
  getWeekSchedule(
    createTestInstallation({ "openclaw.json": config }, { version: "2026.3.28" }),
    "main",
    jobs,
    NOW,
    ZONE,
  );
const createHeartbeatConfig = (settings: object) => ({ agents: { defaults: { heartbeat: settings } } });

test("computes midnights in the time zone across a daylight saving transition", () => {
  const { midnights } = getWeek({});
  expect(midnights[0]).toBe(Date.parse("2027-03-25T23:00Z"));
  expect(midnights.slice(1).map((ms, day) => (ms - midnights[day]!) / 3_600_000)).toEqual([24, 24, 23, 24, 24, 24, 24]);
});

test("merges frequent runs into one range and omits cron jobs that will not run", () => {
  const jobs = [
    createJob("daily", "0 9 * * *"),
    createJob("busy", "* * * * * *"),
    createJob("paused", "0 9 * * *", false),
    createJob("broken", "x"),
  ];
  const { rows } = getWeek(createHeartbeatConfig({ every: "0m" }), ...jobs);
  expect(rows.map(({ jobId, stretches }) => [jobId, stretches.length])).toEqual([
    ["busy", 1],
    ["daily", 6],
  ]);
  expect(getWeek({ ...createHeartbeatConfig({ every: "0m" }), cron: { enabled: false } }, ...jobs).rows).toEqual([]);
});

test("limits the heartbeat row to the active hours", () => {
  const [row] = getWeek(createHeartbeatConfig({ activeHours: { start: "08:00", end: "20:00", timezone: ZONE } })).rows;
  expect(row!.stretches).toHaveLength(7);
  expect(row!.stretches[1]!.startMs).toBe(Date.parse("2027-03-27T07:00Z"));
});

test("distinguishes jobs that could not be read from an empty list", () => {
  const installation = createTestInstallation({});
  expect([undefined, []].map((jobs) => getWeekSchedule(installation, "main", jobs, NOW).areJobsKnown)).toEqual([
    false,
    true,
  ]);
});

const HOUR = 3_600_000;

test.each([
  ["counts from the last run", "2026.3.28", -10, -1, 5],
  ["returns to the anchor when the last run is overdue", "2026.3.28", -10, -7, 2],
  ["counts from a run before the anchor", "2026.7.35", 2, -1, 5],
  ["disregards a run before the anchor", "2026.9.6", 2, -1, 2],
])("a 6-hour interval %s on %s", (_, version, anchorHours, lastRunHours, expectedHours) => {
  const installation = createTestInstallation({}, { version });
  const interval = parseCronJob({
    id: "a",
    schedule: { kind: "every", everyMs: 6 * HOUR, anchorMs: NOW + anchorHours * HOUR },
    state: { lastRunAtMs: NOW + lastRunHours * HOUR },
  });
  const { stretches } = getWeekSchedule(installation, "main", [interval], NOW, ZONE).rows.at(-1)!;
  const expectedMs = NOW + expectedHours * HOUR;
  expect(getNextRunMs(installation, interval, NOW)).toBe(expectedMs);
  expect(stretches.slice(0, 2).map(({ startMs }) => startMs)).toEqual([expectedMs, expectedMs + 6 * HOUR]);
});

test("a job has no next run while cron.enabled is false", () => {
  const installation = createTestInstallation({ "openclaw.json": { cron: { enabled: false } } });
  expect(getNextRunMs(installation, createJob("a", "0 9 * * *"), NOW)).toBeUndefined();
});
