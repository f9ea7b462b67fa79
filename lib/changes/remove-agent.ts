import { createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import {
  expandPattern,
  getArrayAtPath,
  getStringAtPath,
  getValueAtPath,
  hasPathPrefix,
  type JsonPath,
} from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { AGENT_REFERENCES, OWNER_PATHS } from "@/lib/openclaw/config-structure";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import {
  getAgentListEntries,
  getAgents,
  getFallbackAgent,
  IMPLICIT_AGENT_ID,
  normalizeId,
  type Agent,
} from "@/lib/resolve/agents";
import { getBindings } from "@/lib/resolve/routing";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { buildPinWorkspaceChanges } from "./add-agent";

export interface RemoveAgentOptions {
  id: string;
  /**
   * The agent that takes over the removed agent's roles. Defaults to the fallback agent, or else the first remaining
   * agent.
   */
  heirId?: string;
  /** Reassigns the agent's bindings to its successor instead of deleting them. */
  keepBindings?: boolean;
}

/** Returns the agents that can take over from `id`, with the fallback agent first. */
export function getSuccessorCandidates(installation: Installation, id: string): Agent[] {
  const agents = new Set([getFallbackAgent(installation) ?? [], getAgents(installation)].flat());
  return [...agents].filter((agent) => agent.id !== id);
}

/**
 * Builds the changes that remove the agent `id` and the references to it from the config. The agent's files are not
 * modified.
 */
export function buildRemoveAgentChanges(
  installation: Installation,
  { id, heirId, keepBindings }: RemoveAgentOptions,
): Change[] {
  const agent = getAgents(installation).find((candidate) => candidate.id === id);
  if (!agent) throw new UserError({ en: `There is no agent "${id}".`, zh: `没有名为“${id}”的 agent。` });
  const candidates = getSuccessorCandidates(installation, id);
  const successor = candidates.find((candidate) => candidate.id === heirId) ?? candidates[0];
  if (!successor) throw new UserError({ en: "The only agent cannot be removed.", zh: "不能移除唯一的 agent。" });

  const config = getEffectiveConfig(installation);
  const entryPaths = getAgentListEntries(installation).flatMap((entry) =>
    entry.id === id && entry.path ? [entry.path] : [],
  );
  const findReferences = (patterns: readonly string[]) =>
    patterns
      .flatMap((pattern) => expandPattern(config, pattern))
      .filter((path) => normalizeId(getStringAtPath(config, path) ?? "") === id)
      .filter((path) => !entryPaths.some((entry) => hasPathPrefix(path, entry)));
  const bindings = getBindings(installation).flatMap(({ agentId, path }) => (agentId === id ? [path] : []));
  const pathsToReassign = [
    ...findReferences(AGENT_REFERENCES.required),
    ...(keepBindings ? bindings.map((path) => [...path, "agentId"]) : []),
  ];
  const allowlistPaths = findReferences([AGENT_REFERENCES.allowAllWhenEmpty]);
  const wouldEmptyAllowlist =
    allowlistPaths[0] && getArrayAtPath(config, allowlistPaths[0].slice(0, -1)).length === allowlistPaths.length;
  const pathsToRemove: JsonPath[] = [
    ...entryPaths,
    ...(keepBindings ? [] : bindings),
    ...findReferences(AGENT_REFERENCES.lists),
    ...(wouldEmptyAllowlist ? [] : allowlistPaths),
  ];

  return [
    ...(agent.isDefault || candidates.length === 1 ? buildSuccessorChanges(installation, agent, successor) : []),
    ...pathsToReassign.map((path) => createSetChange(path, successor.id)),
    // Remove in reverse order, so that no removal shifts the index of a later removal.
    ...pathsToRemove.reverse().map(createUnsetChange),
  ];
}

/** Makes `successor` the default agent while preserving its workspace and the credentials that it inherited. */
function buildSuccessorChanges(installation: Installation, removedAgent: Agent, successor: Agent): Change[] {
  if (successor.isDefault) return [];
  const changes = buildPinWorkspaceChanges(installation, successor);
  if (removedAgent.isDefault && getAgents(installation).length > 2)
    changes.push(createSetChange([...successor.path!, "default"], true));
  const credentialOwnerId = removedAgent.isDefault ? removedAgent.id : IMPLICIT_AGENT_ID;
  const followsDefault =
    !getReleaseFacts(installation.version).configStructure.firstAgentIsDefault &&
    getValueAtPath(getEffectiveConfig(installation), OWNER_PATHS.credentials) === undefined;
  if (followsDefault && credentialOwnerId !== successor.id)
    changes.push(createSetChange(OWNER_PATHS.credentials, credentialOwnerId));
  return changes;
}
