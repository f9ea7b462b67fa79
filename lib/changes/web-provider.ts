import { createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import { getValueAtPath } from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { WebProvider, WebTool } from "@/lib/openclaw/web-providers";
import { getEntryPath, getWebProviderSelection } from "@/lib/resolve/tools/web";
import { getEffectiveConfig } from "@/lib/resolve/variables";

/**
 * Builds the changes that select `provider` for `tool`, or clear the selection if `provider` is undefined. The config
 * is invalid if the provider's plugin is neither installed nor in `plugins.entries`, so the plugin is enabled until the
 * draft selects another provider.
 */
export function buildSelectWebProviderChanges(
  installation: Installation,
  tool: WebTool,
  provider: WebProvider | undefined,
  saved = installation,
): Change[] {
  const path = ["tools", "web", tool, "provider"];
  const config = getEffectiveConfig(installation);
  const requiresPluginEntry = (candidate: WebProvider) =>
    candidate.package && getValueAtPath(getEffectiveConfig(saved), getEntryPath(candidate)) === undefined;
  const getSelectedPlugin = (webTool: WebTool) => {
    const selection = getWebProviderSelection(installation, webTool);
    return selection.configuredId && selection.provider?.plugin;
  };
  const retainedPlugins = [provider?.plugin, getSelectedPlugin(tool === "search" ? "fetch" : "search")];
  const selectedPlugin = getSelectedPlugin(tool);
  const resetChanges = getReleaseFacts(installation.version)
    .webProviders[tool].filter((other) => requiresPluginEntry(other) && !retainedPlugins.includes(other.plugin))
    .flatMap((other) => {
      const entryPath = getEntryPath(other);
      const entry = getValueAtPath(config, entryPath);
      // An absent plugin entry is also unset, because `installation` may not include the changes of a preceding click
      // yet.
      if (entry !== undefined && other.plugin !== selectedPlugin) return [];
      const isOnlyEnabled = isSameValue(entry, { enabled: true });
      return [createUnsetChange([...entryPath, "enabled"]), ...(isOnlyEnabled ? [createUnsetChange(entryPath)] : [])];
    });
  if (!provider) return [...resetChanges, createUnsetChange(path)];
  return [
    ...resetChanges,
    createSetChange(path, provider.id),
    ...(requiresPluginEntry(provider) ? [createSetChange([...getEntryPath(provider), "enabled"], true)] : []),
  ];
}
