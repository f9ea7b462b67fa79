import JSON5 from "json5";
import { expect, onTestFinished, test } from "vitest";
import type { JsonObject } from "@/lib/formats/json-path";
import { BUNDLED_RELEASES, LATEST_VERSION } from "@/lib/openclaw/releases";
import { applyAutoFixes } from "@/tests/support/auto-fix";
import { runCommand } from "@/tests/support/command";
import { readFixCase } from "@/tests/support/fix-cases";
import { createTempHome, type TestFiles } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { queryOracle } from "@/tests/support/oracle";
import { runOpenClaw, runOpenClawJson } from "@/tests/support/real-openclaw";

const [OLDEST_GENERATION] = BUNDLED_RELEASES;

function createHome(files: TestFiles) {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  return home;
}

test.each([
  ["missing-comma-migrates", readFixCase("missing-comma-migrates")],
  ...Object.entries(readFixCase("fix-changes-value")).map(([name, text]) => [name, { "openclaw.json": text }] as const),
])(`${OLDEST_GENERATION} accepts %s after check --fix without a release`, async (_, files) => {
  const { home } = createHome(files);
  await runCommand(home, ["check", "--fix"]);
  expect(await runOpenClawJson(OLDEST_GENERATION, home, ["config", "validate"])).toMatchObject({ valid: true });
});

test("early-shape-migration: check --fix produces the same channels and heartbeat as doctor --fix", async () => {
  const files = readFixCase("early-shape-migration");
  const [actual, expected] = [createHome(files), createHome(files)];
  await runCommand(actual.home, ["check", "--fix", "--openclaw-version", LATEST_VERSION]);
  await runOpenClaw(LATEST_VERSION, expected.home, ["doctor", "--fix", "--non-interactive"]);
  const [actualSettings, expectedSettings] = [actual, expected].map((home) => {
    const { channels, routing, agents } = JSON5.parse(home.read("openclaw.json"));
    return { channels, routing, heartbeat: agents.defaults.heartbeat };
  });
  expect(actualSettings).toEqual(expectedSettings);
  expect(await runOpenClawJson(LATEST_VERSION, actual.home, ["config", "validate"])).toMatchObject({ valid: true });
});

test("migrates tool names and routing to the same values as openclaw doctor", async () => {
  const policy = { deny: ["Image", "spawn_*"], alsoAllow: ["im*"] };
  const configs: JsonObject[] = [
    JSON.parse(readFixCase("image-deny-migration")["openclaw.json"]!),
    {
      tools: { ...policy, byProvider: { openai: policy }, toolsBySender: { "*": policy }, sandbox: { tools: policy } },
    },
    { channels: { discord: { accounts: { a: { guilds: { g: { channels: { c: { tools: policy } } } } } } } } },
    { channels: { msteams: { teams: { t: { toolsBySender: { "id:1": policy } } } } } },
    { routing: { allowFrom: ["+1555"] }, channels: { whatsapp: {} } },
    { routing: { groupChat: { requireMention: false } }, channels: { telegram: {}, whatsapp: {} } },
  ];
  const expected = await queryOracle<JsonObject>(import.meta.dirname, LATEST_VERSION, "doctor", configs);
  const selectSections = ({ tools, channels, routing }: JsonObject) => ({ tools, channels, routing });
  const actual = configs.map((config) => applyAutoFixes(createTestInstallation({ "openclaw.json": config })).config);
  expect(actual.map(selectSections)).toEqual(expected.map(selectSections));
});
