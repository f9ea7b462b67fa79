import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { getFindings, isConfigValid } from "@/lib/checks/run";
import { BUNDLED_RELEASES, LATEST_VERSION } from "@/lib/openclaw/releases";
import { NodeFileSystemSnapshot } from "@/lib/server/installation/node-snapshot";
import { createTempHome, type TempHome, type TestFiles } from "../support/home";
import { createTestInstallation } from "../support/installation";
import {
  createGatewayConfig,
  findFreePort,
  getPackageDirectory,
  runOpenClaw,
  runOpenClawJson,
  startGateway,
} from "../support/real-openclaw";

function createTestHome(files?: TestFiles): TempHome {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  return home;
}

const getHomeFindings = ({ home }: TempHome, version: string) =>
  getFindings(
    createTestInstallation(
      {},
      { home, version, packageDir: getPackageDirectory(version), disk: new NodeFileSystemSnapshot() },
    ),
  );

const ONBOARD_COMMAND = `onboard --non-interactive --accept-risk --mode local --no-install-daemon
  --skip-health --skip-channels --skip-skills --skip-ui
  --auth-choice custom-api-key --custom-base-url http://127.0.0.1:18080/v1 --custom-model-id m --custom-api-key fake-1`;

test.each(BUNDLED_RELEASES)(
  "a new installation of %s has only the plain-secret finding for its gateway token",
  async (version) => {
    const home = createTestHome();
    const { code, stderr } = await runOpenClaw(version, home.home, ONBOARD_COMMAND.split(/\s+/));
    expect(code, stderr).toBe(0);
    expect(home.read("workspace/SOUL.md")).not.toBe("");
    expect(getHomeFindings(home, version).map(({ severity, rule, path }) => [severity, rule, path])).toEqual([
      ["info", "plain-secret", ["gateway", "auth", "token"]],
    ]);
  },
);

test("the demo config passes openclaw config validate without warnings", async () => {
  const home = createTestHome();
  cpSync(join(import.meta.dirname, "../../demo"), home.stateDir, { recursive: true });
  renameSync(home.path("dot.env"), home.path(".env"));
  expect(await runOpenClawJson(LATEST_VERSION, home.home, ["config", "validate"])).toMatchObject({
    valid: true,
    warnings: [],
  });
});

const TOKEN = createGatewayConfig(0).gateway.auth.token;
const [OLDEST_VERSION] = BUNDLED_RELEASES;

const STARTUP_FAILURES: [name: string, version: string, gateway: object, expectedMessage: RegExp, hooks?: object][] = [
  ["no mode", LATEST_VERSION, { mode: undefined }, /gateway\.mode/],
  ["the network without auth", OLDEST_VERSION, { bind: "lan", auth: { mode: "none" } }, /without auth/],
  ["the network without a token", LATEST_VERSION, { bind: "lan", auth: undefined }, /without auth/],
  ["no password", LATEST_VERSION, { auth: { mode: "password" } }, /no password/],
  ["a token and a password", LATEST_VERSION, { auth: { token: TOKEN, password: TOKEN } }, /mode is unset/],
  ["a custom bind without a host", LATEST_VERSION, { bind: "custom" }, /customBindHost/],
  ["webhooks without a token", LATEST_VERSION, {}, /requires hooks\.token/, { enabled: true }],
  ["webhooks with the gateway's token", OLDEST_VERSION, {}, /must not match/, { enabled: true, token: TOKEN }],
];

describe("a valid config with a stopsGateway finding prevents the gateway from starting", () => {
  test.each(STARTUP_FAILURES)("%s, on %s", async (_, version, gateway, expectedError, hooks) => {
    const port = await findFreePort();
    const validConfig = createGatewayConfig(port);
    const home = createTestHome({
      "openclaw.json": { ...validConfig, gateway: { ...validConfig.gateway, ...gateway }, hooks },
    });
    const findings = getHomeFindings(home, version);
    expect(isConfigValid(findings)).toBe(true);
    expect(findings.filter(({ stopsGateway }) => stopsGateway)).toHaveLength(1);
    await expect(startGateway(version, home.home, port).then(({ stop }) => stop())).rejects.toThrow(expectedError);
  });
});
