import type { ChannelPreset } from "@/lib/content/presets";
import { findSettingHelpEntry } from "@/lib/content/settings";
import { createVerbatimText, type LocalizedText } from "@/lib/i18n/localized-text";

export interface LabeledChannelPreset extends ChannelPreset {
  credentials: readonly (ChannelPreset["credentials"][number] & { label: LocalizedText })[];
}

/** Looks up the label of each credential on the server, which keeps the help tables out of the client bundle. */
export function addCredentialLabels(preset: ChannelPreset): LabeledChannelPreset {
  const credentials = preset.credentials.map((credential) => ({
    ...credential,
    label: findSettingHelpEntry(["channels", preset.id, credential.key])?.label ?? createVerbatimText(credential.key),
  }));
  return { ...preset, credentials };
}
