import { suggestAppendItem } from "@/lib/checks/suggestions";
import { formatPath, getValueAtPath, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getAgents, type Agent } from "@/lib/resolve/agents";
import { getTools, type ResolvedTool } from "@/lib/resolve/tools";
import type { Fix } from "../../rule";

/** Returns the config root and each agent entry, with the agents that the scope's tool settings apply to. */
export function getToolScopes(installation: Installation): { scope: JsonPath; agents: Agent[] }[] {
  const agents = getAgents(installation);
  return [
    { scope: [], agents },
    ...agents.flatMap((agent) => (agent.path ? { scope: agent.path, agents: [agent] } : [])),
  ];
}

export type BlockedTool = ResolvedTool & { path: JsonPath };

/**
 * Returns the first agent's entry for the tool `name` when a profile, allowlist or denylist blocks it and it is blocked
 * for all `agents`.
 */
export function findToolBlockedForAll(
  installation: Installation,
  agents: Agent[],
  name: string,
): BlockedTool | undefined {
  const tools = agents.map(({ id }) => getTools(installation, id).find((tool) => tool.name === name));
  const [first] = tools;
  if (!first?.path || !["profile", "allow", "deny"].includes(first.rule)) return undefined;
  return tools.every((tool) => tool?.state === "blocked") ? { ...first, path: first.path } : undefined;
}

export function describeBlockCause({ name, rule, entry, path }: BlockedTool): LocalizedText {
  const listPath = formatPath(typeof path.at(-1) === "number" ? path.slice(0, -1) : path);
  if (rule === "deny") return { en: `${listPath} denies ${name}`, zh: `${listPath} 禁止了 ${name}` };
  if (rule === "allow") return { en: `${listPath} leaves out ${name}`, zh: `${listPath} 中没有 ${name}` };
  return { en: `the ${entry} profile leaves out ${name}`, zh: `${entry} 权限级别不包含 ${name}` };
}

export function suggestUnblockTool(config: JsonObject, { name, rule, path }: BlockedTool): Fix | undefined {
  if (rule === "allow") return suggestAppendItem(config, path, name);
  const scope = path.slice(0, -1);
  // OpenClaw rejects `alsoAllow` and `allow` in the same scope.
  if (rule !== "profile" || getValueAtPath(config, [...scope, "allow"])) return undefined;
  return suggestAppendItem(config, [...scope, "alsoAllow"], name);
}
