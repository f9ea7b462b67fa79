import { getValueAtPath, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import type { BundledRelease } from "@/lib/openclaw/releases";
import { getBundledSchema } from "@/lib/schema/bundled";
import type { SchemaNode } from "@/lib/schema/node";
import { validateValue } from "@/lib/schema/validate";
import { getSchemaAtPath } from "@/lib/schema/walk";

export interface SettingSample {
  path: JsonPath;
  config: JsonObject;
}

function createMinimalValue(node: SchemaNode): unknown {
  if (node.anyOf) return createMinimalValue(node.anyOf[0]!);
  if (node.enum) return node.enum[0];
  if (node.type === "boolean") return true;
  if (node.type === "number" || node.type === "integer")
    return Math.min(node.maximum ?? 7000, Math.max(node.minimum ?? 0, 7));
  if (node.type === "array") return node.minItems ? [createMinimalValue(node.items ?? {})] : [];
  if (node.type !== "object" && !node.properties) return node.format === "uri" ? "https://example.com" : "x";
  return Object.fromEntries(
    (node.required ?? []).map((key) => [key, createMinimalValue(node.properties?.[key] ?? {})]),
  );
}

/** Yields a minimal value of `node` for each leaf setting and each enum value below it, with the path of that leaf. */
function* generateLeafValues(node: SchemaNode): Generator<{ path: JsonPath; value: unknown }> {
  if (node.anyOf) for (const branch of node.anyOf) yield* generateLeafValues(branch);
  else if (node.enum) for (const value of node.enum) yield { path: [], value };
  else if (node.items)
    for (const { path, value } of generateLeafValues(node.items)) yield { path: [0, ...path], value: [value] };
  else if (node.properties || node.additionalProperties) {
    const children = { ...node.properties, ...(node.additionalProperties && { x: node.additionalProperties }) };
    for (const [key, child] of Object.entries(children)) {
      for (const { path, value } of generateLeafValues(child)) {
        yield { path: [key, ...path], value: { ...(createMinimalValue(node) as JsonObject), [key]: value } };
      }
    }
  } else if (node.type) yield { path: [], value: createMinimalValue(node) };
}

/**
 * Returns a minimal config for every setting and enum value that the schema of `fromVersion` declares and the schema of
 * `toVersion` does not.
 */
export function listRemovedSettingSamples(fromVersion: BundledRelease, toVersion: BundledRelease): SettingSample[] {
  return [...generateLeafValues(getBundledSchema(fromVersion))]
    .map(({ path, value }) => ({ path, config: value as JsonObject }))
    .filter(({ path, config }) => {
      const node = getSchemaAtPath(getBundledSchema(toVersion), path, config);
      return (
        !node ||
        validateValue(node, getValueAtPath(config, path)).some(({ code }) => code === "type" || code === "choice")
      );
    });
}

/** Configs with outdated settings that no bundled schema declares. */
export const UNDECLARED_SETTING_SAMPLES: JsonObject[] = [
  { identity: { name: "Clawd", emoji: "🦞" } },
  { agent: { workspace: "~/clawd", model: { primary: "openai/gpt-5.4" }, tools: { deny: ["exec"] } } },
  { defaultModel: "openai/gpt-5.4" },
  { routing: { allowFrom: ["+15555550123"], groupChat: { historyLimit: 5 }, queue: { mode: "collect" } } },
  { heartbeat: { every: "1h" } },
  { memorySearch: { enabled: true } },
  { gateway: { bind: "0.0.0.0" } },
  { browser: { relayBindHost: "127.0.0.1" } },
  {
    models: {
      providers: { box: { baseUrl: "http://127.0.0.1:1/v1", contextWindow: 9000, models: [{ id: "m", name: "m" }] } },
    },
  },
  { plugins: { installs: { demo: { source: "npm" } } } },
  { channels: { feishu: { groupPolicy: "allowall" } } },
  { env: { MY_KEY: "value" } },
  { messages: { tts: { openai: { voice: "alloy" } } } },
  { channels: { discord: { voice: { tts: { openai: { voice: "alloy" } } } } } },
  { channels: { telegram: { requireMention: true } } },
  { channels: { telegram: { groupMentionsOnly: true } } },
  { channels: { feishu: { accounts: { main: { botName: "Bot" } } } } },
  { channels: { defaults: { heartbeat: { showOk: true } } } },
  { channels: { bluebubbles: { enabled: true } } },
  { session: { threadBindings: { ttlHours: 5 } } },
  ...["embeddedHarness", "llm", "silentReplyRewrite"].map((key) => ({ agents: { defaults: { [key]: {} } } })),
  { agents: { defaults: { systemPromptOverride: "Be brief." } } },
  { tools: { deny: ["image"] } },
  { tools: { web: { search: { apiKey: "key" } } } },
  ...["brave", "gemini", "grok", "kimi", "perplexity", "firecrawl", "exa"].map((id) => ({
    tools: { web: { search: { [id]: { apiKey: "key" } } } },
  })),
  ...[
    ...["workingDirectory", "client_cert", "client_key"].map((key) => ({ [key]: "/tmp" })),
    ...["timeout", "connectTimeout", "connect_timeout"].map((key) => ({ [key]: 5 })),
    ...["disabled", "ssl_verify", "supports_parallel_tool_calls"].map((key) => ({ [key]: true })),
  ].map((settings) => ({ mcp: { servers: { docs: { command: "docs", ...settings } } } })),
];
