import { resolve } from "pathe";
import { isInsideDirectory } from "@/lib/installation/paths";
import { getAgents } from "@/lib/resolve/agents";
import { defineConfigRule, findResolvedStrings, quoteConfigValue } from "../../config-rule";

const IMAGE_FILE = /^[^:]+\.(?:png|jpe?g|gif|webp|svg)$/i;

export const missingAvatar = defineConfigRule({
  id: "missing-avatar",
  title: { en: "An avatar that is not there", zh: "头像文件不存在" },
  description: {
    en: "An agent's avatar names a file that its workspace does not have, so none is shown.",
    zh: "agent 的头像指向工作区里不存在的文件，因此不会显示。",
  },
  *check(_config, installation) {
    for (const { path: agentPath = [], settings, workspace } of getAgents(installation)) {
      for (const avatar of findResolvedStrings(settings, "identity.avatar")) {
        const file = resolve(workspace, avatar.value.trim());
        // An avatar outside the workspace is reported by config validation instead.
        if (
          !IMAGE_FILE.test(avatar.value.trim()) ||
          !isInsideDirectory(workspace, file) ||
          installation.disk.stat(file)
        )
          continue;
        const path = [...agentPath, ...avatar.path];
        const name = quoteConfigValue(installation, path);
        yield {
          messageId: "missingFile",
          data: { name },
          severity: "warning",
          path,
          message: {
            en: `The agent's workspace has no ${name}, so this avatar is not shown.`,
            zh: `这个 agent 的工作区里没有 ${name}，头像不会显示。`,
          },
        };
      }
    }
  },
});
