import { existsSync, readdirSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { LATEST_VERSION } from "@/lib/openclaw/releases";
import { runCommand } from "@/tests/support/command";
import { createTempHome } from "@/tests/support/home";
import { createGatewayConfig, findFreePort, runOpenClaw, startGateway } from "@/tests/support/real-openclaw";

// OpenClaw records the last known good config per file path, so these tests run sequentially in one home directory.
describe.sequential(`restarting the ${LATEST_VERSION} gateway`, () => {
  const home = createTempHome();
  const readConfig = () => home.read("openclaw.json");
  const listClobberedFiles = () => readdirSync(home.stateDir).filter((name) => name.includes(".clobbered."));
  let port: number;

  async function restartGateway() {
    await (await startGateway(LATEST_VERSION, home.home, port)).stop();
  }

  /**
   * Writes the config with `openclaw config set`, which creates the openclaw.json.bak that the gateway restores from.
   */
  async function setLogLevelWithOpenClaw(level: string) {
    await runOpenClaw(LATEST_VERSION, home.home, ["config", "set", "logging.level", level]);
    expect(existsSync(home.path("openclaw.json.bak"))).toBe(true);
  }

  async function runSaveCommand(...args: string[]) {
    expect(await runCommand(home.home, [...args, "--openclaw-version", LATEST_VERSION])).toMatchObject({ code: 0 });
  }

  async function expectConfigSurvivesRestart() {
    const [savedConfig, clobberedFiles] = [readConfig(), listClobberedFiles()];
    await restartGateway();
    expect(readConfig()).toBe(savedConfig);
    expect(listClobberedFiles()).toEqual(clobberedFiles);
  }

  beforeAll(async () => {
    port = await findFreePort();
    home.write("openclaw.json", { ...createGatewayConfig(port), env: { vars: { BULK: "x".repeat(4000) } } });
    await setLogLevelWithOpenClaw("info");
    await setLogLevelWithOpenClaw("warn");
  });
  afterAll(home.remove);

  test("reverts a direct write that shrinks the config by more than half", async () => {
    home.write("openclaw.json", readConfig().replace(/x{4000}/, "x"));
    await restartGateway();
    expect(readConfig()).toMatch(/x{4000}/);
    expect(listClobberedFiles()).toHaveLength(1);
  });

  test("preserves a save that shrinks the config by more than half, including its comments", async () => {
    home.write("openclaw.json", `// mine\n${readConfig()}`);
    await runSaveCommand("unset", "env");
    expect(readConfig()).toMatch(/^\/\/ mine/);
    await expectConfigSurvivesRestart();
  });

  test("preserves OpenClaw's next write followed by a save that removes meta", async () => {
    await setLogLevelWithOpenClaw("error");
    await runSaveCommand("unset", "meta");
    expect(readConfig()).toContain('"error"');
    await expectConfigSurvivesRestart();
  });

  test("preserves consecutive saves that together halve the config, from a size that no backup has", async () => {
    await setLogLevelWithOpenClaw("info");
    await runSaveCommand("set", "env.vars.BULK", JSON.stringify("x".repeat(8000)));
    await runOpenClaw(LATEST_VERSION, home.home, ["config", "get", "logging.level"]);
    for (const length of [5000, 2800]) await runSaveCommand("set", "env.vars.BULK", JSON.stringify("x".repeat(length)));
    await expectConfigSurvivesRestart();
  });
});
