import type { JsonPath } from "@/lib/formats/json-path";
import { createPatternLookup, prefixTableKeys } from "@/lib/formats/pattern-table";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { MEDIA_CAPABILITIES } from "@/lib/openclaw/media";
import { getConfiguredProviders } from "@/lib/resolve/models";
import { getPreferredModelChoices } from "@/lib/resolve/tools/media";
import { getMediaPlaceholders, MEDIA_LIST_PATTERNS } from "./media-entries";

type SuggestionProvider = (installation: Installation) => readonly string[];

function listMediaProviders(installation: Installation): string[] {
  const builtIn = Object.values(getReleaseFacts(installation.version).media.providers).flat().sort();
  return [...getConfiguredProviders(installation).keys(), ...builtIn];
}

const findSuggestionProvider = createPatternLookup<SuggestionProvider>({
  "tools.web.search.provider": ({ version }) => getReleaseFacts(version).webProviders.search.map(({ id }) => id),
  "tools.web.fetch.provider": ({ version }) => getReleaseFacts(version).webProviders.fetch.map(({ id }) => id),
  ...prefixTableKeys<SuggestionProvider>(MEDIA_LIST_PATTERNS, {
    "*.provider": listMediaProviders,
    "*.args.*": getMediaPlaceholders,
  }),
  ...Object.fromEntries(
    MEDIA_CAPABILITIES.map((capability): [string, SuggestionProvider] => [
      `tools.media.${capability}.preferredModel`,
      (installation) => getPreferredModelChoices(installation, capability),
    ]),
  ),
});

/**
 * Returns suggestions for built-in tool settings that depend on the release or on other settings, or `undefined` for
 * any other `path`.
 */
export function getToolSettingSuggestions(installation: Installation, path: JsonPath): readonly string[] | undefined {
  return findSuggestionProvider(path)?.(installation);
}
