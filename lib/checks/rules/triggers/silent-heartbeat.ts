import { formatPath, getValueAtPath } from "@/lib/formats/json-path";
import { getAgents, normalizeAgentId } from "@/lib/resolve/agents";
import { DEFAULT_HEARTBEAT_PATH, getHeartbeatStatus } from "@/lib/resolve/triggers/heartbeat";
import { defineConfigRule } from "../../config-rule";

export const silentHeartbeat = defineConfigRule({
  id: "silent-heartbeat",
  title: { en: "A heartbeat that never beats", zh: "配置了心跳，却不会触发" },
  description: {
    en: "A heartbeat has an interval, and is switched off by its active hours, the scheduler, or another agent's own heartbeat block.",
    zh: "心跳设置了间隔，却因为活跃时段、调度器或其他 agent 自己的 heartbeat 配置块而被关闭。",
  },
  *check(config, installation) {
    const agents = getAgents(installation);
    // With explicit ownership and no named agent, `agents.defaults.heartbeat` may be only a template for per-agent
    // heartbeat sections.
    const defaultHeartbeatAgent =
      agents.find(({ isDefault }) => isDefault) ??
      agents.find(({ id }) => id === getValueAtPath(config, [...DEFAULT_HEARTBEAT_PATH, "agentId"]));
    const configuredAgents = agents.filter(
      (agent) =>
        agent.settings.heartbeat || (agent === defaultHeartbeatAgent && getValueAtPath(config, DEFAULT_HEARTBEAT_PATH)),
    );
    const reportedPaths = new Set<string>();
    for (const { id } of configuredAgents) {
      const { runs, reason, everyMs, path } = getHeartbeatStatus(installation, id);
      const targetAgentId = getValueAtPath(config, [...path, "agentId"]) ?? id;
      const isTargetAgent = typeof targetAgentId === "string" && normalizeAgentId(targetAgentId) === id;
      if (runs || !everyMs || !isTargetAgent || reportedPaths.has(formatPath(path))) continue;
      reportedPaths.add(formatPath(path));
      yield {
        messageId: "neverRuns",
        data: { agentId: id },
        severity: "warning",
        path,
        message: { en: `${id} gets no heartbeat. ${reason.en}`, zh: `${id} 不会有心跳。${reason.zh}` },
      };
    }
  },
});
