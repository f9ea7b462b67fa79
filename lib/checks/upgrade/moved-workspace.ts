import { createSetChange } from "@/lib/formats/change";
import { formatDisplayPath } from "@/lib/installation/paths";
import { getAgents } from "@/lib/resolve/agents";
import { defineConfigRule } from "../config-rule";
import { hasConvertibleAgentList } from "./agent-list";
import { findPreviousWorkspace } from "./ownership";

export const movedWorkspace = defineConfigRule({
  id: "moved-workspace",
  title: { en: "An agent's default workspace has moved", zh: "agent 的工作区位置变了" },
  description: {
    en: "Versions differ on where an agent without its own workspace works, so after an upgrade it can start from an empty folder.",
    zh: "没有指定 workspace 的 agent，在不同版本中会使用不同的目录，升级后可能从一个空目录重新开始。",
  },
  *check(_config, installation) {
    const { disk, version } = installation;
    // The fix of the "agent-list" rule already preserves every workspace.
    if (hasConvertibleAgentList(installation)) return;
    for (const { id, path, settings, isDefault, workspace } of getAgents(installation)) {
      if (!path || isDefault || settings.workspace || disk.stat(workspace)) continue;
      const previousWorkspace = findPreviousWorkspace(installation, id);
      const isUnused = getAgents(installation).every((other) => other.workspace !== previousWorkspace);
      if (!previousWorkspace || !isUnused || !disk.stat(previousWorkspace)) continue;
      const [previousPath, currentPath] = [
        formatDisplayPath(installation, previousWorkspace),
        formatDisplayPath(installation, workspace),
      ];
      yield {
        messageId: "movedWorkspace",
        data: { agentId: id },
        severity: "warning",
        path,
        message: {
          en: `The files of "${id}" are in ${previousPath}, where an earlier version put them. OpenClaw ${version} looks in ${currentPath}, so the agent loses its persona and memory.`,
          zh: `“${id}”的文件在 ${previousPath}（早期版本的位置），而 OpenClaw ${version} 会到 ${currentPath} 去找，这个 agent 会因此丢失人格和记忆。`,
        },
        fix: {
          label: { en: `Keep it in ${previousPath}`, zh: `继续使用 ${previousPath}` },
          changes: [createSetChange([...path, "workspace"], previousPath)],
          isAutoFixable: true,
        },
      };
    }
  },
});
