// Runs under OpenClaw's Node. Evaluates each query in `queryFile` with OpenClaw's internal functions, and overwrites
// the file with the results.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadOpenClawInternals } from "../../support/openclaw-internals.js";

const [packageDir, topic, queryFile] = process.argv.slice(2);
const workspaceDir = join(process.env.HOME, "workspace");

const loadInternalFunction = async (name, bundlePattern) =>
  (await loadOpenClawInternals(packageDir, bundlePattern, [name]))?.[name];
const importSdkModule = (name) => import(pathToFileURL(join(packageDir, "dist/plugin-sdk", `${name}.js`)));
const loadToolFactory = () =>
  loadOpenClawInternals(packageDir, /^(auth-profiles|agent-tools)-/, [
    "createOpenClawCodingTools",
    "setRuntimeConfigSnapshot",
  ]);

// OpenClaw 2026.9.6 migrates the agent list when it reads the config. `materializeRoles: false` stops it from adding
// bindings for the default agent, which change no route but would hide the tier that the source config produces.
const migrateAgentList = await loadInternalFunction("migratePersistedImplicitMainRoster", /^legacy\.roster/);
const loadConfig = (config, env) => migrateAgentList?.(config, { env, materializeRoles: false }).config ?? config;

const topicHandlers = {
  async routes() {
    const { resolveAgentRoute } = await importSdkModule("routing");
    return ({ config, message }) => {
      try {
        const { agentId, matchedBy, sessionKey } = resolveAgentRoute({ cfg: loadConfig(config), ...message });
        return { agentId, matchedBy, sessionKey };
      } catch (error) {
        if (error.code !== "AGENT_SELECTION_REQUIRED") throw error;
        return null;
      }
    };
  },

  async workspaces() {
    const functionNames = ["resolveAgentWorkspaceDir", "listAgentIds"];
    const { resolveAgentWorkspaceDir, listAgentIds } = await loadOpenClawInternals(
      packageDir,
      /^agent-scope/,
      functionNames,
    );
    return ({ config, env }) => {
      for (const name of Object.keys(process.env)) delete process.env[name];
      Object.assign(process.env, env);
      const loadedConfig = loadConfig(config, process.env);
      return listAgentIds(loadedConfig).map((id) => ({ id, workspace: resolveAgentWorkspaceDir(loadedConfig, id) }));
    };
  },

  async tools() {
    const { createOpenClawCodingTools } = await loadToolFactory();
    const resolveSandboxPolicy = await loadInternalFunction(
      "resolveSandboxToolPolicyForAgent",
      /^(config|tool-policy)-/,
    );
    return ({ config: sourceConfig, agentId, sessionKey, model, workspaceAccess, senderIsOwner }) => {
      const config = loadConfig(sourceConfig);
      // `createOpenClawCodingTools` needs a sandbox descriptor, but no running container.
      const sandbox = workspaceAccess && {
        enabled: true,
        workspaceAccess,
        workspaceDir,
        agentWorkspaceDir: workspaceDir,
        containerWorkdir: "/workspace",
        fsBridge: { readDirectory: () => [] },
        docker: {},
        tools: resolveSandboxPolicy(config, agentId),
      };
      const [modelProvider, modelId] = model.split(/\/(.*)/);
      const options = { config, agentId, sessionKey, modelProvider, modelId, workspaceDir, sandbox, senderIsOwner };
      return createOpenClawCodingTools({ ...options, modelHasVision: false }).map((tool) => tool.name);
    };
  },

  async spawnTargets() {
    const toolFactory = await loadToolFactory();
    const { setRuntimeConfigSnapshot } = toolFactory.setRuntimeConfigSnapshot
      ? toolFactory
      : await importSdkModule("runtime-config-snapshot");
    return async ({ config: sourceConfig, agentId }) => {
      const config = loadConfig(sourceConfig);
      setRuntimeConfigSnapshot(config);
      const tools = toolFactory.createOpenClawCodingTools({
        config,
        agentId,
        sessionKey: `agent:${agentId}:main`,
        workspaceDir,
      });
      const { details } = await tools.find(({ name }) => name === "agents_list").execute("call", {});
      return details.agents.map(({ id }) => id);
    };
  },
};

const handleQuery = await topicHandlers[topic]();
const results = [];
for (const query of JSON.parse(readFileSync(queryFile, "utf8"))) results.push(await handleQuery(query));
writeFileSync(queryFile, JSON.stringify(results));
process.exit(0);
