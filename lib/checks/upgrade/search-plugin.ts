import { createSetChange } from "@/lib/formats/change";
import { getStringAtPath } from "@/lib/formats/json-path";
import { joinSentences } from "@/lib/i18n/format";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { createPluginInstallNote } from "@/lib/openclaw/migrations/notes";
import { BUNDLED_RELEASES, getBundledRelease } from "@/lib/openclaw/releases";
import { SEARCH_PROVIDER_PATH, type WebProvider } from "@/lib/openclaw/web-providers";
import { getConfig } from "@/lib/resolve/config";
import type { Rule } from "../rule";
import { describeEarlierValidity, describeRejection } from "./messages";
import { isPathRejected } from "./versions";

const findBundlingReleases = (id: string) =>
  BUNDLED_RELEASES.filter((candidate) =>
    getReleaseFacts(candidate).webProviders.search.some((provider) => provider.id === id && !provider.package),
  );

/**
 * Returns the selected search provider when an earlier version bundled it and its missing plugin now makes the config
 * invalid.
 */
export function getUnbundledSearchProvider(installation: Installation): WebProvider | undefined {
  const id = getStringAtPath(getConfig(installation).value, SEARCH_PROVIDER_PATH);
  const provider = getReleaseFacts(installation.version).webProviders.search.find(
    (candidate) => candidate.id === id && candidate.package,
  );
  const wasBundled = provider && findBundlingReleases(provider.id).length > 0;
  return wasBundled && isPathRejected(installation, SEARCH_PROVIDER_PATH) ? provider : undefined;
}

export const searchPlugin: Rule = {
  id: "search-plugin",
  title: { en: "The search provider became a plugin", zh: "搜索供应商已改为插件" },
  description: {
    en: "A web search provider no longer comes with OpenClaw. Enabling its plugin lets the gateway start; searching needs it installed.",
    zh: "某个网络搜索供应商不再随 OpenClaw 自带。启用它的插件后网关即可启动，但要安装之后才能搜索。",
  },
  *check(installation) {
    const provider = getUnbundledSearchProvider(installation);
    if (!provider?.package) return;
    const { id, plugin } = provider;
    yield {
      messageId: "movedToPlugin",
      data: { providerId: id },
      severity: "error",
      rejected: true,
      path: SEARCH_PROVIDER_PATH,
      message: joinSentences(
        { en: `The search provider "${id}" has moved to a plugin.`, zh: `搜索供应商“${id}”已改为插件。` },
        createPluginInstallNote(provider.package),
        describeEarlierValidity(findBundlingReleases(id), getBundledRelease(installation.version)),
        describeRejection(installation.version),
      ),
      fix: {
        label: { en: `Enable the plugin ${plugin}`, zh: `启用插件 ${plugin}` },
        changes: [createSetChange(["plugins", "entries", plugin, "enabled"], true)],
        isAutoFixable: true,
      },
    };
  },
};
