import { describeRule, OLDEST_VERSION } from "@/tests/support/rule-cases";

const JOB = {
  id: "bins",
  schedule: { kind: "cron", expr: "0 19 * * 2" },
  sessionTarget: "main",
  payload: { kind: "systemEvent", text: "Bins" },
};
const createCronJobsSetup = (...overrides: object[]) => ({
  files: { "cron/jobs.json": { version: 1, jobs: overrides.map((override) => ({ ...JOB, ...override })) } },
  version: OLDEST_VERSION,
});
const INVALID_MONTH_JOB = { id: "boiler", enabled: false, schedule: { kind: "cron", expr: "0 9 1 14 *" } };

describeRule("bad-schedule", {
  "invalid month in a disabled job": [
    createCronJobsSetup({}, INVALID_MONTH_JOB),
    'error jobs[1].schedule.expr [invalidSchedule] "boiler" will fail when it is switched on',
  ],
  "unknown time zone": [
    createCronJobsSetup({ schedule: { ...JOB.schedule, tz: "Asia/Beijing" } }),
    'error jobs[0].schedule.tz [invalidSchedule] "bins" will never run',
  ],
  "jobs file in a release that ignores it": [{ ...createCronJobsSetup(INVALID_MONTH_JOB), version: "2026.9.6" }],
});

describeRule("unreadable-jobs", {
  "full-width comma": [
    { files: { "cron/jobs.json": '{\n"version": 1，"jobs": [] }' }, version: OLDEST_VERSION },
    'error cron/jobs.json:2 [unreadable] "，" is a full-width character',
  ],
});

describeRule("misdirected-job", {
  "agentId in a different letter case": [createCronJobsSetup({ agentId: "Main" })],
  "unknown agentId": [
    createCronJobsSetup({ agentId: "scout" }),
    'warning jobs[0].agentId [unknownAgent] no agent "scout"',
  ],
  "unknown sessionTarget": [
    createCronJobsSetup({ sessionTarget: "last" }),
    'warning jobs[0].sessionTarget [unknownSessionTarget] no session target "last"',
  ],
  "systemEvent payload in an isolated session": [
    createCronJobsSetup({ sessionTarget: "isolated" }),
    "warning jobs[0].sessionTarget [payloadMismatch] takes a systemEvent payload",
  ],
  "unknown provider and account": [
    {
      ...createCronJobsSetup({
        sessionTarget: "isolated",
        payload: { kind: "agentTurn", message: "Hi", model: "spare/small" },
        delivery: { channel: "telegram", accountId: "ops" },
      }),
      config: { channels: { telegram: {} } },
    },
    'warning jobs[0].payload.model [unknownProvider] provider "spare"',
    'warning jobs[0].delivery.accountId [unknownAccount] no account "ops"',
  ],
  "duplicate job id": [createCronJobsSetup({}, {}), "warning jobs[1].id [duplicateId] same id"],
});

describeRule("scheduler-off", {
  "one enabled job": [
    { ...createCronJobsSetup({}), config: { cron: { enabled: false } } },
    "warning cron.enabled [schedulerDisabled] 1 enabled job",
  ],
  "no enabled jobs": [{ ...createCronJobsSetup({ enabled: false }), config: { cron: { enabled: false } } }],
});

const createHeartbeatSetup = (settings: object, list?: object[]) => ({
  config: { agents: { defaults: { heartbeat: settings }, list } },
  version: OLDEST_VERSION,
});

describeRule("silent-heartbeat", {
  "empty activeHours range": [
    createHeartbeatSetup({ activeHours: { start: "08:00", end: "08:00" } }),
    "warning agents.defaults.heartbeat [neverRuns] main gets no heartbeat",
  ],
  "another agent has its own heartbeat": [
    createHeartbeatSetup({ every: "1h" }, [{ id: "main" }, { id: "ops", heartbeat: { every: "5m" } }]),
    "warning agents.defaults.heartbeat [neverRuns] main gets no heartbeat",
  ],
  "agentId is not a string": [
    createHeartbeatSetup({ activeHours: { start: "08:00", end: "08:00" }, agentId: { toString: 1 } }),
  ],
  "interval is zero": [createHeartbeatSetup({ every: "0m" })],
  "valid interval": [createHeartbeatSetup({ every: "1h" })],
});

const createHooksSetup = (internal: object) => ({
  config: { hooks: { internal } },
  files: { "workspace/BOOT.md": "Say hello." },
});
const MEMORY_HOOK = { entries: { "session-memory": { enabled: true } } };

describeRule("boot-never-runs", {
  "internal hooks are disabled": [
    createHooksSetup({}),
    "warning workspace/BOOT.md:1 [hookDisabled] hooks.internal.enabled",
  ],
  "boot-md missing from the hook entries": [
    createHooksSetup({ enabled: true, ...MEMORY_HOOK }),
    "warning workspace/BOOT.md:1 [hookDisabled] is an allowlist",
  ],
  "release in which the entries are not an allowlist": [
    { ...createHooksSetup({ enabled: true, ...MEMORY_HOOK }), version: OLDEST_VERSION },
  ],
  "boot-md is explicitly disabled": [createHooksSetup({ entries: { "boot-md": { enabled: false } } })],
});

describeRule("idle-hook", {
  "hooks.internal.enabled is unset": [
    { ...createHooksSetup(MEMORY_HOOK), version: OLDEST_VERSION },
    "warning hooks.internal.entries.session-memory.enabled [hooksDisabled] session-memory hook",
  ],
  "release that needs only the entry": [createHooksSetup(MEMORY_HOOK)],
});

describeRule("misspelt-hook", {
  "underscore instead of a hyphen": [
    createHooksSetup({ entries: { boot_md: { enabled: true } } }),
    'warning hooks.internal.entries.boot_md [unknownHook] Did you mean "boot-md"?',
  ],
  "unknown hook without a close match": [
    createHooksSetup({ entries: { "notify-team": { enabled: true }, ...MEMORY_HOOK.entries } }),
  ],
});
