import type { ReleaseRange } from "./history";
import { ALL_AGENT_SCOPES, getChannelPatterns, prefixPatterns } from "./scopes";

/** A legacy config structure that OpenClaw accepts by converting it in memory. */
export interface LegacyConversion {
  /** The source path pattern, in which * matches any key or index. */
  from: string;
  /**
   * The destination path pattern. Each * is the key matched by the corresponding * in `from`. When omitted, the value
   * is dropped.
   */
  to?: string;
  /** The conversion applies only when the value is an object. */
  objectsOnly?: boolean;
  /** Maps old strings to new strings. When set, the conversion applies only to the listed strings. */
  values?: Readonly<Record<string, string>>;
  /**
   * A "starts" conversion triggers OpenClaw's migration pass. A "follows" conversion runs only when that pass was
   * triggered.
   */
  pass?: "starts" | "follows";
}

const createTriggerConversion = (from: string, to: string, options = {}): LegacyConversion => ({
  from,
  to,
  pass: "starts",
  ...options,
});
const DISCORD_SCOPES = getChannelPatterns("discord");
const SEARCH_PLUGINS = { gemini: "google", grok: "xai", kimi: "moonshot" };
const getSearchSettingsPath = (plugin: string) => `plugins.entries.${plugin}.config.webSearch`;

/** The conversions in application order. An existing value at the destination takes precedence. */
export const LEGACY_CONVERSIONS: readonly (ReleaseRange & { conversions: readonly LegacyConversion[] })[] = [
  {
    until: "2026.6.1",
    conversions: [
      ...["session", ...DISCORD_SCOPES].map((prefix) =>
        createTriggerConversion(`${prefix}.threadBindings.ttlHours`, `${prefix}.threadBindings.idleHours`),
      ),
      createTriggerConversion("memorySearch", "agents.defaults.memorySearch", { objectsOnly: true }),
      ...["showOk", "showAlerts", "useIndicator"].map((key) =>
        createTriggerConversion(`heartbeat.${key}`, `channels.defaults.heartbeat.${key}`),
      ),
      createTriggerConversion("heartbeat", "agents.defaults.heartbeat", { objectsOnly: true }),
      createTriggerConversion("gateway.bind", "gateway.bind", {
        values: {
          ...{ "0.0.0.0": "lan", "::": "lan", "[::]": "lan", "*": "lan" },
          ...{ "127.0.0.1": "loopback", localhost: "loopback", "::1": "loopback", "[::1]": "loopback" },
        },
      }),
      { from: "audio.transcription", pass: "follows" },
      ...["messages.tts", ...DISCORD_SCOPES.map((prefix) => `${prefix}.voice.tts`)].flatMap((prefix) =>
        ["openai", "elevenlabs", "microsoft", "edge"].map((key): LegacyConversion => ({
          from: `${prefix}.${key}`,
          to: `${prefix}.providers.${key === "edge" ? "microsoft" : key}`,
          objectsOnly: true,
          pass: "follows",
        })),
      ),
      { from: "tools.web.search.apiKey", to: `${getSearchSettingsPath("brave")}.apiKey` },
      ...["brave", "duckduckgo", "exa", "firecrawl", "perplexity"]
        .map((id) => [id, id] as const)
        .concat(Object.entries(SEARCH_PLUGINS))
        .map(([id, plugin]) => ({
          from: `tools.web.search.${id}`,
          to: getSearchSettingsPath(plugin),
          objectsOnly: true,
        })),
      { from: "tools.web.search.*", objectsOnly: true },
    ],
  },
  {
    since: "2026.6.1",
    until: "2026.8.1",
    conversions: [{ from: "plugins.installs" }, { from: "commands.modelsWrite" }],
  },
  {
    since: "2026.8.1",
    conversions: [
      ...prefixPatterns(ALL_AGENT_SCOPES, "contextTokens").map((from) => ({ from })),
      // OpenClaw copies these two provider-level limits to the provider's models, if there are any.
      { from: "models.providers.*.contextTokens" },
      { from: "models.providers.*.contextWindow" },
      { from: "plugins.entries.github-copilot.config.discovery" },
    ],
  },
];
