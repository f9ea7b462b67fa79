import { describe, expect, it } from "vitest";
import { formatPath } from "@/lib/formats/json-path";
import { getMediaOrder, getPreferredModelChoices } from "@/lib/resolve/tools/media";
import { createTestInstallation } from "@/tests/support/installation";
import { getModelChoices, getModelRefs, resolveModelRef } from "./index";

const config = {
  models: { providers: { "Local.Box": { models: [{ id: "small" }, { id: "org/large" }, null] } } },
  agents: {
    defaults: {
      model: { primary: "quick", fallbacks: ["spare/model", 7] },
      models: { "local.box/small": { alias: "Quick" }, "openai/gpt-5.4": {} },
    },
    entries: { scout: { heartbeat: { model: "${CHEAP}" } } },
  },
};
const installation = createTestInstallation({ "openclaw.json": config, ".env": "CHEAP=local.box/small" });

describe("models", () => {
  it("returns every model reference with its path and role", () => {
    expect(getModelRefs(installation).map(({ path, ref, role }) => [formatPath(path), ref, role])).toEqual([
      ["agents.defaults.model.primary", "quick", "primary"],
      ["agents.defaults.model.fallbacks[0]", "spare/model", "fallback"],
      ["agents.entries.scout.heartbeat.model", "local.box/small", "primary"],
      ['agents.defaults.models["local.box/small"]', "local.box/small", "registry"],
      ['agents.defaults.models["openai/gpt-5.4"]', "openai/gpt-5.4", "registry"],
    ]);
  });

  it.each([
    ["quick", { id: "local.box/small", alias: "Quick", providerKnown: true, modelKnown: true }],
    ["gpt", { id: "openai/gpt-5.4", alias: "gpt" }],
    ["local.box/org/large@work", { model: "org/large", modelKnown: true }],
    ["local.box/typo", { providerKnown: true, modelKnown: false }],
    ["small", { id: "local.box/small", providerAssumed: false }],
    ["constructor", { id: "openai/constructor", providerAssumed: true }],
    ["spare/model", { providerKnown: false }],
    ["z.ai/glm", { providerKnown: true, modelKnown: undefined, builtIn: { package: "@openclaw/zai-provider" } }],
  ])("resolves %s", (ref, expected) => {
    expect(resolveModelRef(installation, ref)).toMatchObject(expected);
  });

  it("lists models of the config and of configured providers, excluding unresolvable references", () => {
    const choices = getModelChoices(installation);
    expect(choices).toEqual(expect.arrayContaining(["Local.Box/org/large", "openai/gpt-5.5"]));
    expect(choices.filter((choice) => /^(spare|anthropic)\//.test(choice))).toEqual([]);
    expect(choices.filter((choice) => /small$/.test(choice))).toHaveLength(1);
    expect(getModelChoices(createTestInstallation({ ".env": "ANTHROPIC_API_KEY=k" }))).toContain(
      "anthropic/claude-sonnet-5",
    );
  });
});

describe("media fallback order", () => {
  const models = [
    { provider: "groq", model: "whisper" },
    { provider: "openai", model: "whisper" },
    { provider: "deepgram" },
    { command: "hear", capabilities: ["audio"] },
    { command: "skipped" },
    { provider: "anthropic" },
  ];
  const createAudioInstallation = (audio: object, version = "2026.9.6") =>
    createTestInstallation({ "openclaw.json": { tools: { media: { models, audio } } } }, { version });
  const getOrder = (audio: object, version?: string) =>
    getMediaOrder(createAudioInstallation(audio, version), "audio").entries.map(({ path }) => path.at(-1));

  it.each([
    ["openai/whisper", [1, 0, 2, 3]],
    ["whisper", [0, 1, 2, 3]],
    ["provider:deepgram", [2, 0, 1, 3]],
    ["cli:hear", [3, 0, 1, 2]],
    ["provider:openai", [0, 1, 2, 3]],
  ])("orders entries for preferredModel %s", (preferredModel, expected) => {
    expect(getOrder({ preferredModel })).toEqual(expected);
  });

  it("tries the per-capability list first on 2026.3.28", () => {
    const { entries } = getMediaOrder(createAudioInstallation({ models: [{ command: "own" }] }, "2026.3.28"), "audio");
    expect(entries.map(({ selector }) => selector).slice(0, 2)).toEqual(["cli:own", "groq/whisper"]);
  });

  it("lists every selector form as a preferredModel choice", () => {
    expect(getPreferredModelChoices(createAudioInstallation({}), "audio")).toEqual([
      "groq/whisper",
      "openai/whisper",
      "provider:deepgram",
      "cli:hear",
      "whisper",
    ]);
  });
});
