// Runs under OpenClaw's Node. Resolves the context files and identity of each workspace in `inputFile` with OpenClaw's
// internal functions.
import { readFileSync, writeFileSync } from "node:fs";
import { loadOpenClawInternals } from "../../support/openclaw-internals.js";

const [packageDir, inputFile, outputFile] = process.argv.slice(2);
const loadInternalFunction = async (bundlePattern, name) =>
  (await loadOpenClawInternals(packageDir, bundlePattern, [name]))?.[name];

const loadContext = await loadInternalFunction(/^(bootstrap-files|auth-profiles)-/, "resolveBootstrapContextForRun");
const { sanitizeContextFileContentForPrompt: sanitizeContent, appendModelIdentitySystemPrompt: appendModelIdentity } =
  (await loadOpenClawInternals(packageDir, /^system-prompt-/, [
    "sanitizeContextFileContentForPrompt",
    "appendModelIdentitySystemPrompt",
  ])) ?? {};
const MODEL_IDENTITY_MARKER = "\n.\nCurrent model identity:";
/** Applies the two post-processing passes that releases after 2026.3.28 run on the system prompt. */
const normalizePromptText = (text) =>
  sanitizeContent
    ? appendModelIdentity({ systemPrompt: sanitizeContent(text) + MODEL_IDENTITY_MARKER, model: "m" }).split(
        MODEL_IDENTITY_MARKER,
      )[0]
    : text;
const resolveIdentity = await loadInternalFunction(
  /^(assistant-(identity|avatar)|gateway-cli)-/,
  "resolveAssistantIdentity",
);

const results = [];
for (const { config, agentId, workspaceDir } of JSON.parse(readFileSync(inputFile, "utf8"))) {
  const { contextFiles } = await loadContext({ config, agentId, workspaceDir });
  const { name, emoji, avatar } = resolveIdentity({ cfg: config, agentId, workspaceDir });
  const files = contextFiles.map(({ path, content }) => ({
    path,
    spent: content.length,
    text: normalizePromptText(content),
  }));
  results.push({ files, identity: { name, emoji, avatar } });
}
writeFileSync(outputFile, JSON.stringify(results));
process.exit(0);
