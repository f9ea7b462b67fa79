import { describeRule, OLDEST_VERSION } from "@/tests/support/rule-cases";

const ACME = { baseUrl: "https://llm.example.com/v1", api: "openai-completions", models: [{ id: "large", name: "L" }] };
const createProviderSetup = (settings: object) => ({
  config: { models: { providers: { acme: { ...ACME, ...settings } } } },
});
const createModelSetup = (settings: object) =>
  createProviderSetup({ models: [{ id: "large", name: "L", ...settings }] });
const createDefaultsSetup = (settings: object, agents = {}, rest = {}) => ({
  config: { ...createProviderSetup({}).config, agents: { defaults: settings, ...agents }, ...rest },
});
const createModelChain = (...fallbacks: string[]) => ({ model: { primary: "acme/large", fallbacks } });

describeRule("unknown-provider", {
  "undefined provider in a fallback": [
    createDefaultsSetup(createModelChain("spare/small")),
    'warning agents.defaults.model.fallbacks[0] [unknownProvider] provider "spare"',
  ],
  "misspelled provider in a registry key": [
    createDefaultsSetup({ models: { "acmee/large": {} } }),
    'warning agents.defaults.models.acmee/large [unknownProvider] Did you mean "acme"?',
  ],
  "undefined provider in subagents.model": [
    createDefaultsSetup({ subagents: { model: "spare/small" } }),
    'warning agents.defaults.subagents.model [unknownProvider] provider "spare"',
  ],
  "built-in provider, and provider id in upper case": [
    createDefaultsSetup(createModelChain("anthropic/claude-sonnet-4-6", "ACME/large")),
  ],
  "provider defined by a plugin": [
    createDefaultsSetup(createModelChain("spare/small"), {}, { plugins: { entries: { spare: { enabled: true } } } }),
  ],
  "provider defined in an agent's models.json": [
    {
      ...createDefaultsSetup(createModelChain("spare/small")),
      files: { "agents/main/agent/models.json": { providers: { spare: {} } } },
    },
  ],
  "provider with an unresolved variable": [createDefaultsSetup(createModelChain("${MODEL}/x"))],
});

describeRule("unknown-model", {
  "misspelled model id": [
    createDefaultsSetup({ model: "acme/lagre" }),
    'warning agents.defaults.model [unknownModel] Did you mean "acme/large"?',
  ],
  "unlisted model of a built-in provider": [createDefaultsSetup({ model: "anthropic/claude-next" })],
  "wildcard model id": [createDefaultsSetup({ models: { "acme/*": {} } })],
});

describeRule("unknown-alias", {
  "misspelled alias": [
    createDefaultsSetup({ model: "smrat", models: { "acme/large": { alias: "smart" } } }),
    'warning agents.defaults.model [unknownAlias] Did you mean "smart"?',
  ],
  "alias in a different letter case": [
    createDefaultsSetup({ model: "Smart", models: { "acme/large": { alias: "smart" } } }),
  ],
  "model id without a provider in a release that does not resolve it": [
    { ...createDefaultsSetup({ model: "large" }), version: OLDEST_VERSION },
    'warning agents.defaults.model [unknownAlias] "large" is not an alias',
  ],
  "model id without a provider that matches one provider": [createDefaultsSetup({ model: "large" })],
});

describeRule("duplicate-alias", {
  "aliases that differ only in letter case": [
    createDefaultsSetup({ models: { "a/x": { alias: "Fast" }, "a/y": { alias: "fast" } } }),
    'warning agents.defaults.models.a/x.alias [duplicateAlias] "Fast" leads to a/y',
  ],
});

const createAgentModelSetup = (agentModel: unknown) =>
  createDefaultsSetup(createModelChain("openai/gpt-5.4"), { list: [{ id: "main", model: agentModel }] });

describeRule("dropped-fallbacks", {
  "agent model is a string": [
    createAgentModelSetup("acme/large"),
    "warning agents.list[0].model [noFallbacks] main has no fallbacks",
  ],
  "agent model has only a primary": [
    createAgentModelSetup({ primary: "acme/large" }),
    "warning agents.list[0].model [noFallbacks] main has no fallbacks",
  ],
  "fallbacks is explicitly empty": [createAgentModelSetup({ primary: "acme/large", fallbacks: [] })],
  "release that inherits the default fallbacks": [{ ...createAgentModelSetup("acme/large"), version: OLDEST_VERSION }],
});

describeRule("repeated-fallback", {
  "fallback is an alias of the primary": [
    createDefaultsSetup({ ...createModelChain("big"), models: { "acme/large": { alias: "big" } } }),
    "info agents.defaults.model.fallbacks[0] [duplicateModel] earlier in the same chain",
  ],
  "same model with a different auth profile": [createDefaultsSetup(createModelChain("acme/large@work"))],
});

describeRule("openrouter-adapter", {
  "OpenRouter baseUrl under a custom provider id": [
    createProviderSetup({ baseUrl: "https://openrouter.ai/api/v1", api: "openai-responses" }),
    "warning models.providers.acme.api [unsupportedApi] Use openai-completions",
  ],
  "openai-responses with a different host": [createProviderSetup({ api: "openai-responses" })],
});

describeRule("small-max-tokens", {
  "reasoning is true": [
    createModelSetup({ reasoning: true, maxTokens: 8192 }),
    "warning models.providers.acme.models[0].maxTokens [reasoningModel] 8,192 tokens",
  ],
  "reasoning is unset": [
    createModelSetup({ maxTokens: 8192 }),
    "info models.providers.acme.models[0].maxTokens [possibleReasoningModel] If this model reasons",
  ],
  "reasoning is false": [createModelSetup({ reasoning: false, maxTokens: 4096 })],
  "maxTokens is at the threshold": [createModelSetup({ reasoning: true, maxTokens: 32_000 })],
});

describeRule("small-context-window", {
  "below the minimum of the oldest release": [
    { ...createModelSetup({ contextWindow: 8192 }), version: OLDEST_VERSION },
    "warning models.providers.acme.models[0].contextWindow [belowMinimum] is 8,192 tokens",
  ],
  "above the minimum of the latest release": [createModelSetup({ contextWindow: 8192 })],
});

const BASE_URL_PATH = "models.providers.acme.baseUrl";

describeRule("wrong-base-url", {
  "URL without a scheme": [
    createProviderSetup({ baseUrl: "localhost:8080/v1" }),
    `warning ${BASE_URL_PATH} [invalidUrl] http:// or https://`,
  ],
  "URL includes the endpoint path": [
    createProviderSetup({ baseUrl: "https://llm.example.com/v1/chat/completions/" }),
    `warning ${BASE_URL_PATH} [duplicateEndpoint] adds /chat/completions`,
  ],
  "Ollama URL without /v1": [
    createProviderSetup({ baseUrl: "http://127.0.0.1:11434" }),
    `warning ${BASE_URL_PATH} [missingVersionPrefix] only under /v1`,
  ],
  "Ollama URL with the native API": [createProviderSetup({ baseUrl: "http://127.0.0.1:11434", api: "ollama" })],
  "hosted service URL without /v1": [createProviderSetup({ baseUrl: "https://api.example.com" })],
});
