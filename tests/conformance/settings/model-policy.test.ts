import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { buildAddProviderChanges } from "@/lib/content/presets";
import { applyChanges } from "@/lib/draft/apply";
import { createUnsetChange, type Change } from "@/lib/formats/change";
import { createTempHome } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { startMockModel } from "@/tests/support/mock-model";
import { runOpenClaw } from "@/tests/support/real-openclaw";

const VERSION = "2026.9.6";

test("OpenClaw accepts an added provider's model only if modelPolicy.allow lists it", async () => {
  const model = await startMockModel();
  const home = createTempHome();
  onTestFinished(() => {
    model.stop();
    home.remove();
  });
  const config = readFileSync("tests/fixtures/faults/model-policy/openclaw.json", "utf8");
  const saved = createTestInstallation({ "openclaw.json": config }, { version: VERSION, home: home.home });
  const changes = buildAddProviderChanges(saved, {
    id: "mine",
    baseUrl: model.baseUrl,
    apiKey: "test-key",
    models: ["m"],
  });
  async function runTurn(extraChanges: Change[]): Promise<string> {
    for (const [file, { text }] of applyChanges(saved, [...changes, ...extraChanges]).files) home.write(file, text!);
    const args = ["agent", "--local", "--agent", "main", "--model", "mine/m", "-m", "hi", "--json"];
    const { stdout, stderr } = await runOpenClaw(VERSION, home.home, args);
    return stdout + stderr;
  }

  expect(await runTurn([createUnsetChange(["agents", "defaults", "modelPolicy", "allow", 1])])).toContain(
    "not allowed",
  );
  expect(await runTurn([])).toContain("pong");
});
