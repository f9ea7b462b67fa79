import {
  getNumberAtPath,
  getObjectAtPath,
  getStringAtPath,
  getValueAtPath,
  type JsonPath,
} from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import type { ContextFileName, SessionKind } from "@/lib/openclaw/context";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgents, type Agent } from "@/lib/resolve/agents";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { getWorkspaceSetupState } from "./workspace";

export interface ContextLimit {
  value: number;
  /** The config path that sets the limit, or that would set it when `isDefault` is true. */
  path: JsonPath;
  isDefault: boolean;
}

/** The reason why a session kind does not load a file, regardless of the file's content. */
export type ContextExclusionReason = "retired" | "injectionOff" | "otherSessions" | "setupOver" | "heartbeatOff";

function getSettingPath(installation: Installation, { path, settings }: Agent, key: string): JsonPath {
  const hasAgentOverride =
    getReleaseFacts(installation.version).context.perAgentSettings && getValueAtPath(settings, [key]) !== undefined;
  return hasAgentOverride && path ? [...path, key] : ["agents", "defaults", key];
}

export function getContextLimit(installation: Installation, agent: Agent, key: string, fallback: number): ContextLimit {
  const path = getSettingPath(installation, agent, key);
  const value = getNumberAtPath(getEffectiveConfig(installation), path) ?? 0;
  const isDefault = !(Number.isFinite(value) && value >= 1);
  return { value: isDefault ? fallback : Math.floor(value), path, isDefault };
}

/** Returns the agent's `contextInjection` mode: "always", "continuation-skip" or "never". */
export function getInjectionMode(installation: Installation, agent: Agent): string {
  if (!getReleaseFacts(installation.version).context.perAgentSettings) return "always";
  return (
    getStringAtPath(getEffectiveConfig(installation), getSettingPath(installation, agent, "contextInjection")) ??
    "always"
  );
}

export function getContextExclusionReason(
  installation: Installation,
  agent: Agent,
  kind: SessionKind,
  name: ContextFileName,
): ContextExclusionReason | undefined {
  const rules = getReleaseFacts(installation.version).context;
  if (!rules.budgetOrder.includes(name)) return "retired";
  if (getInjectionMode(installation, agent) === "never") return "injectionOff";
  if (!rules.sessions[kind].includes(name)) return "otherSessions";
  if (name === "BOOTSTRAP.md" && getWorkspaceSetupState(installation, agent.workspace).isComplete) return "setupOver";
  const needsHeartbeat = name === "HEARTBEAT.md" && rules.heartbeatFileNeedsHeartbeat && agent.isDefault;
  return needsHeartbeat && !hasHeartbeatPromptSection(installation, agent) ? "heartbeatOff" : undefined;
}

function hasHeartbeatPromptSection(installation: Installation, { settings }: Agent): boolean {
  if (!settings.heartbeat && getAgents(installation).some((other) => other.settings.heartbeat)) return false;
  const heartbeat = {
    ...getObjectAtPath(getEffectiveConfig(installation), ["agents", "defaults", "heartbeat"]),
    ...getObjectAtPath(settings, ["heartbeat"]),
  };
  const every = getStringAtPath(heartbeat, ["every"]);
  return heartbeat.includeSystemPromptSection !== false && (every === undefined || /[1-9]/.test(every));
}
