import {
  expandPattern,
  getArrayAtPath,
  getObjectAtPath,
  getStringAtPath,
  getValueAtPath,
  type JsonPath,
} from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { findKnownProvider, type KnownProvider } from "@/lib/openclaw/providers";
import { ALL_AGENT_SCOPES, prefixPatterns } from "@/lib/openclaw/scopes";
import { getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";

export interface ModelRef {
  /** The path of the setting. For a registry entry, the path of the entry whose key is the model reference. */
  path: JsonPath;
  ref: string;
  role: "primary" | "fallback" | "registry";
}

export interface ResolvedModel {
  /** The "provider/model" id after alias resolution and provider inference. */
  id: string;
  provider: string;
  model: string;
  /** The alias that the reference resolved through. */
  alias?: string;
  /** Whether the reference has no provider and none could be inferred, so OpenClaw's default provider is assumed. */
  providerAssumed: boolean;
  /**
   * Whether the provider is in `models.providers` or built into OpenClaw. Plugins can add providers that Panorama
   * cannot detect.
   */
  providerKnown: boolean;
  /** The path of the provider's entry in `models.providers`. */
  providerPath?: JsonPath;
  builtIn?: KnownProvider;
  /**
   * Whether the provider lists the model. Undefined for an unlisted model of a built-in provider, whose catalog is
   * incomplete.
   */
  modelKnown?: boolean;
}

const PROVIDERS_PATH = ["models", "providers"];

const REGISTRY_PATTERNS = prefixPatterns(ALL_AGENT_SCOPES, "models.*");

/** Each of these settings is a model reference, or an object with `primary` and `fallbacks`. */
const MODEL_SETTING_PATTERNS = [
  ...prefixPatterns(
    ALL_AGENT_SCOPES,
    "model",
    "utilityModel",
    "imageModel",
    "pdfModel",
    "subagents.model",
    "heartbeat.model",
  ),
  ...prefixPatterns(ALL_AGENT_SCOPES, "compaction.model", "compaction.memoryFlush.model", "tools.exec.reviewer.model"),
  ...["tools.exec.reviewer.model", "hooks.gmail.model", "hooks.mappings.*.model", "channels.modelByChannel.*.*"],
];

/** Returns every reference to a chat model in the config. */
export const getModelRefs = memoizeByInstallation((installation): ModelRef[] => {
  const config = getEffectiveConfig(installation);
  const readRef = (path: JsonPath, role: ModelRef["role"]): ModelRef[] => {
    const ref = getStringAtPath(config, path);
    return ref?.trim() ? [{ path, ref, role }] : [];
  };
  const settingRefs = MODEL_SETTING_PATTERNS.flatMap((pattern) => expandPattern(config, pattern)).flatMap((path) => [
    ...readRef(path, "primary"),
    ...readRef([...path, "primary"], "primary"),
    ...getArrayAtPath(config, [...path, "fallbacks"]).flatMap((_, index) =>
      readRef([...path, "fallbacks", index], "fallback"),
    ),
  ]);
  const registryRefs = REGISTRY_PATTERNS.flatMap((pattern) => expandPattern(config, pattern)).flatMap(
    (path): ModelRef[] => {
      const ref = path.at(-1);
      return typeof ref === "string" ? [{ path, ref, role: "registry" }] : [];
    },
  );
  return [...settingRefs, ...registryRefs];
});

/** Returns the entries of `models.providers`, keyed by lowercase id, each with its model ids. */
export const getConfiguredProviders = memoizeByInstallation((installation) => {
  const providers = Object.entries(getObjectAtPath(getEffectiveConfig(installation), PROVIDERS_PATH)).map(
    ([id, settings]) => {
      const models = getArrayAtPath(settings, ["models"]).flatMap(
        (model) => getStringAtPath(model, ["id"])?.trim() || [],
      );
      return [
        id.trim().toLowerCase(),
        { id, path: [...PROVIDERS_PATH, id] as JsonPath, models: new Set(models) },
      ] as const;
    },
  );
  return new Map(providers);
});

const getRegistryRefs = (installation: Installation) =>
  getModelRefs(installation).filter(({ role, ref }) => role === "registry" && !ref.endsWith("/*"));

/**
 * Returns the aliases, keyed by lowercase alias. An explicit alias overrides a built-in one, and among duplicates the
 * later model takes precedence.
 */
export const getModelAliases = memoizeByInstallation((installation): Map<string, { alias: string; ref: string }> => {
  const { builtInAliases } = getReleaseFacts(installation.version).models;
  const entries = getRegistryRefs(installation).map(({ path, ref }) => {
    const explicitValue = getValueAtPath(getEffectiveConfig(installation), [...path, "alias"]);
    return {
      ref,
      isWritten: explicitValue !== undefined,
      alias: explicitValue ?? getValueAtPath(builtInAliases, [ref]),
    };
  });
  return new Map(
    entries
      .sort((a, b) => Number(a.isWritten) - Number(b.isWritten))
      .flatMap(({ alias, ref }) =>
        typeof alias === "string" && alias.trim() ? [[alias.trim().toLowerCase(), { alias: alias.trim(), ref }]] : [],
      ),
  );
});

/** Returns every "provider/model" id that `models.providers` defines or a model registry lists. */
const getListedModels = memoizeByInstallation((installation): string[] => {
  const providers = [...getConfiguredProviders(installation).values()];
  const defined = providers.flatMap(({ id, models }) => [...models].map((model) => `${id}/${model}`));
  return [...defined, ...getRegistryRefs(installation).flatMap(({ ref }) => (ref.includes("/") ? ref : []))];
});

/** Maps each lowercase model id to the providers that list it. */
const getProvidersByModel = memoizeByInstallation((installation): Map<string, Set<string>> => {
  const listingProviders = new Map<string, Set<string>>();
  for (const { provider = "", model } of getListedModels(installation).map(splitRef)) {
    listingProviders.set(
      model.toLowerCase(),
      (listingProviders.get(model.toLowerCase()) ?? new Set<string>()).add(provider),
    );
  }
  return listingProviders;
});

function splitRef(ref: string): { provider?: string; model: string } {
  const slashIndex = ref.indexOf("/");
  if (slashIndex < 0) return { model: ref.trim() };
  return { provider: ref.slice(0, slashIndex).trim().toLowerCase(), model: ref.slice(slashIndex + 1).trim() };
}

/**
 * Strips an auth profile suffix, as in "model@work". Date ("@20251001") and quantization ("@q8_0") suffixes are part of
 * the model id.
 */
function stripAuthProfile(ref: string, supportsQuantizationSuffix: boolean): string {
  const start = ref.lastIndexOf("/") + 1;
  const [withQuantization, withDate] = /^([^@]*(?:@\d{8}(?=@|$))?)(@(i?q\d+(_[a-z\d]+)*|\d+bit)(?=@|$))?/i.exec(
    ref.slice(start),
  )!;
  return ref.slice(0, start + (supportsQuantizationSuffix ? withQuantization : withDate!).length) || ref;
}

function findAlias(installation: Installation, ref: string) {
  const aliases = getModelAliases(installation);
  const { provider, model } = splitRef(ref);
  if (provider === undefined) return aliases.get(model.toLowerCase());
  if (!getReleaseFacts(installation.version).models.qualifiedAliases) return undefined;
  if (getConfiguredProviders(installation).get(provider)?.models.has(model)) return undefined;
  const qualified = aliases.get(model.toLowerCase());
  return (
    aliases.get(ref.toLowerCase()) ??
    (qualified && splitRef(qualified.ref).provider === provider ? qualified : undefined)
  );
}

/** Resolves `ref` to a provider and model as OpenClaw does. */
export function resolveModelRef(installation: Installation, ref: string): ResolvedModel {
  const { defaultModel, infersProvider, supportsQuantizationSuffix } = getReleaseFacts(installation.version).models;
  const name = stripAuthProfile(ref.trim(), supportsQuantizationSuffix);
  const aliasEntry = findAlias(installation, name);
  const { provider: explicitValue, model } = splitRef(aliasEntry?.ref ?? name);
  const listingProviders = infersProvider
    ? [...(getProvidersByModel(installation).get(model.toLowerCase()) ?? [])]
    : [];
  const resolvedProvider = explicitValue ?? (listingProviders.length === 1 ? listingProviders[0] : undefined);
  const provider = resolvedProvider ?? splitRef(defaultModel).provider!;
  const builtIn = findKnownProvider(getReleaseFacts(installation.version), provider);
  const providers = getConfiguredProviders(installation);
  const configured = providers.get(provider) ?? (builtIn && providers.get(builtIn.id));
  const isListed = configured?.models.has(model) || builtIn?.models.includes(model) || false;
  return {
    id: `${provider}/${model}`,
    provider,
    model,
    alias: aliasEntry?.alias,
    providerAssumed: resolvedProvider === undefined,
    providerKnown: Boolean(configured ?? builtIn),
    providerPath: configured?.path,
    builtIn,
    modelKnown: builtIn && !isListed ? undefined : isListed,
  };
}

/**
 * Returns the options for a model picker: the config's models, then those of the built-in providers that are
 * configured.
 */
export const getModelChoices = memoizeByInstallation((installation): string[] => {
  const usedModels = getModelRefs(installation)
    .map(({ ref }) => resolveModelRef(installation, ref))
    .filter(
      ({ providerKnown, providerAssumed, modelKnown, model }) =>
        providerKnown && !providerAssumed && modelKnown !== false && model !== "*",
    );
  const isConfigured = ({ id, variables }: KnownProvider) =>
    getConfiguredProviders(installation).has(id) ||
    usedModels.some(({ provider }) => provider === id) ||
    variables.some((name) => getVariableValue(installation, name));
  const builtIn = getReleaseFacts(installation.version)
    .providers.filter(isConfigured)
    .flatMap(({ id, models }) => models.map((model) => `${id}/${model}`));
  const choices = new Map<string, string>();
  for (const choice of [...getListedModels(installation), ...usedModels.map(({ id }) => id), ...builtIn]) {
    if (!choices.has(choice.toLowerCase())) choices.set(choice.toLowerCase(), choice);
  }
  return [...choices.values()];
});
