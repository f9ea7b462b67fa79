import { join } from "pathe";
import { createSetChange, type Change } from "@/lib/formats/change";
import {
  getArrayAtPath,
  getStringAtPath,
  getValueAtPath,
  type JsonObject,
  type JsonPath,
} from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { formatDisplayPath, resolveUserPath } from "@/lib/installation/paths";
import { OWNER_PATHS, OWNERSHIP_PATH } from "@/lib/openclaw/config-structure";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { WILDCARD } from "@/lib/openclaw/routing";
import {
  getAgent,
  getAgentListKey,
  getAgents,
  hasExplicitOwnership,
  IMPLICIT_AGENT_ID,
  VALID_ID_PATTERN,
  type Agent,
} from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getUnboundAccounts } from "@/lib/resolve/routing";
import { getEffectiveConfig } from "@/lib/resolve/variables";

export interface NewAgent {
  id: string;
  name?: string;
  /** Defaults to `workspace-<id>` in the state directory. */
  workspace?: string;
  model?: string;
}

function validateNewAgentId(installation: Installation, id: string): LocalizedText | undefined {
  if (!VALID_ID_PATTERN.test(id)) {
    return {
      en: "An ID has 1 to 64 lower-case letters, digits, - or _, and starts with a letter or digit.",
      zh: "ID 由 1 到 64 个小写字母、数字、- 或 _ 组成，且以字母或数字开头。中文名请填在“名称”里。",
    };
  }
  if (getAgents(installation).some((agent) => agent.id === id)) {
    return { en: `There is already an agent "${id}".`, zh: `已经有名为“${id}”的 agent 了。` };
  }
  if (getReleaseFacts(installation.version).configStructure.reservedIds.includes(id)) {
    return { en: `OpenClaw keeps the ID "${id}" for itself.`, zh: `“${id}”是 OpenClaw 保留的 ID。` };
  }
  return undefined;
}

/** Returns the absolute workspace path that the new agent would use. */
export function getNewAgentWorkspace(installation: Installation, { id, workspace }: NewAgent): string {
  return workspace?.trim() ? resolveUserPath(installation, workspace) : join(installation.stateDir, `workspace-${id}`);
}

/**
 * Builds the changes that add `agent` to the agent list. Existing agents keep their workspaces, roles and message
 * routes.
 */
export function buildAddAgentChanges(installation: Installation, agent: NewAgent): Change[] {
  const problem = validateNewAgentId(installation, agent.id);
  if (problem) throw new UserError(problem, "id");
  if (getConfig(installation).problems.length > 0) {
    throw new UserError({ en: "The config cannot be read. Repair it first.", zh: "配置文件无法读取，请先修复。" });
  }
  const [name, model] = [agent.name?.trim(), agent.model?.trim()];
  const workspace = formatDisplayPath(installation, getNewAgentWorkspace(installation, agent));
  const settings = { ...(name && { name }), workspace, ...(model && { model }) };

  const owner = getAgent(installation);
  const isListed = owner.path !== undefined;
  const becomesExplicit = needsExplicitOwnership(installation);
  const ownerSettings = becomesExplicit
    ? { workspace: getWorkspaceConfigValue(installation, owner) }
    : { default: true };
  return [
    ...(becomesExplicit && !hasExplicitOwnership(installation) ? [createSetChange(OWNERSHIP_PATH, "explicit")] : []),
    ...(isListed ? [] : [createAppendAgentChange(installation, owner.id, ownerSettings, 0)]),
    createAppendAgentChange(installation, agent.id, settings, isListed ? 0 : 1),
    ...(becomesExplicit
      ? [...buildPinWorkspaceChanges(installation, owner), ...buildRoleOwnerChanges(installation, owner)]
      : []),
  ];
}

/** Sets an inherited workspace explicitly, so that it does not change when another agent becomes the default. */
export function buildPinWorkspaceChanges(installation: Installation, agent: Agent): Change[] {
  if (!agent.path || getStringAtPath(agent.settings, ["workspace"])?.trim()) return [];
  return [createSetChange([...agent.path, "workspace"], getWorkspaceConfigValue(installation, agent))];
}

/**
 * Prefers the raw value of `agents.defaults.workspace` for the default agent, because that value may contain a variable
 * or be relative.
 */
function getWorkspaceConfigValue(installation: Installation, { isDefault, workspace }: Agent): string {
  const defaultWorkspace = getStringAtPath(getConfig(installation).value, ["agents", "defaults", "workspace"])?.trim();
  return isDefault && defaultWorkspace ? defaultWorkspace : formatDisplayPath(installation, workspace);
}

/**
 * Whether an agent owns every role only implicitly, so that adding an agent requires explicit ownership. A `default:
 * true` marker stays valid.
 */
function needsExplicitOwnership(installation: Installation): boolean {
  const agents = getAgents(installation);
  if (getReleaseFacts(installation.version).configStructure.firstAgentIsDefault) return false;
  if (hasExplicitOwnership(installation)) return agents.length === 1;
  return !agents.some(({ settings }) => settings.default);
}

function createAppendAgentChange(
  installation: Installation,
  id: string,
  settings: JsonObject,
  pendingCount: number,
): Change {
  const key = getAgentListKey(installation);
  if (key === "entries") return createSetChange(["agents", key, id], settings);
  const length = getArrayAtPath(getEffectiveConfig(installation), ["agents", key]).length + pendingCount;
  return createSetChange(["agents", key, length], { id, ...settings });
}

function buildRoleOwnerChanges(installation: Installation, { id }: Agent): Change[] {
  const config = getEffectiveConfig(installation);
  const store = getStringAtPath(config, ["session", "store"])?.trim();
  const roles: [JsonPath, boolean][] = [
    [OWNER_PATHS.system, true],
    [OWNER_PATHS.heartbeat, !getAgents(installation).some(({ settings }) => settings.heartbeat)],
    [OWNER_PATHS.credentials, id !== IMPLICIT_AGENT_ID],
    [OWNER_PATHS.sessionStore, Boolean(store) && !store?.includes("{agentId}")],
    [OWNER_PATHS.talk, true],
  ];
  const channels = new Set(getUnboundAccounts(installation).map(({ channel }) => channel));
  const nextIndex = getArrayAtPath(config, ["bindings"]).length;
  return [
    ...roles.flatMap(([path, isNeeded]) =>
      isNeeded && getValueAtPath(config, path) === undefined ? createSetChange(path, id) : [],
    ),
    ...[...channels].map((channel, index) =>
      createSetChange(["bindings", nextIndex + index], { agentId: id, match: { channel, accountId: WILDCARD } }),
    ),
  ];
}
