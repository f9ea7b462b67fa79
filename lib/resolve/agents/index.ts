import { join, resolve } from "pathe";
import {
  getChildEntries,
  getStringAtPath,
  getValueAtPath,
  isObject,
  type JsonObject,
  type JsonPath,
} from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { resolveUserPath } from "@/lib/installation/paths";
import { OWNER_PATHS, OWNERSHIP_PATH } from "@/lib/openclaw/config-structure";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { resolveStatePath } from "@/lib/resolve/copied-paths";
import { getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";

export interface Agent {
  id: string;
  /**
   * The config path of the agent's entry. Undefined for the implicit `main` agent of a config without an agent list.
   */
  path?: JsonPath;
  settings: JsonObject;
  /**
   * Whether the agent inherits the default workspace. With explicit ownership and several agents, this is false for all
   * of them.
   */
  isDefault: boolean;
  workspace: string;
}

type AgentListEntry = Pick<Agent, "id" | "path" | "settings">;

export const IMPLICIT_AGENT_ID = "main";

export const VALID_ID_PATTERN = /^[a-z0-9][a-z0-9_-]{0,63}$/;

/** Normalizes an agent or channel account id as OpenClaw does. Returns "" when `id` has no valid characters. */
export function normalizeId(id: string): string {
  const lowercaseId = id.trim().toLowerCase();
  if (VALID_ID_PATTERN.test(lowercaseId)) return lowercaseId;
  return lowercaseId
    .replace(/[^a-z0-9_-]+/g, "-")
    .replace(/^-+|(?<!-)-+$/g, "")
    .slice(0, 64);
}

export function normalizeAgentId(id: string): string {
  return normalizeId(id) || IMPLICIT_AGENT_ID;
}

/** Returns the agent list key that the config uses, or else the key that its OpenClaw version writes. */
export function getAgentListKey(installation: Installation): "list" | "entries" {
  const config = getEffectiveConfig(installation);
  const preferred = getReleaseFacts(installation.version).configStructure.agentListKey;
  return ([preferred, "list", "entries"] as const).find((key) => getValueAtPath(config, ["agents", key])) ?? preferred;
}

/** Returns the agent list as declared: it may be empty or contain duplicate ids. */
export const getAgentListEntries = memoizeByInstallation((installation): AgentListEntry[] => {
  const agentListPath = ["agents", getAgentListKey(installation)];
  return getChildEntries(getValueAtPath(getEffectiveConfig(installation), agentListPath)).flatMap(([key, settings]) => {
    if (!isObject(settings)) return [];
    const id = normalizeAgentId(typeof key === "string" ? key : (getStringAtPath(settings, ["id"]) ?? ""));
    return [{ id, path: [...agentListPath, key], settings }];
  });
});

export function hasExplicitOwnership(installation: Installation): boolean {
  const isExplicit = getValueAtPath(getEffectiveConfig(installation), OWNERSHIP_PATH) === "explicit";
  return isExplicit && !getReleaseFacts(installation.version).configStructure.firstAgentIsDefault;
}

/** Returns the effective agents, of which there is always at least one. For a duplicate id, the first entry is used. */
export const getAgents = memoizeByInstallation((installation): [Agent, ...Agent[]] => {
  const declaredEntries = getAgentListEntries(installation);
  const entries = declaredEntries.length > 0 ? declaredEntries : [{ id: IMPLICIT_AGENT_ID, settings: {} }];
  const defaultId = findDefaultEntry(installation, entries)?.id;
  const agents = new Map<string, Agent>();
  for (const entry of entries) {
    if (agents.has(entry.id)) continue;
    const isDefault = entry.id === defaultId;
    const workspace = resolveStatePath(installation, resolveWorkspace(installation, entry, isDefault));
    agents.set(entry.id, { ...entry, isDefault, workspace });
  }
  return [...agents.values()] as [Agent, ...Agent[]];
});

/**
 * Returns the agent that receives messages that match no binding. When there is none, OpenClaw rejects those messages.
 */
export function getFallbackAgent(installation: Installation): Agent | undefined {
  const agents = getAgents(installation);
  const configuredId = getStringAtPath(getEffectiveConfig(installation), OWNER_PATHS.system)?.trim();
  const systemId = configuredId && hasExplicitOwnership(installation) ? normalizeAgentId(configuredId) : undefined;
  return agents.find(({ id }) => id === systemId) ?? agents.find(({ isDefault }) => isDefault);
}

/** Returns the agent `id`, or else the fallback agent, or else the first agent. */
export function getAgent(installation: Installation, id?: string): Agent {
  const agents = getAgents(installation);
  return agents.find((agent) => agent.id === id) ?? getFallbackAgent(installation) ?? agents[0];
}

/** Returns the directory that stores the agent's state, such as its auth profiles. */
export function getAgentDirectory(installation: Installation, { id, settings }: Agent): string {
  const agentSetting = getStringAtPath(settings, ["agentDir"])?.trim();
  return agentSetting
    ? resolveStatePath(installation, agentSetting)
    : join(installation.stateDir, "agents", id, "agent");
}

/**
 * Returns the agent's value at the relative path `agentSetting`, or else the config's value at `sharedSetting`, with
 * the path that supplies it.
 */
export function getInheritedSetting(
  installation: Installation,
  agent: Agent,
  agentSetting: JsonPath,
  sharedSetting: JsonPath = ["agents", "defaults", ...agentSetting],
): { value: unknown; path: JsonPath; isOwn: boolean } {
  const value = getValueAtPath(agent.settings, agentSetting);
  if (agent.path && value !== undefined && value !== null)
    return { value, path: [...agent.path, ...agentSetting], isOwn: true };
  return { value: getValueAtPath(getEffectiveConfig(installation), sharedSetting), path: sharedSetting, isOwn: false };
}

function findDefaultEntry(installation: Installation, entries: AgentListEntry[]): AgentListEntry | undefined {
  if (entries.length === 1) return entries[0];
  if (hasExplicitOwnership(installation)) return undefined;
  // In a legacy `agents.list`, the first agent keeps the default workspace even before the list is migrated.
  const isFirstDefault =
    getReleaseFacts(installation.version).configStructure.firstAgentIsDefault ||
    getAgentListKey(installation) === "list";
  return entries.find(({ settings }) => settings.default) ?? (isFirstDefault ? entries[0] : undefined);
}

function resolveWorkspace(installation: Installation, { id, settings }: AgentListEntry, isDefault: boolean): string {
  const agentSetting = getStringAtPath(settings, ["workspace"])?.trim();
  if (agentSetting) return resolveUserPath(installation, agentSetting);
  const sharedSetting = getStringAtPath(getEffectiveConfig(installation), ["agents", "defaults", "workspace"])?.trim();
  if (isDefault)
    return sharedSetting ? resolveUserPath(installation, sharedSetting) : getDefaultWorkspace(installation);
  if (sharedSetting && getReleaseFacts(installation.version).configStructure.nestsWorkspaces)
    return join(resolveUserPath(installation, sharedSetting), id);
  return join(installation.stateDir, `workspace-${id}`);
}

function getDefaultWorkspace(installation: Installation): string {
  const { cwd, home, stateDir, version } = installation;
  const { workspaceVariable, workspaceInStateDir } = getReleaseFacts(version).configStructure;
  const getVariable = (name: string) => getVariableValue(installation, name)?.trim();
  const workspaceOverride = workspaceVariable && getVariable("OPENCLAW_WORKSPACE_DIR");
  if (workspaceOverride) return resolve(cwd, workspaceOverride);
  const profile = getVariable("OPENCLAW_PROFILE");
  const suffix = profile && profile.toLowerCase() !== "default" ? `-${profile}` : "";
  if (!workspaceInStateDir) return join(home, ".openclaw", `workspace${suffix}`);
  const hasCustomStateDir = getVariable("OPENCLAW_STATE_DIR") || stateDir !== join(home, ".openclaw");
  return join(hasCustomStateDir ? stateDir : `${stateDir}${suffix}`, "workspace");
}
