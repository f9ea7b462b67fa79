import { join } from "pathe";
import { suggestReplacement } from "@/lib/checks/suggestions";
import { getObjectAtPath, type JsonObject } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getKnownPlugins } from "@/lib/resolve/plugins/full-schema";
import { getChannelChoices } from "@/lib/resolve/routing/channel-accounts";
import { expandToolSelector, getToolChoices } from "@/lib/resolve/tools";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import {
  defineConfigRule,
  findResolvedStrings,
  findValuesByPattern,
  getAgentPatterns,
  quoteConfigValue,
} from "../../config-rule";
import { isReportedByUpgradeRule } from "../../upgrade";

const POLICY_SCOPES = ["tools", ...getAgentPatterns("tools")].flatMap((tools) =>
  ["", ".byProvider.*", ".sandbox.tools", ".subagents.tools"].map((scope) => tools + scope),
);
const POLICY_ENTRY_PATTERNS = POLICY_SCOPES.flatMap((scope) =>
  ["allow", "alsoAllow", "deny"].map((list) => `${scope}.${list}.*`),
);

const MCP_NAME = /__|^bundle-mcp$/;

function mayHaveExternalTools(config: JsonObject, { disk, stateDir }: Installation): boolean {
  const extensionSettings = findValuesByPattern(
    config,
    "plugins.entries.*.enabled",
    "plugins.allow.*",
    "plugins.load.paths.*",
    "mcp.servers.*",
  );
  return extensionSettings.some(({ value }) => value) || disk.list(join(stateDir, "extensions")).length > 0;
}

export const unknownTool = defineConfigRule({
  id: "unknown-tool",
  title: { en: "A tool list names an unknown tool", zh: "名单里的工具不存在" },
  description: {
    en: "OpenClaw ignores a misspelt tool or group, so the tool that was meant is neither allowed nor denied.",
    zh: "OpenClaw 会忽略拼错的工具名或工具组，本想允许或禁止的那个工具不受任何影响。",
  },
  *check(config, installation) {
    const choices = getToolChoices(installation);
    const entries = findResolvedStrings(config, ...POLICY_ENTRY_PATTERNS);
    if (entries.length === 0) return;
    const pluginAndChannelIds = new Set([
      ...getKnownPlugins(installation),
      ...getChannelChoices(installation),
      ...Object.keys(getObjectAtPath(config, ["plugins", "entries"])),
    ]);
    const isToolListIncomplete = mayHaveExternalTools(config, installation);
    for (const { path, value } of entries) {
      const name = value.trim().toLowerCase();
      if (!name || name.includes("*") || MCP_NAME.test(name) || expandToolSelector(installation, name).length > 0)
        continue;
      if (isReportedByUpgradeRule(installation, path)) continue;
      // A plugin or channel id selects all of its tools, whose names usually start with that id.
      const suggestion = findClosestMatch(name, choices);
      if (pluginAndChannelIds.has(name) || (!suggestion && pluginAndChannelIds.has(name.split("_")[0]!))) continue;
      if (isToolListIncomplete && !suggestion && !name.startsWith("group:")) continue;
      const isDenyEntry = path.at(-2) === "deny";
      const rawName = quoteConfigValue(installation, path);
      const message = {
        en: `This version has no tool or group "${rawName}", so this ${isDenyEntry ? "denies" : "allows"} nothing unless a plugin adds one.`,
        zh: `此版本没有名为“${rawName}”的工具或工具组；除非有插件提供，否则这一项什么也${isDenyEntry ? "禁止" : "允许"}不了。`,
      };
      yield {
        messageId: "unknownTool",
        data: { name: rawName },
        severity: "warning",
        path,
        message: appendSuggestion(message, suggestion),
        fix: suggestReplacement(path, suggestion),
      };
    }
  },
});
