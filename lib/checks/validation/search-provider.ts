import { suggestReplacement } from "@/lib/checks/suggestions";
import { getStringAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { SEARCH_PROVIDER_PATH } from "@/lib/openclaw/web-providers";
import { getInstalledPlugins, isPluginReferenced, skipsPluginChecks } from "@/lib/resolve/plugins";
import { getKnownPlugins } from "@/lib/resolve/plugins/full-schema";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { createValidationReport, defineValidationRule } from "./validation-rule";

export const searchProvider = defineValidationRule({
  id: "search-provider",
  title: { en: "The search provider is not available", zh: "搜索供应商不可用" },
  description: {
    en: "Since 2026.6 most search providers are separate plugins, and naming one that is not installed is an error.",
    zh: "从 2026.6 起，多数搜索供应商是单独安装的插件；指定了未安装的供应商会导致配置无效。",
  },
  *check(config, installation) {
    const id = getStringAtPath(config, SEARCH_PROVIDER_PATH)?.trim();
    if (id === undefined || !getReleaseFacts(installation.version).validator.checksSearchProvider) return;
    if (getInstalledPlugins(installation).some(({ searchProviders }) => searchProviders.includes(id))) return;
    const providers = getReleaseFacts(installation.version).webProviders.search;
    const provider = providers.find((candidate) => candidate.id === id);
    const plugins = getKnownPlugins(installation);
    if (provider && plugins.includes(provider.plugin)) return;

    const isStale = [id, provider?.plugin ?? id].some(
      (name) => !plugins.includes(name) && isPluginReferenced(config, name),
    );
    const isRejected = id === "" || !(isStale || skipsPluginChecks(installation));
    if (provider) {
      const command = `openclaw plugins install ${provider.package ?? provider.plugin}`;
      yield createValidationReport("missingPlugin", isRejected, SEARCH_PROVIDER_PATH, {
        en: `Its plugin was not found. Install it with: ${command}`,
        zh: `没有找到对应的插件。安装命令：${command}`,
      });
    } else {
      const suggestion = findClosestMatch(
        id,
        providers.map((candidate) => candidate.id),
      );
      const message = {
        en: "No installed plugin offers this search provider.",
        zh: "已安装的插件中没有这个搜索供应商。",
      };
      yield createValidationReport(
        "unknownProvider",
        isRejected,
        SEARCH_PROVIDER_PATH,
        appendSuggestion(message, suggestion),
        suggestReplacement(SEARCH_PROVIDER_PATH, suggestion),
      );
    }
  },
});
