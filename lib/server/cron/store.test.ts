import { beforeEach, describe, expect, test, vi } from "vitest";
import {
  convertCronJobToForm,
  convertFormToCronRecord,
  createEmptyCronJobForm,
  validateCronJobForm,
  type CronJobForm,
} from "@/lib/changes/cron-job-form";
import { applyDraft, stageChanges, type DraftEntry } from "@/lib/draft";
import type { JsonObject } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { getGatewayStatus } from "../gateway/status";
import { assertCronFileWritable } from "./guard";
import { openCronJobStore } from "./store";

vi.mock("../gateway/status");

const FILE = `{
  // mine\r
  "version": 1,\r
  "jobs": [\r
    { "id": "a", "name": "Bins", "enabled": true, "schedule": { "kind": "cron", "expr": "0 19 * * 2", "staggerMs": 0 },\r
      "sessionTarget": "isolated", "payload": { "kind": "agentTurn", "message": "Bins", "model": "x/y" },\r
      "delivery": { "mode": "announce", "channel": "telegram", "to": "1" }, "state": { "lastRunAtMs": 5, "nextRunAtMs": 9 } }\r
  ]\r
}`;
const FILE_STORE_RELEASE = { version: "2026.3.28" };
const TEA_JOB = convertFormToCronRecord({ ...createEmptyCronJobForm("main"), name: "Tea", message: "Brew" });

/** Simulates one browser's draft on `saved`. */
function createDraftSession(saved: Installation) {
  let entries: DraftEntry[] = [];
  const drafted = () => applyDraft(saved, entries).installation;
  const open = () =>
    openCronJobStore({
      saved,
      drafted: drafted(),
      entries,
      executable: { command: "openclaw", version: saved.version },
    });
  const edit = async (id: string | undefined, fields: JsonObject | undefined) => {
    const draftUpdate = (await open()).edit(id, fields);
    entries = stageChanges(saved, draftUpdate.entries, draftUpdate.changes);
  };
  return {
    open,
    edit,
    retype: async (fields: Partial<CronJobForm>) =>
      edit("a", convertFormToCronRecord({ ...convertCronJobToForm((await open()).jobs[0]!), ...fields })),
    text: () => drafted().disk.read(`${STATE_DIR}/cron/jobs.json`)?.text,
    calls: () => entries.flatMap(({ change }) => (change.kind === "gateway" ? [[change.method, change.params]] : [])),
    listed: async () => (await open()).jobs.map(({ name, pending }) => `${name} ${pending}`),
  };
}

describe("with the gateway stopped", () => {
  beforeEach(() => void vi.mocked(getGatewayStatus).mockResolvedValue({ state: "stopped" }));

  test("changes only the edited bytes and removes the stale nextRunAtMs", async () => {
    const { retype, text, listed } = createDraftSession(
      createTestInstallation({ "cron/jobs.json": FILE }, FILE_STORE_RELEASE),
    );
    await retype({ expr: "0 20 * * 2", message: "Bins out" });
    expect(text()).toBe(
      FILE.replace("0 19", "0 20").replace('"Bins", "model"', '"Bins out", "model"').replace(', "nextRunAtMs": 9', ""),
    );
    expect(await listed()).toEqual(["Bins changed"]);
  });

  test("creates jobs.json as strict JSON for the first job", async () => {
    const { edit, text } = createDraftSession(createTestInstallation({}, FILE_STORE_RELEASE));
    await edit(undefined, TEA_JOB);
    await edit(undefined, TEA_JOB);
    expect(JSON.parse(text()!)).toMatchObject({ version: 1, jobs: [{ name: "Tea", enabled: true }, { name: "Tea" }] });
  });

  test("rejects an edit when jobs.json has the wrong shape", async () => {
    await expect(
      createDraftSession(createTestInstallation({ "cron/jobs.json": "[]" }, FILE_STORE_RELEASE)).edit(
        undefined,
        TEA_JOB,
      ),
    ).rejects.toThrow(/must be an object/);
  });

  test("rejects edits to the database, and uses jobs.json in a practice copy", async () => {
    await expect(createDraftSession(createTestInstallation({})).edit(undefined, TEA_JOB)).rejects.toThrow(
      /running gateway/,
    );
    expect(
      await createDraftSession(createTestInstallation({ "cron/jobs.json": FILE }, { isPractice: true })).listed(),
    ).toEqual(["Bins undefined"]);
  });
});

describe("with the gateway running", () => {
  beforeEach(() => void vi.mocked(getGatewayStatus).mockResolvedValue({ state: "running" }));
  const createRunningSession = () =>
    createDraftSession(createTestInstallation({ "cron/jobs.json": FILE }, FILE_STORE_RELEASE));

  test("rejects a write to jobs.json", async () => {
    const installation = createTestInstallation({}, FILE_STORE_RELEASE);
    await expect(assertCronFileWritable(installation, [{ file: `${STATE_DIR}/cron/jobs.json` }])).rejects.toThrow(
      /would overwrite/,
    );
    await expect(
      assertCronFileWritable(installation, [{ file: `${STATE_DIR}/openclaw.json` }]),
    ).resolves.toBeUndefined();
  });

  test("combines the edits of one job into one call, and removes the call when they are reverted", async () => {
    const { edit, retype, calls, text } = createRunningSession();
    await edit("a", { enabled: false });
    await expect(retype({ to: "" })).rejects.toThrow(/not clear it/);
    await retype({ to: "2" });
    const delivery = { mode: "announce", channel: "telegram", to: "2" };
    expect([calls(), text()]).toEqual([[["cron.update", { id: "a", patch: { enabled: false, delivery } }]], FILE]);
    await edit("a", { enabled: true });
    await retype({ to: "1" });
    expect(calls()).toEqual([]);
  });

  test("lists a pending new job, which can be disabled and removed", async () => {
    const { edit, open, calls, listed } = createRunningSession();
    await edit(undefined, TEA_JOB);
    await edit("a", undefined);
    expect(await listed()).toEqual(["Tea added", "Bins removed"]);
    await edit((await open()).jobs[0]!.id, { enabled: false });
    expect(calls()).toEqual([
      ["cron.remove", { id: "a" }],
      ["cron.add", { ...TEA_JOB, enabled: false, wakeMode: "now" }],
    ]);
    await edit((await open()).jobs[0]!.id, undefined);
    expect(calls()).toHaveLength(1);
  });
});

test.each([
  ["unknown", ["Bins undefined"]],
  ["remote", []],
] as const)("jobs.json is not written while the gateway's state is %s", async (state, expectedJobs) => {
  vi.mocked(getGatewayStatus).mockResolvedValue({ state });
  const installation = createTestInstallation({ "cron/jobs.json": FILE }, FILE_STORE_RELEASE);
  const { edit, listed } = createDraftSession(installation);
  expect(await listed()).toEqual(expectedJobs);
  await expect(edit(undefined, TEA_JOB)).rejects.toThrow(/running gateway/);
  await expect(assertCronFileWritable(installation, [{ file: `${STATE_DIR}/cron/jobs.json` }])).rejects.toThrow(
    /nothing was saved/,
  );
});

test.each<[Partial<CronJobForm>, string[]]>([
  [{}, []],
  [{ name: " ", expr: "0 9 1 14 *" }, ["name", "expr"]],
  [{ tz: "Beijing" }, ["tz"]],
  [{ kind: "every", every: "often" }, ["every"]],
  [{ kind: "at", at: "2020-01-01T09:00" }, ["at"]],
  [{ kind: "at", at: "2027-06-01T09:00" }, []],
  [{ kind: "at", at: "" }, ["at"]],
  [{ kind: "at", at: "2099-01-01T09:00" }, ["at"]],
  [{ session: "main", agentId: "scout" }, ["session"]],
])("the form with %j has errors in %j", (fields, invalidFields) => {
  const form = { ...createEmptyCronJobForm("main"), name: "Tea", message: "Brew", ...fields };
  const nowMs = Date.parse("2027-01-01T00:00Z");
  expect(Object.keys(validateCronJobForm(createTestInstallation({}), form, nowMs))).toEqual(invalidFields);
});

test("interprets a one-time schedule in its own time zone", () => {
  const form = { ...createEmptyCronJobForm("main"), kind: "at", at: "2030-01-01T09:00", tz: "Asia/Shanghai" };
  expect(convertFormToCronRecord(form).schedule).toEqual({ kind: "at", at: "2030-01-01T01:00:00.000Z" });
});
