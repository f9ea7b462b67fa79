import { getStringAtPath, getStringsAtPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { MEMORY_PLUGIN, WRITING_TOOLS, type ToolToggle } from "@/lib/openclaw/tool-policy";
import { getInheritedSetting, type Agent } from "@/lib/resolve/agents";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { findToolPlugin } from "./names";
import type { PolicyStage } from "./stages";

/** The properties of an agent turn that determine which tools exist. */
export interface AgentRunContext {
  agent: Agent;
  /** The lowercase "provider/model" id. */
  model: string;
  isSandboxed: boolean;
  isSubagent: boolean;
  fromOwner: boolean;
}

/** The reason why OpenClaw does not create a tool, even when the policy allows it. */
export interface ToolExclusionReason {
  stage: "setting" | "plugin" | "model" | "sender" | "sandbox" | "subagent";
  rule: "off" | "notOn" | "notRequested" | "unsupported" | "ownerOnly" | "readOnly" | "builtIn";
  path?: JsonPath;
}

export function findToolExclusionReason(
  installation: Installation,
  tool: string,
  run: AgentRunContext,
  stages: PolicyStage[],
): ToolExclusionReason | undefined {
  const policy = getReleaseFacts(installation.version).toolPolicy;
  if (!run.fromOwner && policy.ownerOnly.includes(tool)) return { stage: "sender", rule: "ownerOnly" };
  if (run.isSubagent && policy.subagent.absent.includes(tool)) return { stage: "subagent", rule: "builtIn" };
  if (run.isSandboxed && policy.sandbox.absent.includes(tool)) return { stage: "sandbox", rule: "builtIn" };
  if (run.isSandboxed && WRITING_TOOLS.includes(tool)) {
    const { value, path } = getInheritedSetting(installation, run.agent, ["sandbox", "workspaceAccess"]);
    if (value === "ro") return { stage: "sandbox", rule: "readOnly", path };
  }
  if (tool === "apply_patch") return checkApplyPatch(installation, run);
  if (tool === policy.optInTool?.tool) {
    const path = policy.optInTool.setting.split(".");
    const isEnabled = getValueAtPath(getEffectiveConfig(installation), path) ?? policy.optInTool.models.test(run.model);
    const isListed = stages.some(({ allowed }) => allowed.has(tool));
    return isEnabled || isListed ? undefined : { stage: "setting", rule: "notOn", path };
  }
  const toggles = policy.toggles.filter(({ tools }) => tools.includes(tool));
  const plugin = findToolPlugin(installation, tool);
  const path = plugin && findPluginDisablingPath(installation, plugin);
  if (path) return { stage: "plugin", rule: "off", path };
  const implicitListPath = plugin && findImplicitPluginList(installation, tool, stages);
  if (implicitListPath) return { stage: "plugin", rule: "notRequested", path: implicitListPath };
  return toggles.map((toggle) => checkToggle(installation, run.agent, toggle)).find(Boolean);
}

function checkToggle(installation: Installation, agent: Agent, toggle: ToolToggle): ToolExclusionReason | undefined {
  const config = getEffectiveConfig(installation);
  const agentPaths = agent.path ? (toggle.agentPaths ?? []).map((key) => [...agent.path!, ...key.split(".")]) : [];
  const globalPaths = toggle.globalPaths.map((key) => key.split("."));
  const path = [...agentPaths, ...globalPaths].find(
    (candidate) => typeof getValueAtPath(config, candidate) === "boolean",
  );
  if (path) return getValueAtPath(config, path) ? undefined : { stage: "setting", rule: "off", path };
  return toggle.disabledByDefault ? { stage: "setting", rule: "notOn", path: globalPaths[0] } : undefined;
}

function checkApplyPatch(
  installation: Installation,
  { agent, model }: AgentRunContext,
): ToolExclusionReason | undefined {
  const section = ["tools", "exec", "applyPatch"];
  const { value, path } = getInheritedSetting(installation, agent, section, section);
  if (getValueAtPath(value, ["enabled"]) === false)
    return { stage: "setting", rule: "off", path: [...path, "enabled"] };
  const [provider = "", id = ""] = model.split(/\/(.*)/);
  const { patchProviders } = getReleaseFacts(installation.version).toolPolicy;
  if (patchProviders && !patchProviders.includes(provider)) return { stage: "model", rule: "unsupported" };
  const allowed = getStringsAtPath(value, ["allowModels"]).map((entry) => entry.trim().toLowerCase());
  const isAllowed = allowed.length === 0 || allowed.includes(id) || (!id.includes("/") && allowed.includes(model));
  return isAllowed ? undefined : { stage: "model", rule: "unsupported", path: [...path, "allowModels"] };
}

/**
 * Returns the path of the restricting list when no stage selects the plugin's `tool` explicitly enough to load it. A
 * group or wildcard may be insufficient.
 */
function findImplicitPluginList({ version }: Installation, tool: string, stages: PolicyStage[]): JsonPath | undefined {
  const { ignoredPluginSelectors } = getReleaseFacts(version).toolPolicy;
  if (ignoredPluginSelectors.length === 0) return undefined;
  const isRequested = stages.some(({ id, allowed, includesAllPlugins }) => {
    const { via, entry } = allowed.get(tool) ?? {};
    const isExplicit = entry?.trim() === "*" || (id === "sandbox" && via === "group");
    const isIgnoredSelector = !isExplicit && ignoredPluginSelectors.some((selectorKind) => selectorKind === via);
    return includesAllPlugins || (allowed.has(tool) && !isIgnoredSelector);
  });
  return isRequested ? undefined : stages.find(({ restriction }) => restriction)?.restriction?.path;
}

function findPluginDisablingPath(installation: Installation, plugin: string): JsonPath | undefined {
  const plugins = getValueAtPath(getEffectiveConfig(installation), ["plugins"]);
  const allow = getStringsAtPath(plugins, ["allow"]);
  const memoryPluginId = getStringAtPath(plugins, ["slots", "memory"])?.trim();

  if (getValueAtPath(plugins, ["enabled"]) === false) return ["plugins", "enabled"];
  if (getStringsAtPath(plugins, ["deny"]).includes(plugin)) return ["plugins", "deny"];
  if (getValueAtPath(plugins, ["entries", plugin, "enabled"]) === false)
    return ["plugins", "entries", plugin, "enabled"];
  if (plugin === MEMORY_PLUGIN)
    return memoryPluginId && memoryPluginId !== plugin ? ["plugins", "slots", "memory"] : undefined;
  return allow.length > 0 && !allow.includes(plugin) ? ["plugins", "allow"] : undefined;
}
