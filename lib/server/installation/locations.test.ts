import { mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { createTempHome } from "@/tests/support/home";
import { findLocations } from "./locations";

test.each([
  [{}, {}, "/h/.openclaw/openclaw.json"],
  [{}, { OPENCLAW_PROFILE: "work" }, "/h/.openclaw/openclaw.json"],
  [{}, { OPENCLAW_STATE_DIR: "~/状态 目录" }, "/h/状态 目录/openclaw.json"],
  [{}, { OPENCLAW_STATE_DIR: "/s", OPENCLAW_CONFIG_PATH: "/c/x.json" }, "/c/x.json"],
  [{ profile: "work" }, {}, "/h/.openclaw-work/openclaw.json"],
  [{ profile: "default" }, {}, "/h/.openclaw/openclaw.json"],
  [{ stateDir: "/mine" }, { OPENCLAW_CONFIG_PATH: "/c/x.json" }, "/mine/openclaw.json"],
])("options %j with environment %j resolve to %s", (options, env, configFile) => {
  expect(findLocations(options, { OPENCLAW_HOME: "/h", ...env }).configFile).toBe(configFile);
});

test("uses ~/.clawdbot only when ~/.openclaw does not exist", () => {
  const { home, stateDir, write, remove } = createTempHome();
  write("../.clawdbot/clawdbot.json", "{}");
  expect(findLocations({}, { OPENCLAW_HOME: home }).configFile).toBe(`${home}/.clawdbot/clawdbot.json`);
  mkdirSync(stateDir);
  expect(findLocations({}, { OPENCLAW_HOME: home }).stateDir).toBe(stateDir);
  remove();
});

test("rejects a profile name that contains a path", () => {
  expect(() => findLocations({ profile: "../x" }, {})).toThrow("not a profile name");
});
