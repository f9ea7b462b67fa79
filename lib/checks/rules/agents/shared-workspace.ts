import { getAgents } from "@/lib/resolve/agents";
import { defineConfigRule } from "../../config-rule";

export const sharedWorkspace = defineConfigRule({
  id: "shared-workspace",
  title: { en: "Two agents share a workspace", zh: "两个 agent 共用一个工作区" },
  description: {
    en: "Agents in one workspace have the same persona, and read and write the same memory.",
    zh: "共用工作区的 agent 拥有同一个人格，读写的也是同一份记忆。",
  },
  *check(_config, installation) {
    const firstAgentByWorkspace = new Map<string, string>();
    for (const { id, path = [], workspace } of getAgents(installation)) {
      const firstAgentId = firstAgentByWorkspace.get(workspace) ?? id;
      firstAgentByWorkspace.set(workspace, firstAgentId);
      if (firstAgentId === id) continue;
      yield {
        messageId: "sharedWorkspace",
        data: { agentId: id, firstAgentId },
        severity: "info",
        path: [...path, "workspace"],
        message: {
          en: `${id} shares its workspace with ${firstAgentId}, so they have one SOUL.md and one memory between them.`,
          zh: `${id} 与 ${firstAgentId} 共用工作区，因此两者的 SOUL.md 和记忆都是同一份。`,
        },
      };
    }
  },
});
