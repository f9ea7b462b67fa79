import { afterAll, beforeAll, expect, test } from "vitest";
import { createEmptyCronJobForm } from "@/lib/changes/cron-job-form";
import { formatPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import { listBuiltActions, openTab, type TestTab } from "../support/actions";
import { startDashboard } from "../support/command";
import { createTempHome } from "../support/home";

// This value is in no installation file, so the masker would not hide it if an error message echoed it.
const SECRET = "hunter2";

const provider = { id: "box", baseUrl: "https://box.example", apiKey: SECRET, models: "one" };
const account = { channel: "telegram", botToken: SECRET, allowFrom: "" };
const binding = {
  agentId: "main",
  channel: "telegram",
  accountId: "",
  peerKind: "",
  peerId: "",
  guildId: "",
  teamId: "",
  roles: "",
};
const cronJob = { ...createEmptyCronJobForm("main"), name: "Job", message: "Hello" };
const skill = { agentId: "main", file: "SKILL.md" };

/** Well-formed arguments of each action, by parameter name and in order. */
const ARGUMENTS: Record<string, Record<string, unknown>> = {
  addAccount: { form: { ...account, accountId: "work" } },
  addAgent: { form: { id: "scout", name: "", workspace: "", model: "" } },
  addProvider: { form: provider },
  addSkillFile: { ...skill, form: { name: "run.sh" } },
  addVariable: { form: { name: "KEY", value: SECRET } },
  applyFix: { findingKey: "key" },
  awaitSaveValidation: {},
  closeTour: { usePracticeCopy: false },
  copySkill: skill,
  createSkill: { agentId: "main", form: { name: "plants", description: "Plants", scope: "global" } },
  deleteHistory: {},
  discardDraft: {},
  editSkill: { ...skill, form: { name: "plants", hidden: true } },
  enterStep: { stepId: "step" },
  exportPage: { agentId: "main" },
  generateGatewayToken: {},
  loadSourceHelp: { path: ["tools"] },
  moveSecretToEnv: { path: ["gateway"] },
  openReview: {},
  previewCronJob: { form: cronJob },
  removeAgent: { form: { id: "scout", heirId: "main", bindings: "keep" } },
  removeCronJob: { id: "job" },
  resolveDraftConflict: { conflictId: "conflict", keep: "mine" },
  restartExercises: {},
  restoreBackup: { id: "backup" },
  restoreDraft: {},
  restoreVersion: { id: "entry", side: "before", index: 0 },
  revealSecret: { mask: "mask" },
  saveBinding: { form: binding, edited: { index: 0, fields: binding } },
  saveCronJob: { id: "job", form: cronJob },
  saveDraft: { reviewId: "review", overrideLocks: false },
  saveHeartbeatScratch: { agentId: "main", seenRevision: 0, text: "" },
  searchDashboard: { query: "exec" },
  selectVersion: { version: "2026.9.6" },
  setCronJobEnabled: { id: "job", enabled: true },
  setFindingDismissed: { findingKey: "key", isDismissed: true },
  setPresenting: { isPresenting: true },
  setVariable: { form: { name: "KEY", value: SECRET } },
  stageAutoFixes: {},
  stageBatch: { batch: { tab: "tab", number: 1, changes: [] } },
  stageFirstSetup: { form: { ...provider, ...account, name: "Pinch", timeZone: "UTC" } },
  stageMigrations: { version: "2026.9.6" },
  switchPracticeMode: { isEnabled: true },
  undoSave: { id: "entry" },
};

/** Returns, for each property of `input` at any depth, copies of `input` in which it has a wrong type. */
function createMalformedInputs(input: Record<string, unknown>): { path: JsonPath; input: Record<string, unknown> }[] {
  return Object.entries(input).flatMap(([key, value]) => {
    const wrongValues = [null, typeof value === "string" ? { [SECRET]: SECRET } : SECRET];
    const nested = isObject(value) ? createMalformedInputs(value) : [];
    return [
      ...wrongValues.map((wrongValue) => ({ path: [key], input: { ...input, [key]: wrongValue } })),
      ...nested.map((child) => ({ path: [key, ...child.path], input: { ...input, [key]: child.input } })),
    ];
  });
}

const home = createTempHome({ "openclaw.json": "{}\n" });
let dashboard: Awaited<ReturnType<typeof startDashboard>>;
let tab: TestTab;
beforeAll(async () => {
  dashboard = await startDashboard(home.home);
  tab = await openTab(dashboard);
});
afterAll(() => dashboard.stop().then(home.remove));

test("lists the arguments of every built action", () => {
  expect(
    listBuiltActions()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(Object.keys(ARGUMENTS).sort());
});

test.each(Object.entries(ARGUMENTS).filter(([, input]) => Object.keys(input).length > 0))(
  "%s names each malformed field, does not echo its value, and stages nothing",
  async (name, validInput) => {
    for (const { path, input } of createMalformedInputs(validInput)) {
      const field = formatPath(path[0] === "form" && path.length > 1 ? path.slice(1) : path);
      const result = await tab.callAction(name, ...Object.values(input));
      expect(result).toEqual({ ok: false, field, message: expect.stringContaining(`field ${field} was not`) });
      expect(result.message).not.toContain(SECRET);
    }
    expect((await tab.callAction("openReview")).value.items).toEqual([]);
  },
);

test("reports malformed input in the language of the request", async () => {
  const { text } = await tab.postAction("searchDashboard", [1], { "accept-language": "zh-CN" });
  expect(text).toContain("无法识别字段 query。应为字符串。");
});

test.each([
  ["addProvider", { ...provider, baseUrl: SECRET }, "baseUrl"],
  ["addAccount", { ...account, botToken: " " }, "botToken"],
  ["addAccount", { ...account, accountId: "my work" }, "accountId"],
  ["addAgent", { id: "main" }, "id"],
  ["addVariable", { name: "MY KEY", value: SECRET }, "name"],
  ["addVariable", { name: "KEY", value: `${SECRET}'#"#\`#` }, "value"],
  ["saveBinding", { ...binding, peerKind: "group" }, "peerId"],
])("%s rejects %j at the field %s", async (name, form, field) => {
  const result = await tab.callAction(name, form);
  expect(result).toMatchObject({ ok: false, field });
  expect(result.message).not.toContain(SECRET);
});
