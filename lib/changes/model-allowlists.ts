import { createInsertChange, createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import {
  formatPath,
  getArrayAtPath,
  getObjectAtPath,
  getStringsAtPath,
  getValueAtPath,
  hasPathPrefix,
  type JsonPath,
} from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";
import type { Installation } from "@/lib/installation";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getConfiguredProviders, getModelRefs, resolveModelRef } from "@/lib/resolve/models";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { groupBy } from "@/lib/util/group-by";

const REGISTRY_PATH = ["agents", "defaults", "models"];
const POLICY_KEYS = ["modelPolicy", "allow"];
const DEFAULT_POLICY_PATH = ["agents", "defaults", ...POLICY_KEYS];

/**
 * Matches an exact `provider/model` id. Only matching ids are added to `modelPolicy.allow`, because a malformed entry
 * makes OpenClaw reject the config.
 */
const EXACT_MODEL_ID = /^[^\s*/]+(\/[^\s*/]+)+$/;

/**
 * The settings whose models never generate chat replies. A session does not switch to these models, so they are not
 * added to an allowlist.
 */
const AUXILIARY_KEYS = new Set(["imageModel", "pdfModel", "utilityModel", "compaction", "reviewer"]);

interface ModelUsage {
  /** The model's id in the format `provider/model`. */
  modelId: string;
  source: "provider" | "registry" | "selection";
  /** The id of the agent whose config entry contains the model reference, if any. */
  agentId?: string;
  policyPath: JsonPath;
}

const getUsageKey = ({ modelId, source, agentId }: ModelUsage) => JSON.stringify([modelId, source, agentId]);

function getModelUsages(installation: Installation): ModelUsage[] {
  const config = getEffectiveConfig(installation);
  const agents = getAgents(installation);
  const defined = [...getConfiguredProviders(installation).values()].flatMap(({ id, models }) =>
    [...models].map((model): ModelUsage => ({
      modelId: `${id}/${model}`,
      source: "provider",
      policyPath: DEFAULT_POLICY_PATH,
    })),
  );
  const referenced = getModelRefs(installation).flatMap(({ path, ref, role }): ModelUsage[] => {
    const { id, providerKnown, providerAssumed, modelKnown } = resolveModelRef(installation, ref);
    if (!providerKnown || providerAssumed || modelKnown === false) return [];
    if (path.some((key) => AUXILIARY_KEYS.has(String(key)))) return [];
    const agent = agents.find((candidate) => candidate.path && hasPathPrefix(path, candidate.path));
    // An agent's `modelPolicy.allow` replaces the list in `agents.defaults`.
    const agentPolicyPath = agent?.path && [...agent.path, ...POLICY_KEYS];
    const policyPath =
      agentPolicyPath && getValueAtPath(config, agentPolicyPath) ? agentPolicyPath : DEFAULT_POLICY_PATH;
    return [{ modelId: id, source: role === "registry" ? role : "selection", agentId: agent?.id, policyPath }];
  });
  return [...defined, ...referenced];
}

function subtractUsages(usages: readonly ModelUsage[], others: readonly ModelUsage[]): ModelUsage[] {
  const otherKeys = new Set(others.map(getUsageKey));
  return usages.filter((usage) => !otherKeys.has(getUsageKey(usage)));
}

const getModelIds = (usages: readonly ModelUsage[]) => new Set(usages.map(({ modelId }) => modelId));

/**
 * Builds the changes that add each model defined or selected in `after`, but not in `before`, to the non-empty
 * allowlists that would reject it. An allowlist entry that is not in `saved` is removed with the last usage of its
 * model, so partially typed references leave no entries.
 */
export function buildModelAllowlistChanges(saved: Installation, before: Installation, after: Installation): Change[] {
  const [previousUsages, currentUsages] = [getModelUsages(before), getModelUsages(after)];
  // A usage that also exists in `saved` does not count as added, so restoring it does not change the allowlist.
  const added = subtractUsages(currentUsages, [...previousUsages, ...getModelUsages(saved)]);
  const removed = subtractUsages(previousUsages, currentUsages);
  if (added.length + removed.length === 0) return [];

  const [savedConfig, config] = [getConfig(saved).value, getConfig(after).value];
  // In releases without `modelPolicy`, the registry `agents.defaults.models` is the allowlist.
  const registry = getObjectAtPath(config, REGISTRY_PATH);
  const isDefinition = ({ source }: ModelUsage) => source === "provider";
  const idsToRegister = [...getModelIds(added.filter(isDefinition))].filter(
    (id) => Object.keys(registry).length > 0 && !Object.hasOwn(registry, id),
  );
  const idsToUnregister = [...getModelIds(removed.filter(isDefinition))].filter(
    (id) =>
      isSameValue(getValueAtPath(registry, [id]), {}) &&
      getValueAtPath(savedConfig, [...REGISTRY_PATH, id]) === undefined,
  );
  const usedIds = getModelIds(
    currentUsages.filter(({ source, modelId }) => source !== "registry" || !idsToUnregister.includes(modelId)),
  );

  const policyChanges = [
    ...groupBy([...added, ...removed], ({ policyPath }) => formatPath(policyPath)).values(),
  ].flatMap((usages) => {
    const { policyPath } = usages[0]!;
    const modelIds = getModelIds(usages);
    const entries = getArrayAtPath(config, policyPath);
    const savedEntries = new Set(getArrayAtPath(savedConfig, policyPath));
    // If the saved allowlist is empty, the user is creating the list, so no entry is removed: an empty list would allow
    // every model.
    const isStale = (entry: unknown) =>
      savedEntries.size > 0 && !savedEntries.has(entry) && modelIds.has(String(entry)) && !usedIds.has(String(entry));
    const staleIndexes = entries.flatMap((entry, index) => (isStale(entry) ? index : []));
    const isAllowed = createPolicyMatcher(after, policyPath);
    const addedIds = getModelIds(added.filter((usage) => isSameValue(usage.policyPath, policyPath)));
    const missingIds = [...addedIds].filter((id) => EXACT_MODEL_ID.test(id) && !isAllowed(id));
    const remainingCount = entries.length - staleIndexes.length;
    return [
      ...staleIndexes.toReversed().map((index) => createUnsetChange([...policyPath, index])),
      ...missingIds.map((id, offset) => createInsertChange([...policyPath, remainingCount + offset], id)),
    ];
  });
  return [
    ...idsToUnregister.map((id) => createUnsetChange([...REGISTRY_PATH, id])),
    ...idsToRegister.map((id) => createSetChange([...REGISTRY_PATH, id], {})),
    ...policyChanges,
  ];
}

/**
 * Creates a predicate that tests a model id against the allowlist at `policyPath`. An entry is an exact reference, an
 * alias, or a prefix such as "provider/*". An empty list allows every model.
 */
function createPolicyMatcher(installation: Installation, policyPath: JsonPath): (modelId: string) => boolean {
  const entries = getStringsAtPath(getEffectiveConfig(installation), policyPath).map((entry) => entry.trim());
  const prefixes = entries.flatMap((entry) => (entry.endsWith("/*") ? entry.slice(0, -1).toLowerCase() : []));
  const exactIds = new Set(entries.map((entry) => resolveModelRef(installation, entry).id.toLowerCase()));
  return (modelId) => {
    const id = modelId.toLowerCase();
    return entries.length === 0 || exactIds.has(id) || prefixes.some((prefix) => id.startsWith(prefix));
  };
}
