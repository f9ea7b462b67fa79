import { describe, expect, it } from "vitest";
import { parsePath } from "@/lib/formats/json-path";
import { RUNTIME_DEFAULTS } from "@/lib/openclaw/defaults";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getReloadBehavior } from "@/lib/openclaw/reload";
import { getBundledSchema } from "@/lib/schema/bundled";
import { matchesSchemaType } from "@/lib/schema/walk";
import { createTestInstallation } from "@/tests/support/installation";
import { findDeclaredNodes } from "@/tests/support/schema-patterns";
import { getClampBounds, getEffectiveValue } from "./effective";

const OLDEST_VERSION = "2026.3.28";
const createInstallation = (config: object | string, version?: string) =>
  createTestInstallation({ "openclaw.json": config }, version ? { version } : {});
const resolveValue = (config: object | string, path: string, version?: string) =>
  getEffectiveValue(createInstallation(config, version), parsePath(path));

describe("RUNTIME_DEFAULTS", () => {
  it("contains only settings that a bundled schema declares", () => {
    const isDeclared = (pattern: string) =>
      BUNDLED_RELEASES.some((version) => findDeclaredNodes(getBundledSchema(version), pattern).length > 0);
    expect(Object.keys(RUNTIME_DEFAULTS).filter((pattern) => !isDeclared(pattern))).toEqual([]);
  });

  it.each(BUNDLED_RELEASES)("contains only values that are valid in %s", (version) => {
    const invalidPatterns = Object.keys(RUNTIME_DEFAULTS).filter((pattern) => {
      const { value } = getReleaseFacts(version).runtimeDefaults.find(pattern.split(".")) ?? {};
      const nodes = value === undefined ? [] : findDeclaredNodes(getBundledSchema(version), pattern);
      return nodes.some((node) => !matchesSchemaType(node, value) || (node.enum && !node.enum.includes(value)));
    });
    expect(invalidPatterns).toEqual([]);
  });
});

describe("getEffectiveValue", () => {
  it("returns the release's default, or source 'unset' when no default is known", () => {
    expect(resolveValue({}, "tools.web.fetch.maxChars")).toEqual({ value: 20_000, source: "default" });
    expect(resolveValue({}, "tools.web.fetch.maxChars", OLDEST_VERSION).value).toBe(50_000);
    expect(resolveValue({}, "browser.noSandbox")).toEqual({ value: undefined, source: "unset" });
    expect(resolveValue({}, "tools.updatePlan", OLDEST_VERSION).source).toBe("unset");
  });

  it("includes a note when unset behaves differently from false", () => {
    expect(resolveValue({}, "tools.loopDetection.enabled").note?.en).toMatch(/not the same as off/);
    expect(resolveValue({ tools: { loopDetection: { enabled: false } } }, "tools.loopDetection.enabled")).toEqual({
      value: false,
      source: "set",
    });
  });

  it("inherits from global sections and agents.defaults, except for workspace and tools.allow", () => {
    const config = {
      tools: { exec: { cleanupMs: 5 }, allow: ["read"] },
      agents: { defaults: { model: "a/b", workspace: "~/w" }, entries: { scout: {} } },
    };
    expect(resolveValue(config, "agents.entries.scout.tools.exec.cleanupMs")).toEqual({
      value: 5,
      source: "inherited",
      inheritedFrom: ["tools", "exec", "cleanupMs"],
      clampedTo: 60_000,
    });
    expect(resolveValue(config, "agents.entries.scout.model.primary")).toMatchObject({
      value: "a/b",
      source: "inherited",
    });
    expect(resolveValue(config, "agents.entries.scout.heartbeat.every")).toMatchObject({
      value: "30m",
      source: "default",
    });
    expect(resolveValue(config, "agents.entries.scout.workspace").source).toBe("unset");
    expect(resolveValue(config, "agents.entries.scout.tools.allow").source).toBe("unset");
  });

  it("returns no fallbacks for an agent with its own model, except on 2026.3.28", () => {
    const config = { agents: { defaults: { model: { fallbacks: ["a/c"] } }, list: [{ id: "main", model: "a/b" }] } };
    expect(resolveValue(config, "agents.list[0].model.fallbacks").value).toEqual([]);
    expect(resolveValue(config, "agents.list[0].model.fallbacks", OLDEST_VERSION).value).toEqual(["a/c"]);
  });

  it("inherits dmPolicy from the channel except on 2026.3.28, and never inherits botToken", () => {
    const config = { channels: { telegram: { dmPolicy: "disabled", botToken: "1:a", accounts: { work: {} } } } };
    const policy = "channels.telegram.accounts.work.dmPolicy";
    expect(resolveValue(config, policy)).toMatchObject({ value: "disabled", source: "inherited" });
    expect(resolveValue(config, policy, OLDEST_VERSION)).toMatchObject({
      value: "pairing",
      note: { en: expect.stringMatching(/set it here/) },
    });
    expect(resolveValue(config, "channels.telegram.accounts.work.botToken").source).toBe("unset");
  });

  it("clamps maxChars to maxCharsCap whether each is set or defaulted", () => {
    const createFetchConfig = (settings: object) => ({ tools: { web: { fetch: settings } } });
    const path = "tools.web.fetch.maxChars";
    expect(resolveValue(createFetchConfig({ maxChars: 90_000 }), path).clampedTo).toBe(20_000);
    expect(resolveValue(createFetchConfig({ maxChars: 90_000, maxCharsCap: 90_000 }), path).clampedTo).toBeUndefined();
    expect(resolveValue(createFetchConfig({ maxCharsCap: 5 }), path)).toEqual({
      value: 20_000,
      source: "default",
      clampedTo: 100,
    });
    expect(getClampBounds(createInstallation(createFetchConfig({ maxCharsCap: "many" })), parsePath(path))).toEqual({
      min: 100,
      max: 20_000,
    });
    expect(getClampBounds(createInstallation({}), ["gateway", "port"])).toBeUndefined();
  });

  it.each(["{", "[]", "{ tools: 5 }"])("returns the default for the invalid config %s", (text) => {
    expect(resolveValue(text, "tools.exec.backgroundMs").value).toBe(10_000);
  });
});

it.each([
  ["tools.exec.host", "live", "live"],
  ["gateway.port", "restart", "restart"],
  ["gateway.auth.token", "restart", "live"],
  ["plugins.entries.brave.enabled", "restart", "live"],
  ["mcp.apps.enabled", "restart", "restart"],
  ["channels.telegram.botToken", "channel", "channel"],
  ["constructor", "restart", "restart"],
])("the reload behaviour of %s is %s on the oldest version and %s on the latest", (path, ...expected) => {
  expect(
    ([OLDEST_VERSION, "2026.9.6"] as const).map((version) =>
      getReloadBehavior(getReleaseFacts(version), parsePath(path)),
    ),
  ).toEqual(expected);
});
