import { createSetChange, type Change } from "@/lib/formats/change";
import type { Installation } from "@/lib/installation";
import { getAgents } from "@/lib/resolve/agents";
import { getHeartbeatStatus } from "@/lib/resolve/triggers/heartbeat";

/**
 * Adds a `heartbeat` section to `agentId`. That would disable the heartbeat of agents without one, so each agent whose
 * heartbeat runs also gets a section.
 */
export function buildAgentHeartbeatChanges(installation: Installation, agentId: string): Change[] {
  return getAgents(installation)
    .filter(({ id, settings }) => !settings.heartbeat && (id === agentId || getHeartbeatStatus(installation, id).runs))
    .flatMap(({ path }) => (path ? [createSetChange([...path, "heartbeat"], {})] : []));
}
