import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMoveChange, createSetChange, createUnsetChange } from "@/lib/formats/change";
import type { Installation } from "@/lib/installation";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getBundledSchema } from "@/lib/schema/bundled";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { generateMutations } from "@/tests/support/mutations";
import { VALIDATION_CASES } from "@/tests/support/validation-cases";
import { runRules } from "../run";
import { VALIDATION_RULES } from "./index";

const runValidation = (config: string | object, options: Partial<Installation> = {}, files: TestFiles = {}) =>
  runRules(createTestInstallation({ "openclaw.json": config, ...files }, options), VALIDATION_RULES);

test.each(VALIDATION_CASES.map((testCase) => [JSON.stringify(testCase.config), testCase] as const))(
  "%s",
  (_, { config, rejectedBy, rule, errorPath }) => {
    const getRejections = (version: string) => runValidation(config, { version }).filter(({ rejected }) => rejected);
    expect(BUNDLED_RELEASES.filter((version) => getRejections(version).length > 0)).toEqual(rejectedBy);
    const latestRejections = rejectedBy.slice(-1).flatMap(getRejections);
    expect(latestRejections.map((finding) => [finding.rule, finding.path?.join(".")])).toEqual(
      rule ? [[rule, errorPath]] : [],
    );
  },
);

describe("fixes", () => {
  const PORT_PATH = ["gateway", "port"];
  test.each([
    [{ gateway: { port: "18789" } }, [createSetChange(PORT_PATH, 18789)], true],
    [{ gateway: { port: "１８７８９" } }, [createSetChange(PORT_PATH, 18789)], true],
    [{ gateway: { port: 99_999 } }, [createSetChange(PORT_PATH, 65_535)], false],
    [{ gateway: { port: null } }, [createUnsetChange(PORT_PATH)], false],
    [{ gateway: { Port: 1 } }, [createMoveChange(["gateway", "Port"], PORT_PATH)], true],
    [{ gateway: { prot: 1 } }, [createMoveChange(["gateway", "prot"], PORT_PATH)], false],
    [{ gateway: { port: 1, Port: 2 } }, [createUnsetChange(["gateway", "Port"])], false],
    [{ "gateway.port": 1 }, [createMoveChange(["gateway.port"], PORT_PATH)], false],
    [{ agents: { model: "a/b" } }, [createMoveChange(["agents", "model"], ["agents", "defaults", "model"])], false],
    [{ gateway: { bind: "LAN" } }, [createSetChange(["gateway", "bind"], "lan")], true],
    [{ tools: { deny: "exec" } }, [createSetChange(["tools", "deny"], ["exec"])], false],
  ])("%j", (config, changes, isAutoFixable) => {
    expect(runValidation(config).map(({ fix }) => fix)).toMatchObject([{ changes, isAutoFixable }]);
  });

  test("explains a type error caused by a variable without exposing the value in the message or fix", () => {
    const [finding] = runValidation({ gateway: { port: "${PORT}" } }, { env: { PORT: "54321" } });
    expect(finding?.message.en).toContain("always gives text");
    expect(JSON.stringify(finding)).not.toContain("54321");
  });

  test("names an unset variable as the cause of an invalid value", () => {
    const [finding] = runValidation({ agents: { defaults: { heartbeat: { every: "${PACE}" } } } });
    expect(finding?.message.en).toContain("The variable PACE is not set");
  });

  test("reports only the parse error and its fix when the config does not parse", () => {
    const before = "{\n  tols: {}，\n  gateway: {}\n}\n";
    expect(runValidation(before)).toMatchObject([
      {
        rule: "unreadable-config",
        rejected: true,
        line: 2,
        fix: { isAutoFixable: true, changes: [{ before, after: before.replace("，", ",") }] },
      },
    ]);
  });
});

test("reports an error in a legacy structure at its original path", () => {
  expect(runValidation({ heartbeat: { every: "soon" } }, { version: "2026.3.28" })).toMatchObject([
    { rule: "heartbeat-setting", path: ["heartbeat", "every"] },
  ]);
});

test("reports a warning for a setting that only earlier releases reject", () => {
  const [finding] = runValidation({ channels: { telegram: { dmPolicy: "open" } } });
  expect(finding).toMatchObject({ rule: "dm-policy", severity: "warning" });
  expect(finding?.rejected).toBeUndefined();
});

describe("separately installed plugins", () => {
  const strictSchema = { type: "object", properties: { room: { type: "string" } }, additionalProperties: false };
  const manifest = {
    id: "acme",
    channels: ["acme"],
    configSchema: strictSchema,
    channelConfigs: { acme: { schema: strictSchema } },
  };

  test.each(["extensions/acme", "npm/projects/acme/node_modules/@acme/plugin", "workspace/.openclaw/extensions/acme"])(
    "discovers a plugin in %s and validates against its schemas",
    (directory) => {
      const files = { [`${directory}/openclaw.plugin.json`]: manifest };
      const createConfig = (settings: object) => ({
        channels: { acme: settings },
        plugins: { entries: { acme: { config: settings } } },
      });
      expect(runValidation(createConfig({ room: "a" }), {}, files)).toEqual([]);
      expect(runValidation(createConfig({ room: 1 }), {}, files).map(({ path }) => path?.join("."))).toEqual([
        "channels.acme.room",
        "plugins.entries.acme.config.room",
      ]);
    },
  );

  test("reports info for a channel whose plugin has no config schema", () => {
    const files = { "extensions/acme/openclaw.plugin.json": { id: "acme", channels: ["acme"] } };
    expect(runValidation({ channels: { acme: { any: 1 } } }, {}, files)).toMatchObject([{ severity: "info" }]);
  });

  test("2026.9.6 validates a plugin entry's type but not its settings when a plugin path is missing", () => {
    const isRejected = (config: unknown) =>
      runValidation({ plugins: { load: { paths: ["/gone"] }, entries: { openai: { config } } } }).some(
        ({ rejected }) => rejected,
      );
    expect([isRejected("text"), isRejected({ unknown: 1 })]).toEqual([true, false]);
  });

  test("accepts a search provider from an installed plugin", () => {
    const files = {
      "extensions/b/openclaw.plugin.json": { id: "brave", contracts: { webSearchProviders: ["brave"] } },
    };
    expect(runValidation({ tools: { web: { search: { provider: "brave" } } } }, {}, files)).toEqual([]);
  });
});

test.each(BUNDLED_RELEASES)("no validation rule throws for arbitrary configs on %s", (version) => {
  const seeds = VALIDATION_CASES.map(({ config }) => config).filter((config) => Object.keys(config).length > 0);
  const adversarialConfigs = [
    '{"__proto__":{"a":1},"constructor":1}',
    '{"gateway":{"bind":{"toString":1},"tailscale":{"mode":"serve"}}}',
    '{"channels":{"constructor":{},"telegram":{"allowFrom":[{"toString":1}]}}}',
  ];
  const randomConfigs = fc.sample(
    fc.dictionary(fc.constantFrom("agents", "channels", "plugins", "tools"), fc.jsonValue()),
    50,
  );
  for (const config of [
    ...generateMutations(seeds, getBundledSchema(version), 400, 7),
    ...randomConfigs,
    ...adversarialConfigs,
  ]) {
    expect(() => runValidation(config, { version }), JSON.stringify(config)).not.toThrow();
  }
});
