import { expect, test } from "vitest";
import type { Installation } from "@/lib/installation";
import { createOverlaySnapshot } from "@/lib/installation/overlay";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { createSkillText } from "@/tests/support/skills";
import { getSkillRoots, getSkills } from "./index";

const summarizeSkills = (installation: Installation, agentId = "main") =>
  getSkills(installation, agentId).map(
    ({ name, source, exclusionReason }) => `${name} ${source} ${exclusionReason?.kind ?? "offered"}`,
  );

test("lists roots in precedence order and marks the bundled root read-only", () => {
  const files = { "openclaw.json": { skills: { load: { extraDirs: ["~/first", "/second"] } } } };
  const roots = getSkillRoots(createTestInstallation(files, { version: "2026.3.28", packageDir: "/pkg" }), "main");
  expect(roots.map(({ dir, writable }) => [dir, writable])).toEqual([
    [`${STATE_DIR}/workspace/skills`, true],
    [`${STATE_DIR}/workspace/.agents/skills`, true],
    ["/home/me/.agents/skills", true],
    [`${STATE_DIR}/skills`, true],
    ["/pkg/skills", false],
    ["/second", true],
    ["/home/me/first", true],
  ]);
});

test("shadows skills by name, except when the higher-precedence skill fails to load", () => {
  const installation = createTestInstallation({
    "workspace/skills/other-folder/SKILL.md": createSkillText("tea"),
    "workspace/skills/plants/SKILL.md": createSkillText("plants").slice(4),
    "skills/tea/SKILL.md": createSkillText("tea"),
    "skills/plants/SKILL.md": createSkillText("plants"),
  });
  expect(summarizeSkills(installation)).toEqual([
    "tea openclaw-workspace offered",
    "plants openclaw-workspace front-matter",
    "plants openclaw-managed offered",
    "tea openclaw-managed shadowed",
  ]);
});

test.each([
  ["os", createSkillText("a", { os: ["darwin"], always: true }), {}],
  ["program", createSkillText("a", { requires: { bins: ["runs", "plain"] } }), {}],
  ["offered", createSkillText("a", { requires: { anyBins: ["runs", "absent"] } }), {}],
  ["offered", createSkillText("a", { always: true, requires: { bins: ["absent"] } }), {}],
  ["variable", createSkillText("a", { requires: { env: ["KEY"] } }), { skills: { entries: { a: { apiKey: "k" } } } }],
  [
    "offered",
    createSkillText("a", { primaryEnv: "KEY", requires: { env: ["KEY"] } }),
    { skills: { entries: { a: { apiKey: "k" } } } },
  ],
  ["config", createSkillText("a", { requires: { config: ["constructor"] } }), {}],
  ["disabled", createSkillText("a", { skillKey: "b.c" }), { skills: { entries: { "b.c": { enabled: false } } } }],
  ["not-allowlisted", createSkillText("a"), { agents: { defaults: { skills: [] } } }],
  ["hidden", createSkillText("a", undefined, "disable-model-invocation: Yes\n"), {}],
  ["unreadable", createSkillText("a"), { skills: { limits: { maxSkillFileBytes: 9 } } }],
  ["over-limit", createSkillText("a"), { skills: { limits: { maxSkillsLoadedPerSource: 0 } } }],
  ["offered", createSkillText("a"), { skills: { entries: 3, load: [], limits: "x" }, agents: { defaults: null } }],
])("reports %s for the skill %j with the config %j", (expectedStatus, text, config) => {
  const base = createTestInstallation(
    { "openclaw.json": config, "skills/a/SKILL.md": text },
    { env: { PATH: "/bin" } },
  );
  const executables = new Map([
    ["/bin/runs", { text: "", mode: 0o755 }],
    ["/bin/plain", { text: "", mode: 0o644 }],
  ]);
  expect(summarizeSkills({ ...base, disk: createOverlaySnapshot(base.disk, executables) })).toEqual([
    `a openclaw-managed ${expectedStatus}`,
  ]);
});

test("lists a skill that OpenClaw does not discover, with the reason", () => {
  const files = {
    "skills/group/deep/SKILL.md": createSkillText("deep"),
    "skills/lower/skill.md": createSkillText("lower"),
  };
  const getExclusionMessages = (version: string) =>
    Object.fromEntries(
      getSkills(createTestInstallation(files, { version }), "main").map((skill) => [
        skill.name,
        skill.exclusionReason?.message.en,
      ]),
    );
  expect(getExclusionMessages("2026.3.28")).toEqual({
    deep: expect.stringMatching(/only 1 deep/),
    lower: expect.stringMatching(/named skill.md/),
  });
  expect(getExclusionMessages("2026.9.6").deep).toBeUndefined();
});

test("reuses skill objects across agents that share a root", () => {
  const files = {
    "openclaw.json": { agents: { entries: { a: {}, b: {} } } },
    "skills/x/SKILL.md": createSkillText("x"),
  };
  const installation = createTestInstallation(files);
  expect(getSkills(installation, "a")[0]).toBe(getSkills(installation, "b")[0]);
});
