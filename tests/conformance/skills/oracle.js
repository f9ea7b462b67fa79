// Runs under OpenClaw's Node. Evaluates each query in `queryFile` with OpenClaw's internal functions, and overwrites
// the file with the results.
import { readFileSync, writeFileSync } from "node:fs";
import { loadOpenClawInternals } from "../../support/openclaw-internals.js";

const [packageDir, topic, queryFile] = process.argv.slice(2);

/**
 * Returns the first function of `names` that a bundle matching `bundlePattern` defines. The names differ between
 * releases.
 */
async function loadInternalFunction(bundlePattern, ...names) {
  for (const name of names) {
    const functions = await loadOpenClawInternals(packageDir, bundlePattern, [name]);
    if (functions) return functions[name];
  }
  throw new Error(`None of the functions ${names} is defined in ${packageDir}`);
}

const TOPIC_HANDLERS = {
  async skills() {
    const buildSkillSnapshot = await loadInternalFunction(
      /^(auth-profiles|workspace)-/,
      "buildSkillSnapshot",
      "buildWorkspaceSkillSnapshot",
    );
    return async ({ env, workspace, options }) => {
      Object.assign(process.env, env);
      const { prompt, skills } = await buildSkillSnapshot(workspace, options);
      return { prompt, eligible: skills.map(({ name }) => name).sort() };
    };
  },

  async heartbeats() {
    const applyDefaults = await loadInternalFunction(
      /^(auth-profiles|io|validation-core)-/,
      "applyContextPruningDefaults",
    );
    const resolveHeartbeatSummary = await loadInternalFunction(
      /^heartbeat-summary-/,
      "resolveHeartbeatSummaryForAgent",
    );
    return ({ config, agentId }) => {
      const { everyMs, target } = resolveHeartbeatSummary(applyDefaults(config), agentId);
      return everyMs && { everyMs, target };
    };
  },

  async emptyInstructions() {
    const isEmpty = await loadInternalFunction(/^(heartbeat|system-events)-/, "isHeartbeatContentEffectivelyEmpty");
    return ({ text }) => isEmpty(text);
  },

  async nextRuns() {
    const computeNextRun = await loadInternalFunction(/^(schedule|server-startup-matrix)-/, "computeNextRunAtMs");
    return ({ schedule, nowMs }) => {
      try {
        return computeNextRun(schedule, nowMs);
      } catch {
        return undefined;
      }
    };
  },

  async hooks() {
    const loadHooks = await loadInternalFunction(/^(loader|gateway-cli)-/, "prepareInternalHooks", "loadInternalHooks");
    const registry = await loadOpenClawInternals(packageDir, /^internal-hooks-/, [
      "clearInternalHooks",
      "getRegisteredEventKeys",
    ]);
    return async ({ config }) => {
      registry.clearInternalHooks();
      const loadResult = await loadHooks(config, process.cwd());
      loadResult.commit?.();
      const hasBootHook = registry.getRegisteredEventKeys().includes("gateway:startup");
      return { boot: hasBootHook, others: (loadResult.loadedCount ?? loadResult) - Number(hasBootHook) };
    };
  },
};

const handleQuery = await TOPIC_HANDLERS[topic]();
const results = [];
for (const query of JSON.parse(readFileSync(queryFile, "utf8"))) results.push(await handleQuery(query));
writeFileSync(queryFile, JSON.stringify(results));
process.exit();
