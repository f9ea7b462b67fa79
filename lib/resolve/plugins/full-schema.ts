import { getValueAtPath } from "@/lib/formats/json-path";
import { memoizeByInstallation } from "@/lib/installation";
import { NON_CHANNEL_KEYS } from "@/lib/openclaw/routing";
import { addOmittedSettings, amendSchema } from "@/lib/schema/amend";
import type { SchemaNode } from "@/lib/schema/node";
import { normalizeSchema } from "@/lib/schema/normalize";
import { getLegacyAgentListSchema, getSchemaAtPath } from "@/lib/schema/walk";
import { getInstalledPlugins } from "./index";

/**
 * Returns the installation's schema, extended with everything else that its validator accepts: the legacy `agents.list`
 * and the settings of installed plugins.
 */
export const getFullSchema = memoizeByInstallation((installation): SchemaNode => {
  let schema = addOmittedSettings(installation.schema, installation.version);
  const agentListSchema = getLegacyAgentListSchema(schema);
  if (agentListSchema) schema = amendSchema(schema, ["agents", "list"], agentListSchema);
  const baseEntrySchema = getSchemaAtPath(schema, ["plugins", "entries"])?.additionalProperties || {};
  for (const { id, channels, manifest } of getInstalledPlugins(installation)) {
    const entry = amendSchema(baseEntrySchema, ["config"], normalizeSchema(manifest.configSchema));
    schema = amendSchema(schema, ["plugins", "entries", id], entry);
    for (const channel of channels) {
      const channelSchema = getValueAtPath(manifest, ["channelConfigs", channel, "schema"]);
      const node = channelSchema
        ? normalizeSchema(channelSchema)
        : (getSchemaAtPath(schema, ["channels", channel]) ?? {});
      schema = amendSchema(schema, ["channels", channel], node);
    }
  }
  return schema;
});

/** Returns the ids of the channels that OpenClaw bundles or an installed plugin provides. */
export const getKnownChannels = memoizeByInstallation((installation): string[] =>
  Object.keys(getSchemaAtPath(getFullSchema(installation), ["channels"])?.properties ?? {}).filter(
    (key) => !NON_CHANNEL_KEYS.includes(key),
  ),
);

export const getKnownPlugins = memoizeByInstallation((installation): string[] =>
  Object.keys(getSchemaAtPath(getFullSchema(installation), ["plugins", "entries"])?.properties ?? {}),
);
