import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { createTestInstallation } from "@/tests/support/installation";
import { getOfferedToolNames, getToolChoices, getTools, type ToolOptions } from "./index";

const [OLDEST_VERSION, MIDDLE_VERSION, LATEST_VERSION] = BUNDLED_RELEASES;
const createInstallation = (config: object, version: string = LATEST_VERSION) =>
  createTestInstallation({ "openclaw.json": config }, { version });
const resolveTool = (config: object, name: string, version?: string, options?: ToolOptions) =>
  getTools(createInstallation(config, version), "main", options).find((tool) => tool.name === name);

describe("tool policy decisions", () => {
  test("allows a tool without restriction when the config is empty", () => {
    expect(resolveTool({}, "exec")).toMatchObject({ state: "allowed", stage: "default", rule: "unrestricted" });
  });

  test("blocks tools outside the profile unless alsoAllow lists them", () => {
    const config = { tools: { profile: "minimal", alsoAllow: ["READ"] } };
    expect(resolveTool(config, "exec")).toMatchObject({
      state: "blocked",
      rule: "profile",
      path: ["tools", "profile"],
    });
    expect(resolveTool(config, "read")).toMatchObject({
      state: "allowed",
      entry: "READ",
      path: ["tools", "alsoAllow", 0],
    });
  });

  test("does not let an agent allowlist restore a globally denied tool", () => {
    const config = {
      tools: { deny: ["tts", "group:runtime"] },
      agents: { entries: { main: { tools: { allow: ["exec"] } } } },
    };
    expect(resolveTool(config, "exec")).toMatchObject({ stage: "global", via: "group", path: ["tools", "deny", 1] });
    expect(getOfferedToolNames(createInstallation(config), "main")).toEqual([]);
  });

  test("blocks a tool through its legacy alias or its toggle setting", () => {
    expect(resolveTool({ tools: { deny: ["update_plan"] } }, "progress_card")).toMatchObject({
      state: "blocked",
      via: "alias",
    });
    expect(resolveTool({ tools: { updatePlan: false } }, "progress_card")).toMatchObject({
      rule: "off",
      path: ["tools", "updatePlan"],
    });
  });

  test("applies byProvider to the provider that a model alias resolves to", () => {
    const defaults = { model: "fast", models: { "box/small": { alias: "fast" } } };
    const config = { agents: { defaults }, tools: { byProvider: { box: { deny: ["web_*"] } } } };
    expect(resolveTool(config, "web_fetch")).toMatchObject({ stage: "globalProvider", via: "wildcard" });
  });

  test("applies a non-main sandbox to group sessions but not to the main session", () => {
    const config = { agents: { defaults: { sandbox: { mode: "non-main" } } } };
    expect(resolveTool(config, "gateway")?.state).toBe("allowed");
    expect(resolveTool(config, "gateway", LATEST_VERSION, { session: "group" })).toMatchObject({
      state: "blocked",
      stage: "sandbox",
    });
  });

  test("blocks sessions_spawn only at maxSpawnDepth", () => {
    const config = { agents: { defaults: { subagents: { maxSpawnDepth: 2 } } } };
    const states = [1, 2].map(
      (depth) => resolveTool(config, "sessions_spawn", OLDEST_VERSION, { session: "subagent", depth })?.state,
    );
    expect(states).toEqual(["allowed", "blocked"]);
  });
});

test("marks plugin tools and tools that require credentials as conditional", () => {
  expect(resolveTool({}, "browser")).toMatchObject({ state: "conditional", needs: "plugin", offered: true });
  expect(resolveTool({}, "image_generate")).toMatchObject({
    state: "conditional",
    needs: "credentials",
    offered: false,
  });
});

test("does not load a plugin's tools when only a group selects them", () => {
  expect(resolveTool({ tools: { allow: ["group:memory"] } }, "memory_get", MIDDLE_VERSION)?.rule).toBe("notRequested");
  expect(resolveTool({ tools: { allow: ["group:memory", "memory_get"] } }, "memory_get", MIDDLE_VERSION)?.offered).toBe(
    true,
  );
});

test("ignores an allowlist without a core tool only in the oldest release", () => {
  const states = BUNDLED_RELEASES.map(
    (version) => resolveTool({ tools: { allow: ["web_*"] } }, "exec", version)?.state,
  );
  expect(states).toEqual(["allowed", "blocked", "blocked"]);
});

test("lists only the current release's tool names as choices", () => {
  expect(getToolChoices(createInstallation({}, OLDEST_VERSION))).toEqual(expect.arrayContaining(["group:fs", "cron"]));
  expect(getToolChoices(createInstallation({}))).not.toContain("cron");
});

test("returns a decision for every tool for arbitrary policy values", () => {
  const valueArbitrary = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("constructor", ["__proto__", "*a*".repeat(50), { toString: 1 }]),
  );
  const policyArbitrary = fc.record({
    profile: valueArbitrary,
    allow: valueArbitrary,
    alsoAllow: valueArbitrary,
    deny: valueArbitrary,
    byProvider: valueArbitrary,
    exec: valueArbitrary,
  });
  fc.assert(
    fc.property(policyArbitrary, fc.constantFrom(...BUNDLED_RELEASES), (policy, version) => {
      const tools = { ...policy, sandbox: { tools: policy }, subagents: { tools: policy } };
      const config = { tools, agents: { defaults: { sandbox: { mode: "all" } }, list: [{ id: "main", tools }] } };
      expect(getTools(createInstallation(config, version), "main", { session: "subagent" })).toHaveLength(
        getTools(createInstallation({}, version), "main").length,
      );
    }),
  );
});
