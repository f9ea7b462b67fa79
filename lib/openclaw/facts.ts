import { CATALOGS, type KnownProvider } from "./catalog";
import { CONFIG_STRUCTURE_HISTORY } from "./config-structure";
import { CONTEXT_HISTORY } from "./context-history";
import { LEGACY_CONVERSIONS } from "./conversions";
import { resolveRuntimeDefaults, type RuntimeDefaultLookup } from "./defaults";
import { GATEWAY_HISTORY } from "./gateway";
import { GROUP_ACCESS_HISTORY } from "./group-access";
import { filterByRelease, resolveHistory } from "./history";
import { IDENTITY_HISTORY } from "./identity-history";
import { INJECTION_HISTORY } from "./injection/rules";
import { MEDIA_HISTORY } from "./media";
import { MIGRATIONS } from "./migrations";
import { MODEL_VALIDATION_HISTORY } from "./model-validation";
import { CORE_PROVIDER_HISTORY, mergeProviders, MODEL_HISTORY } from "./providers";
import { getBundledRelease } from "./releases";
import { RELOAD_HISTORY } from "./reload";
import { ROUTING_HISTORY, SPAWN_HISTORY } from "./routing";
import { DECLARED_BUT_REJECTED_PATHS, SCHEMA_PATCHES } from "./schema-gaps";
import { SKILL_LIST_HISTORY } from "./skill-list";
import { SKILL_HISTORY } from "./skills";
import { STARTUP_HISTORY } from "./startup";
import { TOOL_POLICY_HISTORY } from "./tool-policy";
import { TOOL_CATALOG_HISTORY } from "./tools";
import { CRON_JOB_HISTORY, HEARTBEAT_HISTORY, HOOK_HISTORY } from "./triggers";
import { VALIDATOR_HISTORY } from "./validation";
import { VALUE_FORMATS } from "./value-formats";
import { VARIABLE_HISTORY } from "./variables";
import { WEB_PROVIDER_HISTORY } from "./web-providers";

const createResolvers = (version: string) => ({
  catalog: () => CATALOGS[getBundledRelease(version)],
  configStructure: () => resolveHistory(CONFIG_STRUCTURE_HISTORY, version),
  context: () => resolveHistory(CONTEXT_HISTORY, version),
  cronJobs: () => resolveHistory(CRON_JOB_HISTORY, version),
  declaredButRejectedPaths: () => DECLARED_BUT_REJECTED_PATHS[version] ?? [],
  gateway: () => resolveHistory(GATEWAY_HISTORY, version),
  groupAccess: () => resolveHistory(GROUP_ACCESS_HISTORY, version),
  heartbeat: () => resolveHistory(HEARTBEAT_HISTORY, version),
  hooks: () => resolveHistory(HOOK_HISTORY, version),
  identity: () => resolveHistory(IDENTITY_HISTORY, version),
  injection: () => resolveHistory(INJECTION_HISTORY, version),
  legacyConversions: () => filterByRelease(LEGACY_CONVERSIONS, version).flatMap(({ conversions }) => conversions),
  media: () => resolveHistory(MEDIA_HISTORY, version),
  migrations: () => filterByRelease(MIGRATIONS, version),
  models: () => resolveHistory(MODEL_HISTORY, version),
  modelValidation: () => resolveHistory(MODEL_VALIDATION_HISTORY, version),
  providers: (): readonly KnownProvider[] =>
    mergeProviders(getReleaseFacts(version).catalog.providers, resolveHistory(CORE_PROVIDER_HISTORY, version)),
  reload: () => resolveHistory(RELOAD_HISTORY, version),
  routing: () => resolveHistory(ROUTING_HISTORY, version),
  runtimeDefaults: (): RuntimeDefaultLookup => resolveRuntimeDefaults(version, getReleaseFacts(version)),
  schemaPatches: () => filterByRelease(SCHEMA_PATCHES, version).flatMap(({ patches }) => Object.entries(patches)),
  skillList: () => resolveHistory(SKILL_LIST_HISTORY, version),
  skills: () => resolveHistory(SKILL_HISTORY, version),
  spawning: () => resolveHistory(SPAWN_HISTORY, version),
  startup: () => resolveHistory(STARTUP_HISTORY, version),
  toolCatalog: () => resolveHistory(TOOL_CATALOG_HISTORY, version),
  toolPolicy: () => resolveHistory(TOOL_POLICY_HISTORY, version),
  validator: () => resolveHistory(VALIDATOR_HISTORY, version),
  valueFormats: () => filterByRelease(VALUE_FORMATS, version).flatMap(({ formats }) => Object.entries(formats)),
  variables: () => resolveHistory(VARIABLE_HISTORY, version),
  webProviders: () => resolveHistory(WEB_PROVIDER_HISTORY, version),
});

type Resolvers = ReturnType<typeof createResolvers>;

/** Everything that differs between OpenClaw releases, except the schema, resolved for one version. */
export type ReleaseFacts = { readonly [Name in keyof Resolvers]: ReturnType<Resolvers[Name]> };

const factsByVersion = new Map<string, ReleaseFacts>();

/**
 * Returns the facts of `version`, which can be any release. Each member is resolved on first access. Client components
 * must not import this module: pass them the member that they need as a prop.
 */
export function getReleaseFacts(version: string): ReleaseFacts {
  let facts = factsByVersion.get(version);
  if (!facts) factsByVersion.set(version, (facts = createLazyFacts(version)));
  return facts;
}

function createLazyFacts(version: string): ReleaseFacts {
  const facts = {};
  for (const [name, resolve] of Object.entries(createResolvers(version))) {
    let value: unknown;
    Object.defineProperty(facts, name, { enumerable: true, get: () => (value ??= resolve()) });
  }
  return facts as ReleaseFacts;
}
