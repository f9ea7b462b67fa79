import { getStringsAtPath, getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { ToolRequirement } from "@/lib/openclaw/tools";
import { getAgent, getInheritedSetting } from "@/lib/resolve/agents";
import { getMaxSpawnDepth } from "@/lib/resolve/agents/spawning";
import type { ResolvedModel } from "@/lib/resolve/models";
import { declaresImageInput, getPrimaryModel } from "@/lib/resolve/models/agent-model";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { findToolExclusionReason, type AgentRunContext, type ToolExclusionReason } from "./exclusions";
import { expandToolSelector, findToolPlugin, getToolCatalog, type ToolMatchKind } from "./names";
import {
  createSandboxStage,
  createSubagentStage,
  getConfiguredStages,
  type PolicyMatch,
  type PolicyStage,
  type PolicyStageId,
} from "./stages";

export { getToolChoices, expandToolSelector } from "./names";

export interface ToolOptions {
  /** The session kind. Defaults to "main". */
  session?: "main" | "group" | "subagent";
  /** The nesting depth of a sub-agent session. Defaults to 1. */
  depth?: number;
  /** Whether the sender is the owner. Defaults to true. */
  fromOwner?: boolean;
}

export interface ToolDecision {
  stage: PolicyStageId | ToolExclusionReason["stage"] | "default";
  /** For a blocked tool, "profile" and "allow" mean that the profile or allowlist does not include the tool. */
  rule: PolicyMatch["rule"] | ToolExclusionReason["rule"] | "unrestricted";
  /** The profile name or list entry, as written in the config. */
  entry?: string;
  via?: ToolMatchKind;
  path?: JsonPath;
}

export interface ResolvedTool extends ToolDecision {
  name: string;
  group: string;
  /**
   * "conditional" means that the policy allows the tool, but its requirement in `needs` cannot be verified from the
   * config.
   */
  state: "allowed" | "blocked" | "conditional";
  needs?: ToolRequirement;
  /** Whether a default run without additional credentials offers the tool to the model. */
  offered: boolean;
}

/** Returns every tool that the installed release bundles, with the policy decision for `agentId`. */
export const getTools = memoizeByInstallation(
  (installation, agentId: string, options?: ToolOptions): ResolvedTool[] => {
    const { session = "main", depth = 1, fromOwner = true } = options ?? {};
    const agent = getAgent(installation, agentId);
    const isSubagent = session === "subagent";
    const model = getPrimaryModel(installation, agent, isSubagent);
    const sandboxMode = getInheritedSetting(installation, agent, ["sandbox", "mode"]).value;
    const isSandboxed = sandboxMode === "all" || (sandboxMode === "non-main" && session !== "main");
    const run: AgentRunContext = { agent, model: model.id.toLowerCase(), isSandboxed, isSubagent, fromOwner };

    const configuredPolicyStages = getConfiguredStages(installation, agent, run.model);
    const sessionStages = [
      ...(isSandboxed ? [createSandboxStage(installation, agent)] : []),
      ...(isSubagent ? [createSubagentStage(installation, depth >= getMaxSpawnDepth(installation))] : []),
    ];
    const availableConditionalTools = getAvailableConditionalTools(installation, model);
    const candidates = [...getToolCatalog(installation)].map(([name, group]) => {
      const needs = getToolRequirement(installation, name);
      const exclusionReason = findToolExclusionReason(installation, name, run, [
        ...configuredPolicyStages,
        ...sessionStages,
      ]);
      const exists = !exclusionReason && (!needs || needs === "plugin" || availableConditionalTools.includes(name));
      return { name, group, needs, exclusionReason, exists };
    });
    const coreTools = new Set(
      candidates.flatMap(({ name, needs, exists }) => (exists && needs !== "plugin" ? name : [])),
    );
    const stages = [
      ...configuredPolicyStages.map((stage) =>
        isAllowlistIgnored(installation, stage, coreTools) ? { ...stage, restriction: undefined } : stage,
      ),
      ...sessionStages,
    ];

    return candidates.map(({ name, group, needs, exclusionReason, exists }): ResolvedTool => {
      const denial = stages.map((stage) => findDenial(stage, name)).find(Boolean) ?? exclusionReason;
      if (denial) return { name, group, state: "blocked", offered: false, ...denial };
      return {
        name,
        group,
        state: needs ? "conditional" : "allowed",
        needs,
        offered: exists,
        ...findGrant(stages, name),
      };
    });
  },
);

/**
 * Returns the names of the tools offered in the owner's main session, assuming no Tool Search and no additional
 * credentials.
 */
export function getOfferedToolNames(installation: Installation, agentId: string): string[] {
  const offered = getTools(installation, agentId).filter((tool) => tool.offered);
  return offered.map(({ name }) => name).sort();
}

export function usesToolSearch(installation: Installation): boolean {
  const setting = getValueAtPath(getEffectiveConfig(installation), ["tools", "toolSearch"]);
  if (setting === undefined) return getReleaseFacts(installation.version).toolPolicy.searchesByDefault;
  return Boolean(isObject(setting) ? (setting.enabled ?? Object.keys(setting).length > 0) : setting);
}

function getAvailableConditionalTools(installation: Installation, model: ResolvedModel): string[] {
  const { vision, ...bySetting } = getReleaseFacts(installation.version).toolCatalog.unlockedBy;
  const defaults = getValueAtPath(getEffectiveConfig(installation), ["agents", "defaults"]);
  const enabledBySettings = Object.entries(bySetting).flatMap(([key, tools]) =>
    getValueAtPath(defaults, [key]) ? tools : [],
  );
  return [...(declaresImageInput(installation, model) ? vision : []), ...enabledBySettings];
}

function getToolRequirement(installation: Installation, tool: string): ToolRequirement | undefined {
  if (findToolPlugin(installation, tool)) return "plugin";
  const needs = Object.entries(getReleaseFacts(installation.version).toolCatalog.requirements);
  return needs.find(([, tools]) => tools.includes(tool))?.[0] as ToolRequirement | undefined;
}

/**
 * Releases before 2026.6.1 ignore an `allow` list that names no core tool. A wildcard other than "*" does not count as
 * naming one.
 */
function isAllowlistIgnored(installation: Installation, { restriction }: PolicyStage, coreTools: Set<string>): boolean {
  if (!getReleaseFacts(installation.version).toolPolicy.ignoresListWithoutCoreTool || restriction?.rule !== "allow")
    return false;
  return !getStringsAtPath(getEffectiveConfig(installation), restriction.path!).some(
    (entry) =>
      entry.trim() === "*" ||
      expandToolSelector(installation, entry).some(([tool, via]) => via !== "wildcard" && coreTools.has(tool)),
  );
}

function findDenial({ id, allowed, denied, restriction }: PolicyStage, tool: string): ToolDecision | undefined {
  const match = denied.get(tool) ?? (allowed.has(tool) ? undefined : restriction);
  return match && { stage: id, ...match };
}

/**
 * Returns the decision of the last restrictive stage, which had to allow `tool`, or else of the first stage that allows
 * it, such as the `full` profile.
 */
function findGrant(stages: PolicyStage[], tool: string): ToolDecision {
  const stage = stages.findLast(({ restriction }) => restriction) ?? stages.find(({ allowed }) => allowed.has(tool));
  return stage ? { stage: stage.id, ...stage.allowed.get(tool)! } : { stage: "default", rule: "unrestricted" };
}
