import { describe, expect, test } from "vitest";
import { applyChanges } from "@/lib/draft/apply";
import { formatPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import { getLastTouchedVersion } from "@/lib/resolve/version";
import { applyAutoFixes, listComments } from "@/tests/support/auto-fix";
import { createTestInstallation } from "@/tests/support/installation";
import { getFindings } from "./run";
import { buildPreUpgradeChanges, getUpgradeImpact } from "./upgrade-impact";

const createInstallation = (config: string | object, options: Partial<Installation> = {}) =>
  createTestInstallation({ "openclaw.json": config }, options);

function applyFirstFix(installation: Installation) {
  const { fix } = getFindings(installation).find((finding) => finding.fix)!;
  const after = applyChanges(installation, fix!.changes).installation;
  return { fix: fix!, config: getConfig(after).value, text: after.disk.read(after.configFile)!.text! };
}

test.each([
  ['{ a: 1 b: 2, "meta": { "lastTouchedVersion": "2026.3.28" }', "2026.3.28"],
  ["{ meta：{ “lastTouchedVersion”：“2026.7.1-2” } }", "2026.7.1"],
  ["{ meta: { lastTouchedVersion: '2026.3.28' }\n// lastTouchedVersion: '2026.9.6'\n", "2026.3.28"],
  ["{ /* lastTouchedVersion: '2026.9.6' */", undefined],
])("reads lastTouchedVersion from the unparsable %j", (text, expected) => {
  expect(getLastTouchedVersion(createInstallation(text))).toBe(expected);
});

describe.each(["config", "newest"] as const)("with versionSource %s", (versionSource) => {
  test.each([
    { tools: { exec: { timeoutSec: 5 } } },
    { tools: { exec: { timeoutseconds: 5 } } },
    { tools: { deny: ["image"] } },
    { agents: { list: [{ id: "a" }] } },
    { cron: { maxConcurrentRuns: 3 } },
  ])("suggests no fix for %j until the version is confirmed", (config) => {
    const installation = createInstallation({ gateway: { mode: "local" }, ...config }, { versionSource });
    expect(getFindings(installation).filter(({ fix }) => fix)).toEqual([]);
    expect(getFindings(installation).some(({ needsConfirmedVersion }) => needsConfirmedVersion)).toBe(true);
    expect(buildPreUpgradeChanges(installation, "2026.9.6")).toEqual([]);
  });

  test("applies a fix that is identical in every release", () => {
    const installation = createInstallation({ gateway: { Port: "1", bind: "LAN" } }, { versionSource });
    expect(applyAutoFixes(installation).config).toEqual({ gateway: { port: 1, bind: "lan" } });
  });
});

describe("fixes that move a key instead of removing it", () => {
  const channels = { telegram: { dmPolicy: "allowList" } };
  test.each([
    [{ agents: { channels } }, { agents: {}, channels }],
    [{ agents: { defaults: { channels } } }, { agents: { defaults: {} }, channels }],
    [
      { agents: { gateway: { port: 1 } }, gateway: { mode: "local" } },
      { agents: {}, gateway: { mode: "local", port: 1 } },
    ],
    [{ gateway: { Auth: { mode: "none" }, auth: {} } }, { gateway: { auth: { mode: "none" } } }],
  ])("%j", (config, expected) => {
    expect(applyFirstFix(createInstallation(config)).config).toEqual(expected);
  });

  test("renames a key of a later release to its name in the current release", () => {
    const installation = createInstallation({ tools: { exec: { timeoutSeconds: 5 } } }, { version: "2026.3.28" });
    expect(applyFirstFix(installation).config).toEqual({ tools: { exec: { timeoutSec: 5 } } });
  });
});

test("a fix that removes a subtree sets removesSubtree, reports the value count and preserves comments", () => {
  const source = "{\n  // above\n  unknownSection: {\n    a: 1, // inside\n    b: [2, 3],\n  }, // beside\n}";
  const { fix, text } = applyFirstFix(createInstallation(source));
  expect(fix).toMatchObject({
    removesSubtree: true,
    isAutoFixable: false,
    label: { en: "Remove it (deletes 3 values)" },
  });
  expect(listComments(text)).toEqual(listComments(source));
});

test("merging a duplicate key preserves the comments of the ignored occurrence", () => {
  const source = '{\n  gateway: {\n    port: 1, // forwarded\n  },\n  gateway: { mode: "local" },\n}';
  const { config, text } = applyFirstFix(createInstallation(source));
  expect([config, listComments(text)]).toEqual([{ gateway: { mode: "local", port: 1 } }, ["// forwarded"]]);
});

test.each([
  [{ tools: { deny: [" Image ", "spawn_task"] } }, { tools: { deny: ["view_image", "suggest_task"] } }],
  [{ tools: { deny: ["image*"] } }, { tools: { deny: ["image*", "view_image"] } }],
  [{ tools: { deny: ["*image"] } }, { tools: { deny: ["*image"] } }],
  [
    { routing: { allowFrom: ["+1555"], groupChat: { requireMention: false } }, channels: { whatsapp: {} } },
    { channels: { whatsapp: { allowFrom: ["+1555"], groups: { "*": { requireMention: false } } } } },
  ],
  [{ routing: { groupChat: { requireMention: true } } }, {}],
  [{ heartbeat: { showAlerts: false } }, { channels: { defaults: { heartbeatVisibility: { showAlerts: false } } } }],
])("migrates %j", (config, expected) => {
  expect(applyAutoFixes(createInstallation(config)).config).toEqual(expected);
});

test("a migration lists the other settings that it overwrites in sideEffects", () => {
  const config = { diagnostics: { otel: { enabled: true, protocol: "grpc" } } };
  const { fix } = applyFirstFix(createInstallation(config));
  expect(fix.sideEffects?.en).toBe("The fix rewrites the value of diagnostics.otel.enabled.");
});

test.each([{}, { meta: { lastTouchedVersion: "2026.3.28" } }, { meta: { lastTouchedVersion: "2026.9.6" } }])(
  "with %j, the upgrade impact lists the same findings before and after the version switch",
  (meta) => {
    const config = { ...meta, tools: { exec: { timeoutSec: 5 } }, gateway: { port: "x" } };
    const files = { "openclaw.json": config, "workspace/USER.md": "a".repeat(10_000) };
    const [before, after] = ["2026.3.28", "2026.9.6"].map((version) => {
      const { findings, existingErrorCount } = getUpgradeImpact(createTestInstallation(files, { version }), "2026.9.6");
      return {
        olderErrors: existingErrorCount,
        items: findings.map(({ rule, path = [] }) => `${rule} ${formatPath(path)}`.trim()),
      };
    });
    expect(before).toEqual({ olderErrors: 1, items: ["moved-setting tools.exec.timeoutSec", "file-cut"] });
    expect(after).toEqual(before);
  },
);
