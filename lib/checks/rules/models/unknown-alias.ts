import { getModelAliases, getModelChoices } from "@/lib/resolve/models";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch, normalizeName } from "@/lib/util/closest-match";
import { defineConfigRule, quoteConfigValue } from "../../config-rule";
import { getResolvedModelRefs, suggestModelRef } from "./references";

/** Returns the first segment of a model id: "claude" for "claude-haiku-4-5". */
const getModelFamily = (model: string) => model.split("-")[0];

export const unknownAlias = defineConfigRule({
  id: "unknown-alias",
  title: { en: "A model name with no provider or alias", zh: "模型名既不是别名，也没写供应商" },
  description: {
    en: "A model is named without its provider and matches no alias, so OpenClaw guesses the provider.",
    zh: "模型名没有带供应商，也不匹配任何别名，OpenClaw 只能猜测供应商。",
  },
  *check(_config, installation) {
    for (const reference of getResolvedModelRefs(installation)) {
      const { path, provider, model, providerAssumed, modelKnown, alias, role, builtIn } = reference;
      if (!providerAssumed || modelKnown || alias || role === "registry") continue;
      const aliases = [...getModelAliases(installation).values()].map((entry) => entry.alias);
      const matchesModel = (id: string) =>
        [id, id.slice(id.indexOf("/") + 1)].map(normalizeName).includes(normalizeName(model));
      const suggestion = getModelChoices(installation).find(matchesModel) ?? findClosestMatch(model, aliases);
      const name = quoteConfigValue(installation, path);
      const message = {
        en: `"${name}" is not an alias and names no provider, so OpenClaw will guess one, such as ${provider}. Write it as provider/model.`,
        zh: `“${name}”不是别名，也没有写供应商，OpenClaw 只能去猜（比如 ${provider}）。请写成“供应商/模型”。`,
      };
      const isProviderPlausible = builtIn?.models.some(
        (knownModel) => getModelFamily(knownModel) === getModelFamily(model),
      );
      yield {
        messageId: "unknownAlias",
        data: { name },
        severity: isProviderPlausible ? "info" : "warning",
        path,
        message: appendSuggestion(message, suggestion),
        fix: suggestModelRef(reference, suggestion),
      };
    }
  },
});
