import { getNumberAtPath, getStringsAtPath, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { WILDCARD } from "@/lib/openclaw/routing";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { getAgent, getAgents, getInheritedSetting, normalizeAgentId } from "./index";

export const SUBAGENT_DEFAULTS_PATH: JsonPath = ["agents", "defaults", "subagents"];

export interface SpawnTargets {
  /**
   * The ids of the other agents that this agent may spawn. Spawning any agent, including itself, also requires the
   * `sessions_spawn` tool.
   */
  others: string[];
  anyAgent: boolean;
  /** The entries of `allowAgents` that match no agent. */
  unknown: string[];
  /** The config path of the effective `allowAgents` list. */
  path?: JsonPath;
}

/** Returns the maximum nesting depth of sub-agents. At depth 1, a sub-agent cannot spawn another. */
export function getMaxSpawnDepth(installation: Installation): number {
  const configuredDepth = getNumberAtPath(getEffectiveConfig(installation), [
    ...SUBAGENT_DEFAULTS_PATH,
    "maxSpawnDepth",
  ]);
  return configuredDepth ?? getReleaseFacts(installation.version).spawning.defaultDepth;
}

export const getSpawnTargets = memoizeByInstallation((installation, agentId: string): SpawnTargets => {
  const agent = getAgent(installation, agentId);
  const { value, path, isOwn } = getInheritedSetting(installation, agent, ["subagents", "allowAgents"]);
  const applies = Array.isArray(value) && (isOwn || getReleaseFacts(installation.version).spawning.sharedAllowList);
  const entries = applies ? getStringsAtPath(value, []).flatMap((entry) => entry.trim() || []) : [];
  const anyAgent = entries.includes(WILDCARD);
  const listedIds = new Set(entries.filter((entry) => entry !== WILDCARD).map(normalizeAgentId));
  const ids = new Set(getAgents(installation).map(({ id }) => id));
  return {
    others: [...ids].filter((id) => id !== agent.id && (anyAgent || listedIds.has(id))),
    anyAgent,
    unknown: [...listedIds].filter((id) => !ids.has(id)),
    path: applies ? path : undefined,
  };
});
