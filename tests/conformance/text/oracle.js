// Runs under OpenClaw's Node. Evaluates each query in `queryFile` with OpenClaw's internal functions, and overwrites
// the file with the results.
import { readFileSync, writeFileSync } from "node:fs";
import { loadOpenClawInternals } from "../../support/openclaw-internals.js";

const [packageDir, topic, queryFile] = process.argv.slice(2);

const topicHandlers = {
  async includes() {
    const { resolveConfigIncludes } = await loadOpenClawInternals(packageDir, /^(includes|docker)-/, [
      "resolveConfigIncludes",
    ]);
    return ({ configFile, allowedRoots }) => {
      try {
        const parsed = JSON.parse(readFileSync(configFile, "utf8"));
        return { value: resolveConfigIncludes(parsed, configFile, undefined, { allowedRoots }) };
      } catch (error) {
        return { error: error.message };
      }
    };
  },

  async sensitive() {
    const functionName = "loadGatewayRuntimeConfigSchema";
    const { uiHints } = await (
      await loadOpenClawInternals(packageDir, /^runtime-schema-/, [functionName])
    )[functionName]();
    return () => Object.keys(uiHints).filter((path) => uiHints[path].sensitive);
  },
};

const handleQuery = await topicHandlers[topic]();
writeFileSync(queryFile, JSON.stringify(JSON.parse(readFileSync(queryFile, "utf8")).map(handleQuery)));
process.exit(0);
