import { PROVIDER_PRESETS, type NewChannelAccount, type NewProvider } from "@/lib/content/presets";
import { splitList } from "@/lib/util/split-list";
import type { AccountValues, ProviderValues } from "./connections";

export function convertFormToProvider({ presetId, id, api, baseUrl, apiKey, models }: ProviderValues): NewProvider {
  // For a local server the form hides the `apiKey` field, which may still contain a key that was typed for another
  // service.
  const isKeyHidden = PROVIDER_PRESETS.some((preset) => preset.id === presetId && preset.placeholderKey);
  return { id, api, baseUrl, apiKey: isKeyHidden ? undefined : apiKey, models: splitList(models) };
}

export function convertFormToAccount({
  channel,
  accountId,
  allowFrom = "",
  ...credentials
}: AccountValues): NewChannelAccount {
  return { channel, accountId, credentials, allowFrom: splitList(allowFrom) };
}
