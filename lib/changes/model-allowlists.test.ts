import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildAddProviderChanges } from "@/lib/content/presets";
import { buildNewAgentChanges } from "@/lib/content/presets/new-agent";
import { applyChanges } from "@/lib/draft/apply";
import { createInsertChange, createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import { getValueAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import { createTestInstallation } from "@/tests/support/installation";
import { buildModelAllowlistChanges } from "./model-allowlists";

const DEFAULTS = ["agents", "defaults"];
const getAllowlist = (installation: Installation, scope = DEFAULTS) =>
  getValueAtPath(getConfig(installation).value, [...scope, "modelPolicy", "allow"]);

function createInstallation(allow: string[], entries = {}): Installation {
  const models = { providers: { box: { baseUrl: "https://example.com", models: [{ id: "a" }, { id: "b" }] } } };
  const defaults = { model: "box/a", models: { "box/a": {}, "box/b": { alias: "bee" } }, modelPolicy: { allow } };
  return createTestInstallation({ "openclaw.json": { models, agents: { defaults, entries } } });
}

/** Applies each of `changes` to `saved`, followed by the resulting allowlist changes, as a form edit does. */
function applyFormEdits(saved: Installation, ...changes: Change[]): Installation {
  return changes.reduce((before, change) => {
    const after = applyChanges(before, [change]).installation;
    return applyChanges(after, buildModelAllowlistChanges(saved, before, after)).installation;
  }, saved);
}

test("a provider preset adds its model to modelPolicy.allow", () => {
  const saved = createTestInstallation({
    "openclaw.json": readFileSync("tests/fixtures/faults/model-policy/openclaw.json", "utf8"),
  });
  const { installation } = applyChanges(saved, buildAddProviderChanges(saved, { id: "deepseek", apiKey: "key" }));
  expect(getAllowlist(installation)).toEqual(["anthropic/claude-sonnet-5", "deepseek/deepseek-v4-pro"]);
});

test("adds a new agent's model to the allowlist", () => {
  const saved = createInstallation(["box/a"]);
  const { installation } = applyChanges(saved, buildNewAgentChanges(saved, { id: "scout", model: "box/b" }, "en"));
  expect(getAllowlist(installation)).toEqual(["box/a", "box/b"]);
});

test.each<[string, Change, string[]]>([
  ["a provider's new model", createInsertChange(["models", "providers", "box", "models", 2], { id: "c" }), ["box/c"]],
  ["a primary model", createSetChange([...DEFAULTS, "model"], "box/b"), ["box/b"]],
  ["a fallback by alias", createSetChange([...DEFAULTS, "model"], { primary: "box/a", fallbacks: ["bee"] }), ["box/b"]],
  ["a sub-agent model", createSetChange([...DEFAULTS, "subagents", "model"], "box/b"), ["box/b"]],
  ["a registry entry", createSetChange([...DEFAULTS, "models", "openai/gpt-5.4"], {}), ["openai/gpt-5.4"]],
  ["an image model", createSetChange([...DEFAULTS, "imageModel"], "box/b"), []],
  ["an undefined provider", createSetChange([...DEFAULTS, "model"], "nowhere/b"), []],
  ["an incomplete reference", createSetChange([...DEFAULTS, "model"], "openai/"), []],
  ["another provider setting", createSetChange(["models", "providers", "box", "baseUrl"], "https://example.org"), []],
])("updates the allowlist for %s", (_, change, expected) => {
  expect(getAllowlist(applyFormEdits(createInstallation(["box/a"]), change))).toEqual(["box/a", ...expected]);
});

test.each([[[]], [["box/*"]], [["bee"]], [["BOX/b"]]])(
  "does not change the allowlist %j, which already allows the model",
  (allow) => {
    const edited = applyFormEdits(createInstallation(allow), createSetChange([...DEFAULTS, "model"], "box/b"));
    expect(getAllowlist(edited)).toEqual(allow);
  },
);

test("adds an agent's model to that agent's allowlist instead of the default allowlist", () => {
  const scope = ["agents", "entries", "scout"];
  const saved = createInstallation(["box/a"], { scout: { modelPolicy: { allow: ["box/a"] } } });
  const edited = applyFormEdits(saved, createSetChange([...scope, "model"], "box/b"));
  expect([getAllowlist(edited), getAllowlist(edited, scope)]).toEqual([["box/a"], ["box/a", "box/b"]]);
});

test("removes the allowlist entries of partially typed references and of removed models", () => {
  const saved = createInstallation(["box/a"]);
  const keystrokes = ["openai/g", "openai/gpt", "openai/gpt-5.4"].map((ref) =>
    createSetChange([...DEFAULTS, "model"], ref),
  );
  expect(getAllowlist(applyFormEdits(saved, ...keystrokes))).toEqual(["box/a", "openai/gpt-5.4"]);

  const path = ["models", "providers", "box", "models", 2];
  const reverted = applyFormEdits(saved, createInsertChange(path, { id: "c" }), createUnsetChange(path));
  expect(getConfig(reverted).value).toEqual(getConfig(saved).value);
});
