import { dirname, isAbsolute } from "pathe";
import { suggestReplacement } from "@/lib/checks/suggestions";
import { formatPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { isInsideDirectory, resolveUserPath } from "@/lib/installation/paths";
import { getAgents } from "@/lib/resolve/agents";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { defineConfigRule, findResolvedStrings, isLiteralValue, quoteConfigValue } from "../../config-rule";
import type { RuleReport, Severity } from "../../rule";

const REQUIRED_PATHS: [patterns: string[], consequence: LocalizedText][] = [
  [["skills.load.extraDirs.*"], { en: "No skills will be loaded from it.", zh: "不会从这里加载任何技能。" }],
  [["hooks.internal.load.extraDirs.*"], { en: "No hooks will be loaded from it.", zh: "不会从这里加载任何钩子。" }],
  [
    ["channels.*.tokenFile", "channels.*.accounts.*.tokenFile", "secrets.providers.*.path"],
    { en: "The secrets in it cannot be read.", zh: "无法读取其中的密钥。" },
  ],
  [
    ["browser.executablePath", "mcp.servers.*.command", "tools.media.models.*.command"],
    { en: "The program cannot be started.", zh: "这个程序无法启动。" },
  ],
];

const NEW_WORKSPACE_CONSEQUENCE: LocalizedText = {
  en: "OpenClaw will create an empty workspace there, with no persona or memory.",
  zh: "OpenClaw 会在那里新建一个空的工作区，没有任何人格和记忆。",
};

/**
 * Corrects shell syntax and full-width characters in `configured`. If the corrected path does not exist either, returns
 * the sibling with the closest name.
 */
function guessIntendedPath(installation: Installation, configured: string): string | undefined {
  const cleaned = configured
    .replace(/\\ /g, " ")
    .replace(/^(?:～|\$HOME)/, "~")
    .replaceAll("／", "/");
  const path = resolveUserPath(installation, cleaned);
  if (installation.disk.stat(path)) return cleaned;
  const [, parent, name] = /^(.*\/)([^/]+)\/?$/.exec(cleaned) ?? [];
  const siblings = installation.disk.list(dirname(path)).map((entry) => entry.name);
  const closeMatch = name && findClosestMatch(name, siblings);
  return closeMatch && parent + closeMatch;
}

function createReport(
  installation: Installation,
  path: JsonPath,
  severity: Severity,
  consequence: LocalizedText,
  suggestion?: string,
): RuleReport {
  const name = quoteConfigValue(installation, path);
  const safeSuggestion = isLiteralValue(installation, path) ? suggestion : undefined;
  const message = {
    en: `${name} does not exist on this machine. ${consequence.en}`,
    zh: `这台机器上不存在 ${name}。${consequence.zh}`,
  };
  return {
    messageId: "missingPath",
    data: { name },
    severity,
    path,
    message: appendSuggestion(message, safeSuggestion),
    fix: suggestReplacement(path, safeSuggestion),
  };
}

export const missingPath = defineConfigRule({
  id: "missing-path",
  title: { en: "A path that leads nowhere", zh: "路径不存在" },
  description: {
    en: "A workspace, skill folder, secret file or program is not where the config says. A gateway in a container may see other paths.",
    zh: "工作区、技能目录、密钥文件或程序不在配置所写的位置。运行在容器里的网关看到的路径可能不同。",
  },
  *check(config, installation) {
    const { disk } = installation;
    for (const [patterns, consequence] of REQUIRED_PATHS) {
      for (const { path, value } of findResolvedStrings(config, ...patterns)) {
        // Skip relative paths and bare commands, which depend on the gateway's working directory and PATH.
        if (!isAbsolute(value) && !/^(?:[~～]|\$HOME)/.test(value)) continue;
        if (
          disk.stat(resolveUserPath(installation, value)) ||
          getValueAtPath(config, [...path.slice(0, -1), "enabled"]) === false
        )
          continue;
        yield createReport(installation, path, "warning", consequence, guessIntendedPath(installation, value));
      }
    }

    const usedWorkspaces = new Set(getAgents(installation).map(({ workspace }) => workspace));
    const reportedPaths = new Set<string>();
    for (const agent of getAgents(installation)) {
      const agentSettings = findResolvedStrings(agent.settings, "workspace").map(({ value }) => ({
        value,
        path: [...agent.path!, "workspace"],
      }));
      const [configured] = [
        ...agentSettings,
        ...(agent.isDefault ? findResolvedStrings(config, "agents.defaults.workspace") : []),
      ];
      if (!configured?.value.trim() || disk.stat(agent.workspace) || reportedPaths.has(formatPath(configured.path)))
        continue;
      reportedPaths.add(formatPath(configured.path));
      const closeMatch = guessIntendedPath(installation, configured.value);
      const suggestion =
        closeMatch && !usedWorkspaces.has(resolveUserPath(installation, closeMatch)) ? closeMatch : undefined;
      // A workspace that has not been created yet is normal, so warn only when the path looks incorrect.
      const isSuspicious =
        suggestion || !(isInsideDirectory(installation.home, agent.workspace) || disk.stat(dirname(agent.workspace)));
      yield createReport(
        installation,
        configured.path,
        isSuspicious ? "warning" : "info",
        NEW_WORKSPACE_CONSEQUENCE,
        suggestion,
      );
    }
  },
});
