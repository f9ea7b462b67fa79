import { expect, onTestFinished, test } from "vitest";
import type { Rule } from "@/lib/checks/rule";
import { getFindings, RULES, runRules } from "@/lib/checks/run";
import type { Installation } from "@/lib/installation";
import { createTempHome } from "@/tests/support/home";
import { createRuleInstallation, runRuleById } from "@/tests/support/rule-cases";
import { computeSha256 } from "./data-directory";
import { getPublicFindingKey, readDismissedKeys, updateDismissedKeys } from "./dismissals";
import { listLegacyFindingKeys } from "./format-1/finding-keys";
import { readPreferences, updatePreferences } from "./preferences";

const KEY = "sk-test-0123456789abcdefghij";
const SETUP = {
  config: `{ tools: {}, tools: {}, tools: {},\n// ${KEY}\n// ${KEY}2\n}`,
  files: {
    "workspace/SOUL.md": "- [ ] renew the domain",
    ".env": "A1_KEY=changeme\nA2_KEY=changeme\nhunter2\nB＝hunter2",
  },
};

const computeLegacyKey = (...parts: unknown[]) => computeSha256(JSON.stringify(parts)).slice(0, 16);
const LEGACY_PATH_KEY = computeLegacyKey("duplicate-key", "openclaw.json", ["tools"]);
const LEGACY_MESSAGE_KEY = computeLegacyKey(
  "task-in-soul",
  "workspace/SOUL.md",
  "This reads like a passing task# and here it becomes part of the persona. Say it in a chat# or put it in a daily note.",
);

function createDataDirectory(...dismissed: string[]): string {
  const { stateDir, remove } = createTempHome({});
  onTestFinished(remove);
  updatePreferences(stateDir, { dismissed });
  return stateDir;
}

const listKeys = (ruleId: string, installation: Installation) =>
  runRuleById(ruleId, installation).map(getPublicFindingKey);

const rewordRule = (rule: Rule): Rule => ({
  ...rule,
  check: (installation) =>
    [...rule.check(installation)].map((report) => ({ ...report, message: { en: "Reworded.", zh: "已改写。" } })),
});

test("rewording every message keeps both current and legacy dismissals", () => {
  const installation = createRuleInstallation(SETUP);
  const reworded = runRules(installation, RULES.map(rewordRule));
  expect(reworded.map(getPublicFindingKey)).toEqual(getFindings(installation).map(getPublicFindingKey));
  expect(reworded.flatMap((finding) => listLegacyFindingKeys(installation, finding))).toEqual(
    expect.arrayContaining([LEGACY_PATH_KEY, LEGACY_MESSAGE_KEY]),
  );
});

test("findings at one path or in one file have different keys, which contain no secret", () => {
  const findings = getFindings(createRuleInstallation(SETUP));
  const countFindings = (ruleId: string) => findings.filter(({ rule }) => rule === ruleId).length;
  expect(["duplicate-key", "stray-secret", "placeholder-secret", "env-line-lost"].map(countFindings)).toEqual([
    3, 2, 2, 2,
  ]);
  expect(new Set(findings.map(({ key }) => key)).size).toBe(findings.length);
  expect(findings.map(({ key }) => key).join()).not.toMatch(/sk-test|hunter2|changeme/);
});

test("a key survives a change of line and count, and the removal of another finding", () => {
  const listFileKeys = (ruleId: string, files: Record<string, string>) =>
    listKeys(ruleId, createRuleInstallation({ files }));
  const [short, long] = [30_000, 40_000].map((size) =>
    listFileKeys("file-cut", { "workspace/SOUL.md": "a\n".repeat(size) }),
  );
  expect([short!.length, short]).toEqual([1, long]);
  const [, secondKey] = listFileKeys("env-line-lost", { ".env": "A＝1\nB＝1" });
  expect(listFileKeys("env-line-lost", { ".env": "\n\nB＝2" })).toEqual([secondKey]);
});

test("a different problem at the same path has a different key", () => {
  const [first, second] = ["spare/small", "other/small"].map((model) =>
    listKeys("unknown-provider", createRuleInstallation({ config: { agents: { defaults: { model } } } })),
  );
  expect(first).toHaveLength(1);
  expect(first).not.toEqual(second);
});

test("restoring one finding keeps the others that shared its legacy key dismissed", () => {
  const [installation, dataDirectory] = [createRuleInstallation(SETUP), createDataDirectory(LEGACY_PATH_KEY)];
  const [restoredKey, ...otherKeys] = listKeys("duplicate-key", installation);
  updateDismissedKeys(dataDirectory, [installation], restoredKey!, false);
  expect(readPreferences(dataDirectory).dismissed).toEqual(otherKeys);
});

test("a legacy dismissal survives an update while its finding is absent", () => {
  const dataDirectory = createDataDirectory(LEGACY_MESSAGE_KEY);
  updateDismissedKeys(dataDirectory, [createRuleInstallation({})], "another", true);
  const installation = createRuleInstallation(SETUP);
  expect([...readDismissedKeys(dataDirectory, [installation])]).toEqual([
    ...listKeys("task-in-soul", installation),
    "another",
  ]);
});
