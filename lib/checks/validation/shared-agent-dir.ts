import { suggestRemoval } from "@/lib/checks/suggestions";
import { getStringAtPath } from "@/lib/formats/json-path";
import { getAgentDirectory, getAgents } from "@/lib/resolve/agents";
import { createValidationError, defineValidationRule } from "./validation-rule";

export const sharedAgentDir = defineValidationRule({
  id: "shared-agent-dir",
  title: { en: "Two agents share an agentDir", zh: "两个 agent 共用一个 agentDir" },
  description: {
    en: "An agentDir holds one agent's credentials and sessions, so OpenClaw refuses to share it.",
    zh: "agentDir 存放单个 agent 的凭据和会话，OpenClaw 不允许共用。",
  },
  *check(_, installation) {
    const agents = getAgents(installation).map((agent) => ({
      ...agent,
      agentDir: getAgentDirectory(installation, agent),
      configuredAgentDir: getStringAtPath(agent.settings, ["agentDir"])?.trim(),
    }));
    const firstAgentByDirectory = new Map<string, string>();
    // Sort agents that use the default directory first, so that the error is reported on an explicit `agentDir`.
    for (const { id, path = [], configuredAgentDir, agentDir } of agents.sort(
      (a, b) => Number(Boolean(a.configuredAgentDir)) - Number(Boolean(b.configuredAgentDir)),
    )) {
      const directory = installation.disk.stat(agentDir)?.realPath ?? agentDir;
      const firstAgentId = firstAgentByDirectory.get(directory) ?? id;
      firstAgentByDirectory.set(directory, firstAgentId);
      if (firstAgentId === id) continue;
      const message = {
        en: `The agent ${firstAgentId} uses this folder too. Each agent needs its own.`,
        zh: `agent ${firstAgentId} 也在使用这个目录。每个 agent 都要有自己的目录。`,
      };
      yield createValidationError(
        "sharedDirectory",
        [...path, "agentDir"],
        message,
        configuredAgentDir ? suggestRemoval([...path, "agentDir"]) : undefined,
      );
    }
  },
});
