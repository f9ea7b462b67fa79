import { getBindingConditions, type BindingCondition } from "@/lib/content/routing-labels";
import { getStringAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { formatDisplayPath } from "@/lib/installation/paths";
import { getAgents, getFallbackAgent, type Agent } from "@/lib/resolve/agents";
import { getMaxSpawnDepth, getSpawnTargets } from "@/lib/resolve/agents/spawning";
import { getAgentIdentity } from "@/lib/resolve/context/identity";
import { getBindings, getUnboundAccounts, resolveTargetAgentId } from "@/lib/resolve/routing";
import { getTools } from "@/lib/resolve/tools";

/** A route by which messages reach an agent: a binding, or a channel's fallback. */
export interface AgentMapRoute {
  channel: string;
  /** Index in `bindings`. Undefined for the fallback route of messages that match no binding. */
  index?: number;
  conditions: BindingCondition[];
  isUnreachable: boolean;
}

export interface AgentMapNode {
  id: string;
  name?: string;
  emoji?: string;
  workspace: string;
  sharesWorkspace: boolean;
  isFallback: boolean;
  routes: AgentMapRoute[];
  /**
   * Ids of the other agents that this agent may spawn. Undefined when `sessions_spawn` is unavailable; empty when the
   * agent may spawn only itself.
   */
  spawnTargets?: string[] | "any";
}

export interface AgentMap {
  agents: AgentMapNode[];
  /** Routes that resolve to no agent. */
  unroutedRoutes: AgentMapRoute[];
  spawnDepth: number;
}

const CATCH_ALL_CONDITION: BindingCondition = { label: { en: "Everything else", zh: "其余消息" } };

/**
 * Builds the data for the agent diagram. When `includeIds` is false, all peer, account, guild and role IDs are omitted.
 */
export function getAgentMap(installation: Installation, { includeIds }: { includeIds: boolean }): AgentMap {
  const fallbackId = getFallbackAgent(installation)?.id;
  const routesByAgentId = new Map<string | undefined, AgentMapRoute[]>();
  const addRoute = (agentId: string | undefined, route: AgentMapRoute) => {
    if (!routesByAgentId.has(agentId)) routesByAgentId.set(agentId, []);
    routesByAgentId.get(agentId)!.push(route);
  };
  const agents = getAgents(installation);
  const agentIds = new Set(agents.map(({ id }) => id));
  for (const binding of getBindings(installation).filter(({ isAcp }) => !isAcp)) {
    const { channel, index, agentId, problem } = binding;
    const conditions = getBindingConditions(binding).map(({ label, id }) => (includeIds ? { label, id } : { label }));
    const targetAgentId = resolveTargetAgentId(installation, agentId);
    addRoute(targetAgentId && agentIds.has(targetAgentId) ? targetAgentId : undefined, {
      channel,
      index,
      conditions,
      isUnreachable: Boolean(problem?.isCertain),
    });
  }
  for (const channel of new Set(getUnboundAccounts(installation).map(({ channel }) => channel))) {
    addRoute(fallbackId, { channel, conditions: [CATCH_ALL_CONDITION], isUnreachable: !fallbackId });
  }
  return {
    agents: agents.map((agent) => ({
      id: agent.id,
      ...getAgentAppearance(installation, agent),
      workspace: formatDisplayPath(installation, agent.workspace),
      sharesWorkspace: agents.some((otherAgent) => otherAgent !== agent && otherAgent.workspace === agent.workspace),
      isFallback: agent.id === fallbackId,
      routes: routesByAgentId.get(agent.id) ?? [],
      spawnTargets: getAllowedSpawnTargets(installation, agent.id),
    })),
    unroutedRoutes: routesByAgentId.get(undefined) ?? [],
    spawnDepth: getMaxSpawnDepth(installation),
  };
}

/** Returns the agent's own display name and emoji, each undefined when not set. */
export function getAgentAppearance(
  installation: Installation,
  { id, settings }: Agent,
): Pick<AgentMapNode, "name" | "emoji"> {
  const { name, emoji } = getAgentIdentity(installation, id);
  const configuredName = name.candidates.find(
    ({ source, rawValue }) => rawValue && (source === "agent" || source === "file"),
  );
  return { name: getStringAtPath(settings, ["name"])?.trim() || configuredName?.rawValue, emoji: emoji.value };
}

function getAllowedSpawnTargets(installation: Installation, agentId: string): AgentMapNode["spawnTargets"] {
  if (!getTools(installation, agentId).some(({ name, offered }) => name === "sessions_spawn" && offered))
    return undefined;
  const { anyAgent, others } = getSpawnTargets(installation, agentId);
  return anyAgent && others.length > 0 ? "any" : others;
}
