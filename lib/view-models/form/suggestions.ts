import type { Installation } from "@/lib/installation";
import { getAgents } from "@/lib/resolve/agents";
import { getModelChoices } from "@/lib/resolve/models";
import { getChannelChoices } from "@/lib/resolve/routing/channel-accounts";
import { getSkills } from "@/lib/resolve/skills";
import { getToolChoices } from "@/lib/resolve/tools/names";
import { getSchemaVariants } from "@/lib/schema/variants";
import type { SettingField } from "./field";
import { getToolSettingSuggestions } from "./tool-suggestions";

const MAX_SUGGESTIONS = 600;

const SUGGESTION_PROVIDERS: Partial<
  Record<NonNullable<SettingField["meaning"]>, (installation: Installation) => readonly string[]>
> = {
  model: getModelChoices,
  provider: (installation) => getModelChoices(installation).flatMap((ref) => /^[^/]+(?=\/)/.exec(ref) ?? []),
  agent: (installation) => getAgents(installation).map(({ id }) => id),
  tool: getToolChoices,
  channel: getChannelChoices,
  skill: (installation) => getSkills(installation, getAgents(installation)[0].id).map(({ name }) => name),
  timeZone: () => Intl.supportedValuesOf("timeZone"),
  duration: () => ["30s", "5m", "30m", "1h", "12h", "1d"],
  size: () => ["512kb", "10mb", "1gb"],
};

/**
 * Returns autocomplete values: enum values, the suggestions in the help table, and names from the installation such as
 * models or agents.
 */
export function getFieldSuggestions(
  installation: Installation,
  { path, schema, guide, meaning }: SettingField,
): string[] {
  const enumValues = getSchemaVariants(schema).flatMap((shape) => shape.enum?.map(String) ?? []);
  const dynamicValues =
    getToolSettingSuggestions(installation, path) ?? (meaning && SUGGESTION_PROVIDERS[meaning]?.(installation)) ?? [];
  return [...new Set([...enumValues, ...(guide?.suggestions ?? []), ...dynamicValues])].slice(0, MAX_SUGGESTIONS);
}
