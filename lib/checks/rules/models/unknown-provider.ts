import { join } from "pathe";
import { suggestRemoval } from "@/lib/checks/suggestions";
import { getObjectAtPath, type JsonObject } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgents } from "@/lib/resolve/agents";
import { getConfiguredProviders } from "@/lib/resolve/models";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { defineConfigRule, isLiteralValue, quoteConfigValue } from "../../config-rule";
import { CONSEQUENCE_BY_ROLE, getResolvedModelRefs, suggestModelRef } from "./references";

/** Returns the lowercase provider ids that a plugin, a CLI backend or an agent's models.json may define. */
function getExternalProviderIds(config: JsonObject, installation: Installation): Set<string> {
  const catalogs = getAgents(installation).map(({ id }) => {
    const text = installation.disk.read(join(installation.stateDir, "agents", id, "agent/models.json"))?.text;
    return getObjectAtPath(parseJson5(text ?? "{}").value, ["providers"]);
  });
  const maps = [
    getObjectAtPath(config, ["plugins", "entries"]),
    getObjectAtPath(config, ["agents", "defaults", "cliBackends"]),
  ];
  return new Set([...maps, ...catalogs].flatMap(Object.keys).map((name) => name.toLowerCase()));
}

export const unknownProvider = defineConfigRule({
  id: "unknown-provider",
  title: { en: "A model from an undefined provider", zh: "模型引用了未定义的供应商" },
  description: {
    en: "A primary model, fallback or registry entry names a provider that is neither in models.providers nor known to OpenClaw.",
    zh: "主模型、fallback 或模型注册表引用的供应商，既不在 models.providers 中，也不是 OpenClaw 自带的。",
  },
  *check(config, installation) {
    const unknownRefs = getResolvedModelRefs(installation).filter(
      ({ providerKnown, alias }) => !providerKnown && !alias,
    );
    if (unknownRefs.length === 0) return;
    const externalIds = getExternalProviderIds(config, installation);
    const knownIds = [
      ...getConfiguredProviders(installation).keys(),
      ...getReleaseFacts(installation.version).providers.map(({ id }) => id),
    ];
    for (const reference of unknownRefs) {
      const { path, provider, model, role } = reference;
      if (externalIds.has(provider)) continue;
      const name = quoteConfigValue(installation, path).split("/")[0];
      // Prefer a prefix match, because variants such as "openai-codex" were merged into their parent provider.
      const closestId = knownIds.find((id) => provider.startsWith(`${id}-`)) ?? findClosestMatch(provider, knownIds);
      const suggestion = isLiteralValue(installation, path) ? closestId : undefined;
      const message = {
        en: `The provider "${name}" is neither in models.providers nor one of OpenClaw's own. ${CONSEQUENCE_BY_ROLE[role].en} Define it, unless a plugin does.`,
        zh: `供应商“${name}”既不在 models.providers 中，也不是 OpenClaw 自带的。${CONSEQUENCE_BY_ROLE[role].zh}如果没有插件提供它，请先定义。`,
      };
      yield {
        messageId: "unknownProvider",
        data: { name },
        severity: "warning",
        path,
        message: appendSuggestion(message, suggestion),
        fix:
          suggestModelRef(reference, suggestion && `${suggestion}/${model}`) ??
          (role === "primary" ? undefined : suggestRemoval(path)),
      };
    }
  },
});
