import { expect, test } from "vitest";
import { applyChanges } from "@/lib/draft/apply";
import { createSetChange } from "@/lib/formats/change";
import { formatPath } from "@/lib/formats/json-path";
import { getConfig } from "@/lib/resolve/config";
import { createTestInstallation } from "@/tests/support/installation";
import { getFindings, isConfigValid } from "./run";
import { buildPreUpgradeChanges, getUpgradeImpact } from "./upgrade-impact";

const cliModel = { type: "cli", command: "whisper", args: ["{{MediaPath}}"] };
const oldInstallation = createTestInstallation(
  {
    "openclaw.json": {
      env: { MY_KEY: "value" },
      logging: { redactSensitive: "off" },
      tools: { exec: { timeoutSec: 5 }, media: { audio: { models: [cliModel] } } },
    },
  },
  { version: "2026.3.28" },
);

test("reports settings that the target version rejects or interprets differently", () => {
  const { findings, automatic, ready } = getUpgradeImpact(oldInstallation, "2026.9.6");
  expect(findings.map(({ path = [] }) => formatPath(path))).toEqual(
    expect.arrayContaining([
      "env.MY_KEY",
      "logging.redactSensitive",
      "tools.exec.timeoutSec",
      "tools.media.audio.models[0].args[0]",
    ]),
  );
  expect([automatic.size, ready.size]).toEqual([5, 1]);
  expect(getUpgradeImpact(oldInstallation, "2026.7.35").findings.filter(({ rejected }) => rejected)).toEqual([]);
});

test("applies only migrations that mean the same in both versions before the upgrade", () => {
  const after = applyChanges(oldInstallation, buildPreUpgradeChanges(oldInstallation, "2026.9.6")).installation;
  expect(getConfig(after).value).toEqual({ ...getConfig(oldInstallation).value, env: { vars: { MY_KEY: "value" } } });
  expect(isConfigValid(getFindings(after))).toBe(true);
});

test("sets an explicit agent workspace when the target version changes the default path", () => {
  const agents = { defaults: { workspace: "~/shared" }, list: [{ id: "home" }, { id: "work" }] };
  const before = createTestInstallation(
    { "openclaw.json": { agents }, "workspace-work/SOUL.md": "Be brief." },
    { version: "2026.3.28" },
  );
  expect(buildPreUpgradeChanges(before, "2026.7.35")).toEqual([
    createSetChange(["agents", "list", 1, "workspace"], "~/.openclaw/workspace-work"),
  ]);
  expect(buildPreUpgradeChanges(before, "2026.9.6")).toEqual([]);
});

test("reports keys that the target version does not support on a downgrade", () => {
  const installation = createTestInstallation({ "openclaw.json": { tools: { updatePlan: false } } });
  const { findings, automatic } = getUpgradeImpact(installation, "2026.3.28");
  expect(findings).toContainEqual(expect.objectContaining({ rule: "other-version", path: ["tools", "updatePlan"] }));
  expect(automatic.size).toBe(0);
});
