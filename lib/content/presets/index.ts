import { buildModelAllowlistChanges } from "@/lib/changes/model-allowlists";
import { buildAddModelChange, getModelChain } from "@/lib/changes/model-chain";
import { chooseVariableName } from "@/lib/changes/move-to-env";
import { applyChanges } from "@/lib/draft/apply";
import { createSetChange, type Change } from "@/lib/formats/change";
import { getValueAtPath } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import { getConfiguredProviders } from "@/lib/resolve/models";
import { getEnumChoices } from "@/lib/schema/variants";
import { getSchemaAtPath } from "@/lib/schema/walk";
import { findApiKeyVariable } from "@/lib/secrets/variable-uses";
import { validateProviderFields } from "./provider-validation";
import { PROVIDER_PRESETS, type ProviderPreset } from "./providers";

export { PROVIDER_PRESETS, type ProviderPreset };
export { CHANNEL_PRESETS, type ChannelPreset } from "./channels";
export { buildAddChannelAccountChanges, type NewChannelAccount } from "./new-account";

/** Omitted fields default to the values of the preset with the same `id`. */
export interface NewProvider {
  id: string;
  /** Written to .env. Omit when the provider's standard variable is already set or the server requires no key. */
  apiKey?: string;
  baseUrl?: string;
  api?: string;
  /** Model ids, in order of preference. */
  models?: readonly string[];
}

const DEFAULT_MODEL_PATH = ["agents", "defaults", "model"];

/** Returns the values of `models.providers.*.api` that the installation's schema allows. */
export function listApiAdapters({ schema }: Installation): string[] {
  return getEnumChoices(getSchemaAtPath(schema, ["models", "providers", "any", "api"]) ?? {})?.map(String) ?? [];
}

/**
 * Returns the changes that add `provider`, store its key in .env, and make its first model primary if no primary model
 * is set.
 */
export function buildAddProviderChanges(installation: Installation, provider: NewProvider): Change[] {
  const id = provider.id.trim().toLowerCase();
  const preset = PROVIDER_PRESETS.find((candidate) => candidate.id === id);
  const baseUrl = provider.baseUrl?.trim() || preset?.baseUrl || "";
  const requestedModelIds = provider.models ?? preset?.models.slice(0, 1).map((model) => model.id) ?? [];
  const modelIds = [...new Set(requestedModelIds.map((model) => model.trim()).filter(Boolean))];
  validateNewProvider(installation, id, baseUrl, modelIds);

  const path = ["models", "providers", id];
  const secret = provider.apiKey?.trim();
  const variableName = secret
    ? chooseVariableName(installation, [...path, "apiKey"], secret)
    : findApiKeyVariable(installation, id);
  const apiKey = variableName ? `\${${variableName}}` : preset?.placeholderKey;
  const models = modelIds.map((model) => ({
    id: model,
    name: model,
    ...preset?.models.find((candidate) => candidate.id === model),
  }));
  const api = provider.api ?? preset?.api ?? "openai-completions";
  const changes = [
    ...(variableName && secret ? [{ kind: "env", name: variableName, value: secret } as const] : []),
    createSetChange(path, { baseUrl, ...(apiKey && { apiKey }), api, models }),
    ...buildPrimaryModelChanges(installation, `${id}/${modelIds[0]}`),
  ];
  const updated = applyChanges(installation, changes).installation;
  return [...changes, ...buildModelAllowlistChanges(installation, installation, updated)];
}

function validateNewProvider(installation: Installation, id: string, baseUrl: string, modelIds: string[]): void {
  const [field, problem] = Object.entries(validateProviderFields(id, baseUrl, modelIds))[0] ?? [];
  if (problem) throw new UserError(problem, field);
  if (getConfiguredProviders(installation).has(id)) {
    throw new UserError({ en: `There is already a provider named ${id}.`, zh: `已经有名为 ${id} 的供应商了。` }, "id");
  }
}

function buildPrimaryModelChanges(installation: Installation, ref: string): Change[] {
  const setting = {
    path: DEFAULT_MODEL_PATH,
    value: getValueAtPath(getConfig(installation).value, DEFAULT_MODEL_PATH),
  };
  return getModelChain(setting)[0]?.isPrimary ? [] : [buildAddModelChange(setting, ref)];
}
