import type { KnownProvider } from "./catalog";
import type { ReleaseFacts } from "./facts";
import { updateMembers, type FactHistory } from "./history";

export type { KnownProvider };

interface ModelRules {
  /** The model used when none is configured. Its provider is also assumed for a model name that has no provider. */
  defaultModel: string;
  /** Whether a model name without a provider resolves to the only configured provider that lists it. */
  infersProvider: boolean;
  /** Whether "provider/alias" references and aliases that contain a slash are supported. */
  qualifiedAliases: boolean;
  /** Whether a quantization suffix, as in "model@q8_0", is part of the model id instead of an auth profile name. */
  supportsQuantizationSuffix: boolean;
  /** Whether an agent that sets only its primary model stops inheriting the default fallbacks. */
  ownPrimaryDropsFallbacks: boolean;
  /** The alias that OpenClaw assigns to each of these models when its registry entry has none. */
  builtInAliases: Readonly<Record<string, string>>;
}

export const MODEL_HISTORY: FactHistory<ModelRules> = [
  {
    defaultModel: "anthropic/claude-opus-4-6",
    infersProvider: false,
    qualifiedAliases: false,
    supportsQuantizationSuffix: false,
    ownPrimaryDropsFallbacks: false,
    builtInAliases: {
      "openai/gpt-5.4": "gpt",
      "google/gemini-3.1-pro-preview": "gemini",
      "google/gemini-3-flash-preview": "gemini-flash",
      "anthropic/claude-opus-4-6": "opus",
      "anthropic/claude-sonnet-4-6": "sonnet",
      "openai/gpt-5-mini": "gpt-mini",
      "google/gemini-3.1-flash-lite-preview": "gemini-flash-lite",
    },
  },
  {
    since: "2026.6.1",
    defaultModel: "openai/gpt-5.5",
    infersProvider: true,
    supportsQuantizationSuffix: true,
    ownPrimaryDropsFallbacks: true,
    builtInAliases: updateMembers({
      "anthropic/claude-opus-4-6": undefined,
      "anthropic/claude-sonnet-4-6": undefined,
      "openai/gpt-5-mini": undefined,
      "google/gemini-3.1-flash-lite-preview": undefined,
      "anthropic/claude-sonnet-5": "sonnet",
      "openai/gpt-5.4-mini": "gpt-mini",
      "openai/gpt-5.4-nano": "gpt-nano",
      "google/gemini-3.1-flash-lite": "gemini-flash-lite",
      "anthropic/claude-opus-4-8": "opus",
    }),
  },
  {
    since: "2026.8.1",
    defaultModel: "openai/gpt-6-astra",
    qualifiedAliases: true,
    builtInAliases: updateMembers({ "anthropic/claude-opus-4-8": undefined, "anthropic/claude-opus-5": "opus" }),
  },
];

const createCoreProvider = (id: string, ...variables: string[]): KnownProvider => ({
  id,
  aliases: [],
  variables,
  models: [],
});

/** Providers and aliases that are defined in OpenClaw's core and appear in no plugin manifest. */
interface CoreProviders {
  providers: readonly KnownProvider[];
  aliases: Readonly<Record<string, string[]>>;
}

export const CORE_PROVIDER_HISTORY: FactHistory<CoreProviders> = [
  {
    providers: [
      createCoreProvider("azure-openai-responses", "AZURE_OPENAI_API_KEY"),
      createCoreProvider("cerebras", "CEREBRAS_API_KEY"),
      createCoreProvider("groq", "GROQ_API_KEY"),
      createCoreProvider("minimax-cn", "MINIMAX_CN_API_KEY"),
      createCoreProvider("anthropic-vertex"),
      createCoreProvider("google-antigravity"),
      createCoreProvider("google-vertex"),
    ],
    aliases: {
      zai: ["z.ai", "z-ai"],
      opencode: ["opencode-zen"],
      "opencode-go": ["opencode-go-auth"],
      kimi: ["kimi-code"],
      "amazon-bedrock": ["bedrock", "aws-bedrock"],
      volcengine: ["bytedance", "doubao"],
    },
  },
  { since: "2026.6.1", providers: [], aliases: {} },
];

/** Returns the model providers that OpenClaw supports without an entry in `models.providers`. */
export function mergeProviders(
  catalogProviders: readonly KnownProvider[],
  { providers, aliases }: CoreProviders,
): KnownProvider[] {
  return [...catalogProviders, ...providers].map((provider) => ({
    ...provider,
    aliases: [...provider.aliases, ...(aliases[provider.id] ?? [])],
  }));
}

export function findKnownProvider({ providers }: ReleaseFacts, name: string): KnownProvider | undefined {
  const id = name.trim().toLowerCase();
  return providers.find((provider) => provider.id === id) ?? providers.find(({ aliases }) => aliases.includes(id));
}
