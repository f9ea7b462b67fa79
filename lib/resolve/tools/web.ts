import { getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { WebProvider, WebTool } from "@/lib/openclaw/web-providers";
import { getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";

export interface WebProviderSelection {
  /** The provider id in the config. It may belong to a plugin that is unknown to Panorama. */
  configuredId?: string;
  /** The configured provider, or else the first automatic provider that has a key. */
  provider?: WebProvider;
  /** The environment variable that supplies the API key, when the config has none. */
  variable?: string;
  hasKey: boolean;
}

/**
 * Uses only the config and the variables visible to Panorama. An auth profile or the gateway's environment may supply
 * another key.
 */
export function getWebProviderSelection(installation: Installation, tool: WebTool): WebProviderSelection {
  const config = getEffectiveConfig(installation);
  const configuredId = getStringAtPath(config, ["tools", "web", tool, "provider"])?.trim().toLowerCase() || undefined;
  const candidates = getReleaseFacts(installation.version).webProviders[tool].map((provider) => {
    const hasConfigKey = provider.keyPath && Boolean(getValueAtPath(config, provider.keyPath));
    const variable = hasConfigKey ? undefined : provider.variables.find((name) => getVariableValue(installation, name));
    return { provider, variable, hasKey: !provider.keyPath || Boolean(hasConfigKey || variable) };
  });
  const selected = candidates.find(({ provider, hasKey }) =>
    configuredId ? provider.id === configuredId : provider.isAutomatic && hasKey,
  );
  return { configuredId, hasKey: false, ...selected };
}

export const getEntryPath = ({ plugin }: WebProvider): string[] => ["plugins", "entries", plugin];
