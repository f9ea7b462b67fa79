import { join } from "pathe";
import type { Change } from "@/lib/formats/change";
import { parseDotenv } from "@/lib/formats/dotenv";
import { getStringAtPath, getStringsAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { DEFAULT_FILE_LIMIT } from "@/lib/openclaw/context";
import { getAgent } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getPromptContext } from "@/lib/resolve/context";
import { getAgentIdentity } from "@/lib/resolve/context/identity";
import { resolveModelRef } from "@/lib/resolve/models";
import { routeMessage } from "@/lib/resolve/routing";
import { findVariableReferences } from "@/lib/resolve/variables";

// Completion checks for the exercises. The agent, provider and assistant names refer to the installation in `demo/`.

export const PLAINTEXT_KEY_PATH = ["models", "providers", "qingshan", "apiKey"];
export const FALLBACKS_PATH = ["agents", "defaults", "model", "fallbacks"];

export function isAssistantRenamed(installation: Installation): boolean {
  const { value, candidates } = getAgentIdentity(installation, "main").name;
  return (
    value !== "Crema" && candidates.some(({ state, source, path }) => state === "wins" && (path || source === "file"))
  );
}

export function isMemoryTruncated(installation: Installation): boolean {
  const { files } = getPromptContext(installation, "main", "main");
  return files.some(({ name, state }) => name === "MEMORY.md" && state === "truncated");
}

export function buildChatLogChanges(installation: Installation): Change[] {
  const file = join(getAgent(installation, "main").workspace, "MEMORY.md");
  const before = installation.disk.read(file)?.text ?? null;
  let chatLog = "\n## Chat log\n\n";
  for (let batch = 1; chatLog.length < DEFAULT_FILE_LIMIT * 1.2; batch++)
    chatLog += `Owner: How did batch ${batch} come out?\nAssistant: Even and sweet, the same as the one before.\n`;
  return [{ kind: "text", file, before, after: (before ?? "") + chatLog }];
}

export function isApiKeyInEnv(installation: Installation): boolean {
  const configValue = getStringAtPath(getConfig(installation).value, PLAINTEXT_KEY_PATH) ?? "";
  const [name] = findVariableReferences(configValue);
  const variables = parseDotenv(installation.disk.read(getEnvFile(installation))?.text ?? "");
  return name !== undefined && configValue === `\${${name}}` && Boolean(variables[name]);
}

export function hasValidFallbacks(installation: Installation): boolean {
  const models = getStringsAtPath(getConfig(installation).value, FALLBACKS_PATH).map((ref) =>
    resolveModelRef(installation, ref),
  );
  return models.length > 0 && models.every(({ providerKnown, providerAssumed }) => providerKnown && !providerAssumed);
}

export function isFeishuRoutedToScout(installation: Installation): boolean {
  return routeMessage(installation, { channel: "feishu" }).agentId === "scout";
}
