import { getConfiguredProviders } from "@/lib/resolve/models";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { defineConfigRule, quoteConfigValue } from "../../config-rule";
import { getResolvedModelRefs, suggestModelRef } from "./references";

export const unknownModel = defineConfigRule({
  id: "unknown-model",
  title: { en: "A model that its provider does not list", zh: "供应商的模型列表里没有这个模型" },
  description: {
    en: "The provider is one that you defined, and the model is not among its models.",
    zh: "供应商是你自己定义的，但它的 models 列表里没有这个模型。",
  },
  *check(_config, installation) {
    for (const reference of getResolvedModelRefs(installation)) {
      const { path, provider, model, modelKnown, alias, providerAssumed } = reference;
      const listedModels = getConfiguredProviders(installation).get(provider)?.models;
      if (!listedModels?.size || modelKnown !== false || alias || providerAssumed || model.endsWith("*")) continue;
      // Make no suggestion when the provider's list has the same id with a "provider/" prefix.
      const match = listedModels.has(`${provider}/${model}`) ? undefined : findClosestMatch(model, listedModels);
      const suggestion = match && `${provider}/${match}`;
      const name = quoteConfigValue(installation, path);
      const message = {
        en: `"${name}" is not in its provider's list of models, whose ids leave out the provider's name. If the provider has no such model, requests to it will fail.`,
        zh: `“${name}”不在该供应商的模型列表中（列表里的 id 不带供应商名）。如果供应商确实没有这个模型，请求就会失败。`,
      };
      yield {
        messageId: "unknownModel",
        data: { name },
        severity: "warning",
        path,
        message: appendSuggestion(message, suggestion),
        fix: suggestModelRef(reference, suggestion),
      };
    }
  },
});
