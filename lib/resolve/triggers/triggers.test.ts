import { describe, expect, test } from "vitest";
import { planHookToggle } from "@/lib/changes/hooks";
import { createTestInstallation } from "@/tests/support/installation";
import { formatSchedule } from "../cron/format-schedule";
import { getFileCronJobs } from "../cron/jobs";
import { getNextRuns, parseSchedule, validateSchedule } from "../cron/schedule";
import { getBootStatus } from "./boot";
import { createActiveHoursPredicate, getHeartbeatStatus, hasNoHeartbeatTask } from "./heartbeat";

describe("schedules", () => {
  test.each([
    [{ kind: "cron", expr: "0 9 1 14 *" }, "expr", /"14" does not fit the month/],
    [{ kind: "cron", expr: "0 9 * *" }, "expr", /five fields/],
    [{ kind: "cron", expr: "0 9，18 * * *" }, "expr", /full-width/],
    [{ kind: "cron", expr: "0 9 30 2 *" }, "expr", /never comes/],
    [{ kind: "cron", expr: "0 9 * * *", tz: "Beijing" }, "tz", /not a time zone/],
    [{ kind: "every", everyMs: 0 }, "everyMs", /longer than zero/],
    [{ kind: "at", at: "tomorrow" }, "at", /not a time/],
    [null, "kind", /needs the kind/],
  ])("rejects %j with an error on %s", (schedule, key, message) => {
    expect(validateSchedule(schedule)).toMatchObject({ key, message: { en: expect.stringMatching(message) } });
    expect(getNextRuns(parseSchedule(schedule), 0, 3)).toEqual([]);
  });

  test.each([
    [{ kind: "cron", expr: "0 9 * * *", tz: "Europe/Berlin" }, ["2027-03-27T08:00", "2027-03-28T07:00"]],
    [{ kind: "every", everyMs: 3_600_000, anchorMs: 60_000 }, ["2027-03-27T00:01", "2027-03-27T01:01"]],
    [{ at: "2027-04-01T09:00" }, ["2027-04-01T09:00"]],
    [{ kind: "at", at: "2020-01-01" }, []],
  ])("%j runs at %j", (schedule, runs) => {
    const actualRuns = getNextRuns(parseSchedule(schedule), Date.parse("2027-03-27"), 2);
    expect(actualRuns.map((ms) => new Date(ms).toISOString().slice(0, 16))).toEqual(runs);
  });

  test("formats schedules in English and Chinese", () => {
    expect(formatSchedule({ kind: "cron", expr: "30 8 * * 1-5" }, "UTC")).toEqual({
      en: "At 08:30, Monday through Friday",
      zh: "星期一至星期五 08:30",
    });
    expect(formatSchedule({ kind: "every", everyMs: 5_400_000 }, "UTC")).toEqual({
      en: "Every 90 minutes",
      zh: "每 90 分钟",
    });
  });
});

describe("cron jobs file", () => {
  test("parses legacy field names and skips entries that are not objects", () => {
    const jobs = [null, { jobId: "a", schedule: "0 9 * * *", sessionTarget: "last", payload: { message: "Hi" } }];
    expect(getFileCronJobs(createTestInstallation({ "cron/jobs.json": { jobs } })).jobs).toMatchObject([
      {
        id: "a",
        enabled: true,
        schedule: { expr: "0 9 * * *" },
        sessionTarget: "isolated",
        message: "Hi",
        path: ["jobs", 1],
      },
    ]);
  });

  test.each(["{", "[]", '{"jobs":{}}'])("reports a problem for the content %s", (text) => {
    expect(getFileCronJobs(createTestInstallation({ "cron/jobs.json": text })).problem).toBeDefined();
  });
});

describe("heartbeats", () => {
  test.each([
    ["2026.3.28", { heartbeat: {} }, {}, ["a"]],
    ["2026.7.35", { heartbeat: {} }, {}, ["a", "b"]],
    ["2026.7.35", { heartbeat: {} }, { heartbeat: {} }, ["b"]],
    ["2026.9.6", { heartbeat: { agentId: "B" } }, {}, ["b"]],
    ["2026.9.6", { heartbeat: { every: "0m" } }, {}, []],
  ])("on %s, with defaults %j and settings %j for agent b, runs for %j", (version, defaults, b, expectedAgentIds) => {
    const agents = {
      defaults,
      list: [
        { id: "a", default: true },
        { id: "b", ...b },
      ],
    };
    const installation = createTestInstallation({ "openclaw.json": { agents } }, { version });
    expect(["a", "b"].filter((id) => getHeartbeatStatus(installation, id).runs)).toEqual(expectedAgentIds);
  });

  test("supports active hours that cross midnight", () => {
    const isActive = createActiveHoursPredicate({ start: "22:00", end: "06:00", timeZone: "Asia/Shanghai" });
    const times = ["13:59", "14:00", "16:00", "22:00"].map((time) => Date.parse(`2027-01-01T${time}Z`));
    expect(times.map(isActive)).toEqual([false, true, true, false]);
  });

  test("treats HTML comments as a task only in the oldest release", () => {
    const text = "\uFEFF# Tasks\r\n- [ ]\r\n<!-- none\r\nyet -->\r\n";
    expect(
      ["2026.3.28", "2026.9.6"].map((version) => hasNoHeartbeatTask(createTestInstallation({}, { version }), text)),
    ).toEqual([false, true]);
  });
});

describe("BOOT.md", () => {
  const createInstallation = (version: string, internal: object) =>
    createTestInstallation(
      { "openclaw.json": { hooks: { internal } }, "workspace/BOOT.md": "Say hi", "hooks/mine/HOOK.md": "" },
      { version },
    );
  const getToggleChanges = (version: string, internal: object, isEnabled: boolean) =>
    planHookToggle(createInstallation(version, internal), isEnabled).changes.map(
      (change: any) => `${change.path.slice(2).join(".")}=${change.value}`,
    );

  test("is excluded by another hook's entry only in the latest release", () => {
    const internal = { enabled: true, entries: { "session-memory": { enabled: true } } };
    expect(
      ["2026.7.35", "2026.9.6"].map((version) => getBootStatus(createInstallation(version, internal), "main").runs),
    ).toEqual([true, false]);
  });

  test("sets hooks.internal.enabled only when required and reports the other hooks that this enables", () => {
    expect(getToggleChanges("2026.3.28", {}, true)).toEqual(["enabled=true", "entries.boot-md.enabled=true"]);
    expect(planHookToggle(createInstallation("2026.3.28", {}), true).alsoStarts).toContain("session-memory");
    expect(getToggleChanges("2026.7.35", {}, true)).toEqual(["entries.boot-md.enabled=true"]);
  });

  test("disabling boot-md adds entries for the hooks that the resulting allowlist would exclude", () => {
    expect(getToggleChanges("2026.9.6", { enabled: true }, false)).toEqual(
      expect.arrayContaining(["entries.session-memory.enabled=true", "entries.mine.enabled=true"]),
    );
    expect(getToggleChanges("2026.7.35", { enabled: true }, false)).toEqual(["entries.boot-md.enabled=false"]);
  });
});
