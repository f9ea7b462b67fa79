import { hasPathPrefix, type JsonPath } from "@/lib/formats/json-path";

/**
 * Per-agent sections whose shared values are outside `agents.defaults`. The path of the latest release is listed
 * first.
 */
const GLOBAL_SECTION_PATHS = new Map<unknown, JsonPath[]>([
  ["tools", [["tools"]]],
  ["memory", [["memory"]]],
  ["groupChat", [["messages", "groupChat"]]],
  ["tts", [["tts"], ["messages", "tts"]]],
]);

/** Agent settings that are derived per agent, or that combine with the shared value instead of overriding it. */
const NON_INHERITED_AGENT_PATHS: JsonPath[] = [
  ["workspace"],
  ["tools", "allow"],
  ["tools", "deny"],
  ["tools", "byProvider"],
];

/** Names and credentials are specific to one account and are not inherited from the channel. */
const NON_INHERITED_ACCOUNT_KEY = /^(name|accounts|defaultAccount|authDir|tokenFile|token|(bot|app|user)Token)$/;

const isPerAgent = ([section, agentListKey]: JsonPath) =>
  section === "agents" && (agentListKey === "entries" || agentListKey === "list");
const isPerAccount = ([section, , accounts]: JsonPath) => section === "channels" && accounts === "accounts";

/** Returns the paths that configure the setting at `path` for all agents, or for all accounts of its channel. */
export function getSharedPaths(path: JsonPath): JsonPath[] {
  if (isPerAccount(path) && path.length > 4) return [[...path.slice(0, 2), ...path.slice(4)]];
  if (!isPerAgent(path) || path.length < 4) return [];
  const [key, ...rest] = path.slice(3);
  return (GLOBAL_SECTION_PATHS.get(key) ?? [["agents", "defaults", key!]]).map((sectionPath) => [
    ...sectionPath,
    ...rest,
  ]);
}

/** Returns the shared paths that supply the value when `path` is unset. */
export function getInheritedPaths(path: JsonPath): JsonPath[] {
  const isNotInherited = isPerAgent(path)
    ? NON_INHERITED_AGENT_PATHS.some((prefix) => hasPathPrefix(path.slice(3), prefix))
    : NON_INHERITED_ACCOUNT_KEY.test(String(path[4]));
  return isNotInherited ? [] : getSharedPaths(path);
}
