import { formatDisplayPath } from "@/lib/installation/paths";
import { describeOutsideCopy, isOutsideCopy } from "@/lib/resolve/write-restrictions";
import { defineConfigRule } from "../../config-rule";
import { getFirstAgentPerWorkspace } from "./workspaces";

export const outsideCopy = defineConfigRule({
  id: "outside-copy",
  title: { en: "A workspace is outside the named copy", zh: "工作区不在指定的副本里" },
  description: {
    en: "The named state directory or config is not the active installation, so a workspace outside it is checked but never changed.",
    zh: "指定的状态目录或配置不是当前使用的那一套，因此位于它之外的工作区只会检查，不会改动。",
  },
  *check(_config, installation) {
    for (const { id, workspace } of getFirstAgentPerWorkspace(installation)) {
      if (!installation.disk.stat(workspace) || !isOutsideCopy(installation, workspace)) continue;
      const [name, reason] = [formatDisplayPath(installation, workspace), describeOutsideCopy(installation)];
      yield {
        messageId: "externalWorkspace",
        data: { agentId: id },
        severity: "info",
        message: {
          en: `The workspace of "${id}" is ${name}. ${reason.en}`,
          zh: `“${id}”的工作区是 ${name}。${reason.zh}`,
        },
      };
    }
  },
});
