// Runs under OpenClaw's Node. Evaluates each query in `queryFile` with OpenClaw's internal functions, and overwrites
// the file with the results.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { loadOpenClawInternals } from "../../support/openclaw-internals.js";

const [packageDir, topic, queryFile] = process.argv.slice(2);

const loadInternalFunction = async (bundlePattern, name) =>
  (await loadOpenClawInternals(packageDir, bundlePattern, [name]))[name];

const TOPIC_HANDLERS = {
  async reload() {
    const buildReloadPlan = await loadInternalFunction(/^(config-reload-plan|gateway-cli)-/, "buildGatewayReloadPlan");
    return ({ path }) => buildReloadPlan([path]).restartGateway;
  },

  async model() {
    const resolveModelRef = await loadInternalFunction(/^model-selection-/, "resolveConfiguredModelRef");
    return ({ config, defaultProvider }) => {
      const { provider, model } = resolveModelRef({ cfg: config, defaultProvider, defaultModel: "none" });
      return `${provider}/${model}`;
    };
  },

  async media() {
    const resolveModelEntries = await loadInternalFunction(/^(resolve|inbound-context)-/, "resolveModelEntries");
    const providerRegistry = (await loadInternalFunction(/^(runner|auth-profiles)-/, "buildProviderRegistry"))(
      undefined,
      {},
    );
    return ({ config, capability }) =>
      resolveModelEntries({ cfg: config, capability, config: config.tools.media[capability], providerRegistry }).map(
        (resolved) => (resolved.entry ?? resolved).prompt,
      );
  },

  async variables() {
    const loadDotenvFiles = await loadInternalFunction(/^dotenv-/, "loadDotEnv");
    const applyConfigVariables = await loadInternalFunction(/^(config-env-vars|auth-profiles)-/, "applyConfigEnvVars");
    const originalEnv = { ...process.env };
    return ({ files, cwd, env, config, names }) => {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text);
      }
      for (const name of Object.keys(process.env)) delete process.env[name];
      Object.assign(process.env, originalEnv, env);
      process.chdir(cwd);
      loadDotenvFiles({ quiet: true });
      applyConfigVariables(config, process.env);
      return Object.fromEntries(names.map((name) => [name, process.env[name] || null]));
    };
  },

  async loaded() {
    const validateConfig = await loadInternalFunction(/^(io[.-]|auth-profiles-)/, "validateConfigObjectWithPlugins");
    return ({ config }) => {
      const validationResult = validateConfig(config);
      if (!validationResult.ok) throw new Error(JSON.stringify(validationResult.issues));
      return validationResult.config;
    };
  },
};

const handleQuery = await TOPIC_HANDLERS[topic]();
writeFileSync(queryFile, JSON.stringify(JSON.parse(readFileSync(queryFile, "utf8")).map(handleQuery)));
process.exit(0);
