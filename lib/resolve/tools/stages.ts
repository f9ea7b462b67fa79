import {
  getArrayAtPath,
  getObjectAtPath,
  getStringAtPath,
  getStringsAtPath,
  getValueAtPath,
  isObject,
  type JsonPath,
} from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getInheritedSetting, type Agent } from "@/lib/resolve/agents";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { expandToolSelector, getToolCatalog, type ToolMatchKind } from "./names";

export type PolicyStageId =
  | "profile"
  | "providerProfile"
  | "global"
  | "globalProvider"
  | "agent"
  | "agentProvider"
  | "anySender"
  | "sandbox"
  | "subagent";

/** The rule and config entry that match a tool within a stage. */
export interface PolicyMatch {
  rule: "profile" | "allow" | "alsoAllow" | "deny" | "section" | "builtIn";
  entry?: string;
  via?: ToolMatchKind;
  path?: JsonPath;
}

type PolicyMatches = ReadonlyMap<string, PolicyMatch>;

/** One filter of the tool policy pipeline. A later stage cannot restore a tool that an earlier stage removed. */
export interface PolicyStage {
  id: PolicyStageId;
  allowed: PolicyMatches;
  denied: PolicyMatches;
  /** The rule that blocks tools that are not in `allowed`. When undefined, those tools pass this stage. */
  restriction?: PolicyMatch;
  /** Whether the stage has only `alsoAllow`, which OpenClaw treats as also requesting every plugin's tools. */
  includesAllPlugins?: boolean;
}

const NO_MATCHES: PolicyMatches = new Map();

/** Merges `matchMaps`. For each tool, the earliest match takes precedence. */
const mergeMatches = (...matchMaps: PolicyMatches[]): PolicyMatches =>
  new Map(matchMaps.toReversed().flatMap((matches) => [...matches]));
const createMatches = (tools: readonly string[], match: PolicyMatch): PolicyMatches =>
  new Map(tools.map((tool) => [tool, match]));

const getAllToolNames = (installation: Installation) => [...getToolCatalog(installation).keys()];

const getGeneralityRank = ({ via, entry }: PolicyMatch) =>
  via === "group" ? 2 : via === "wildcard" && entry?.trim() !== "*" ? 1 : 0;

/** Maps each tool that the list at `path` matches to its most specific entry. */
const readPolicyList = memoizeByInstallation((installation, path: JsonPath): PolicyMatches => {
  const rule = path.at(-1) as "allow" | "alsoAllow" | "deny";
  const matches = new Map<string, PolicyMatch>();
  for (const [index, entry] of getArrayAtPath(getEffectiveConfig(installation), path).entries()) {
    if (typeof entry !== "string") continue;
    for (const [tool, via] of expandToolSelector(installation, entry)) {
      const [existing, match] = [matches.get(tool), { rule, entry, via, path: [...path, index] }];
      if (!existing || getGeneralityRank(match) < getGeneralityRank(existing)) matches.set(tool, match);
    }
  }
  const writeMatch = matches.get("write");
  const coversPatch = rule !== "deny" || getReleaseFacts(installation.version).toolPolicy.denyingWriteDeniesPatch;
  if (writeMatch && coversPatch && !matches.has("apply_patch"))
    matches.set("apply_patch", { ...writeMatch, via: "write" });
  return matches;
});

/** Returns `undefined` for an empty list, which restricts nothing. */
function getListRestriction(installation: Installation, path: JsonPath): PolicyMatch | undefined {
  const entries = getArrayAtPath(getEffectiveConfig(installation), path);
  return entries.some((entry) => typeof entry === "string" && entry.trim()) ? { rule: "allow", path } : undefined;
}

function createListStage(installation: Installation, id: PolicyStageId, scope: JsonPath): PolicyStage {
  const readList = (key: string) => readPolicyList(installation, [...scope, key]);
  const restriction = getListRestriction(installation, [...scope, "allow"]);
  const includesAllPlugins = !restriction && getListRestriction(installation, [...scope, "alsoAllow"]) !== undefined;
  // When `allow` is an empty array, OpenClaw treats `alsoAllow` as explicitly requesting every tool.
  const allowsAllTools = includesAllPlugins && getValueAtPath(getEffectiveConfig(installation), [...scope, "allow"]);
  const implicitMatches = allowsAllTools
    ? createMatches(getAllToolNames(installation), { rule: "allow", path: [...scope, "allow"] })
    : NO_MATCHES;
  return {
    id,
    allowed: mergeMatches(readList("allow"), readList("alsoAllow"), implicitMatches),
    denied: readList("deny"),
    restriction,
    includesAllPlugins,
  };
}

/** `profile` and `alsoAllow` are each read from the first of `scopes` that sets them. */
function createProfileStage(
  installation: Installation,
  id: PolicyStageId,
  scopes: JsonPath[],
  granted = NO_MATCHES,
): PolicyStage[] {
  const config = getEffectiveConfig(installation);
  const findFirstPath = (key: string) =>
    scopes.map((scope) => [...scope, key]).find((path) => getValueAtPath(config, path));
  const [path, alsoAllowPath] = [findFirstPath("profile"), findFirstPath("alsoAllow")];
  if (!path) return [];
  const profile: PolicyMatch = { rule: "profile", entry: getStringAtPath(config, path), path };
  const members = getValueAtPath(getReleaseFacts(installation.version).toolCatalog.profiles, [profile.entry ?? ""]) as
    string[] | undefined;

  const allowed = mergeMatches(
    createMatches(members ?? getAllToolNames(installation), profile),
    alsoAllowPath ? readPolicyList(installation, alsoAllowPath) : NO_MATCHES,
    granted,
  );
  return [{ id, allowed, denied: NO_MATCHES, restriction: members && profile }];
}

function getSectionGrants(installation: Installation, agent: Agent): PolicyMatches {
  const grants = Object.entries(getReleaseFacts(installation.version).toolPolicy.sectionGrants).map(
    ([section, tools]) => {
      const { value, path } = getInheritedSetting(installation, agent, ["tools", section], ["tools", section]);
      return value ? createMatches(tools, { rule: "section", path }) : NO_MATCHES;
    },
  );
  return mergeMatches(...grants);
}

/** Returns the path of the `byProvider` entry for `model`, or else for its provider. */
function getProviderScopes(installation: Installation, scope: JsonPath, model: string): JsonPath[] {
  const entries = Object.entries(getObjectAtPath(getEffectiveConfig(installation), [...scope, "byProvider"]));
  const findEntry = (name?: string) =>
    entries.find(([key, value]) => key.trim().toLowerCase() === name && isObject(value));
  const matchedEntry = findEntry(model) ?? findEntry(model.split("/")[0]);
  return matchedEntry ? [[...scope, "byProvider", matchedEntry[0]]] : [];
}

/** Returns the stages that apply to every session of `agent`. `model` is a lowercase "provider/model" id. */
export function getConfiguredStages(installation: Installation, agent: Agent, model: string): PolicyStage[] {
  const agentScopes = agent.path ? [[...agent.path, "tools"]] : [];
  const globalProviderScopes = getProviderScopes(installation, ["tools"], model);
  const agentProviderScopes = agentScopes.flatMap((scope) => getProviderScopes(installation, scope, model));
  const anySender = [...agentScopes, ["tools"]]
    .map((scope) => [...scope, "toolsBySender", "*"])
    .find((path) => getValueAtPath(getEffectiveConfig(installation), path));
  const createListStages = (id: PolicyStageId, scopes: JsonPath[]) =>
    scopes.map((scope) => createListStage(installation, id, scope));
  return [
    ...createProfileStage(installation, "profile", [...agentScopes, ["tools"]], getSectionGrants(installation, agent)),
    ...createProfileStage(installation, "providerProfile", [...agentProviderScopes, ...globalProviderScopes]),
    ...createListStages("global", [["tools"]]),
    ...createListStages("globalProvider", globalProviderScopes),
    ...createListStages("agent", agentScopes),
    ...createListStages("agentProvider", agentProviderScopes),
    ...createListStages("anySender", anySender ? [anySender] : []),
  ];
}

const BUILT_IN_MATCH: PolicyMatch = { rule: "builtIn" };

export function createSandboxStage(installation: Installation, agent: Agent): PolicyStage {
  const defaults = getReleaseFacts(installation.version).toolPolicy.sandbox;
  const readSetting = (key: string) => {
    const path = ["tools", "sandbox", "tools", key];
    const setting = getInheritedSetting(installation, agent, path, path);
    return {
      path: setting.path,
      isSet: Array.isArray(setting.value),
      mentions: readPolicyList(installation, setting.path),
    };
  };
  const [allow, alsoAllow, deny] = [readSetting("allow"), readSetting("alsoAllow"), readSetting("deny")];
  const listed = mergeMatches(allow.mentions, alsoAllow.mentions);
  const stillDenied = defaults.deny.filter((tool) => !listed.has(tool) || listed.get(tool)?.via === "plugin");
  return {
    id: "sandbox",
    allowed: mergeMatches(
      listed,
      createMatches([...(allow.isSet ? [] : defaults.allow), defaults.alwaysAllow], BUILT_IN_MATCH),
    ),
    denied: deny.isSet ? deny.mentions : createMatches(stillDenied, BUILT_IN_MATCH),
    restriction: allow.isSet ? getListRestriction(installation, allow.path) : BUILT_IN_MATCH,
  };
}

export function createSubagentStage(installation: Installation, isLastLevel: boolean): PolicyStage {
  const { deny, denyAtLastLevel, listsCanRestore } = getReleaseFacts(installation.version).toolPolicy.subagent;
  const scope = ["tools", "subagents", "tools"];
  const config = getEffectiveConfig(installation);
  const allow = [...scope, "allow"];
  const alsoAllow = [...scope, "alsoAllow"];
  const entries = [allow, alsoAllow].flatMap((path) => getStringsAtPath(config, path));
  const restored = new Set(listsCanRestore ? entries.map((entry) => entry.trim().toLowerCase()) : []);
  const builtIn = [...deny, ...(isLastLevel ? denyAtLastLevel : [])].filter((tool) => !restored.has(tool));
  // Only in this stage does an empty `allow` make `alsoAllow` the complete allowlist.
  const restriction = getValueAtPath(config, allow)
    ? (getListRestriction(installation, allow) ?? getListRestriction(installation, alsoAllow))
    : undefined;
  const denied = mergeMatches(readPolicyList(installation, [...scope, "deny"]), createMatches(builtIn, BUILT_IN_MATCH));
  const allowed = restriction
    ? mergeMatches(readPolicyList(installation, allow), readPolicyList(installation, alsoAllow))
    : NO_MATCHES;
  return { id: "subagent", allowed, denied, restriction };
}
