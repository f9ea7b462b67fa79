import type { Translate } from "@/lib/i18n/localized-text";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { VERSION_SOURCE_LABELS } from "./messages";

/**
 * Returns the options of the version picker: the detected version with its detection source, followed by the bundled
 * versions.
 */
export function getVersionOptions(
  version: string,
  source: "chosen" | "installed" | "config" | "newest",
  usesInstalledSchema: boolean,
  t: Translate,
): { selectedVersion: string; choices: { value: string; label: string }[] } {
  const isUserSelected = source === "chosen";
  const sourceLabel =
    VERSION_SOURCE_LABELS[source === "installed" && !usesInstalledSchema ? "installedBundled" : source];
  const bundledVersions = [...new Set([...BUNDLED_RELEASES, ...(isUserSelected ? [version] : [])])];
  return {
    selectedVersion: isUserSelected ? version : "",
    choices: [
      { value: "", label: isUserSelected ? t(VERSION_SOURCE_LABELS.automatic) : `${version} · ${t(sourceLabel)}` },
      ...bundledVersions.map((value) => ({ value, label: `${value} · ${t(VERSION_SOURCE_LABELS.chosen)}` })),
    ],
  };
}
