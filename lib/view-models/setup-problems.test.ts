import { expect, test } from "vitest";
import { buildInitialSetupChanges, type InitialSetupInput } from "@/lib/content/presets/first-setup";
import { applyChanges } from "@/lib/draft/apply";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { getSetupProblems } from "./setup-problems";

function getProblemsAfterSetup(
  setup: Partial<InitialSetupInput>,
  files: TestFiles = {},
  version = "2026.9.6",
): string[] {
  const empty = createTestInstallation(files, { version });
  const changes = buildInitialSetupChanges(empty, {
    provider: { id: "deepseek", apiKey: "test-key" },
    profile: {},
    gatewayToken: "0123456789abcdef".repeat(3),
    locale: "en",
    ...setup,
  });
  return getSetupProblems(applyChanges(empty, changes).installation).map(
    ({ message, command }) => command ?? message.en,
  );
}

const feishu = { channel: "feishu", credentials: { appId: "cli_a", appSecret: "test-secret" } };

test("a complete setup has no problems", () => {
  expect(getProblemsAfterSetup({ account: { channel: "telegram", credentials: { botToken: "1:a" } } })).toEqual([]);
  expect(getProblemsAfterSetup({ provider: { id: "ollama", models: ["m"] } })).toEqual([]);
  expect(getProblemsAfterSetup({ provider: { id: "deepseek" } }, { ".env": "DEEPSEEK_API_KEY=k" })).toEqual([]);
});

test("reports a missing API key", () => {
  expect(getProblemsAfterSetup({ provider: { id: "deepseek" } })).toEqual([expect.stringContaining("No API key")]);
});

test("reports a channel plugin that is neither bundled nor installed", () => {
  const manifest = { "extensions/feishu/openclaw.plugin.json": { id: "feishu", channels: ["feishu"] } };
  expect(getProblemsAfterSetup({ account: feishu })).toEqual(["openclaw plugins install @openclaw/feishu"]);
  expect(getProblemsAfterSetup({ account: feishu }, manifest)).toEqual([]);
  expect(getProblemsAfterSetup({ account: feishu }, {}, "2026.3.28")).toEqual([]);
});

const provider = { baseUrl: "https://example.com", apiKey: "${BOX_KEY}", models: [{ id: "a", name: "a" }] };

test.each([
  ["{ gateway: ", "refuses"],
  [{ gateway: { mode: "local", madeUp: 1 } }, "refuses"],
  [{}, "will not start"],
  [{ agents: { defaults: { model: "box/a" } } }, "not defined"],
  [{ agents: { defaults: { model: "box/a" } }, models: { providers: { box: provider } } }, "BOX_KEY is not set"],
])("reports a setup problem for the config %j", (config, expected) => {
  const problems = getSetupProblems(createTestInstallation({ "openclaw.json": config }));
  expect(problems.map(({ message }) => message.en).join()).toContain(expected);
});
