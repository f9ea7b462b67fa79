import { updateList, type FactHistory } from "./history";

/** The checks beyond the schema that OpenClaw's validator performs in some releases only. */
export interface ValidatorBehavior {
  /** Whether each binding must reference an agent in the agent list. */
  checksBindingAgents: boolean;
  /**
   * Whether an agent list always exists (at least `main`), ids must be unique, and several agents require a default or
   * explicit ownership.
   */
  strictAgentList: boolean;
  /** Whether `heartbeat.activeHours` is validated even when `heartbeat.every` is unset. */
  alwaysChecksActiveHours: boolean;
  heartbeatTargets: readonly string[];
  /**
   * Channels that OpenClaw validates in code as well as by schema, so that a violation is an error instead of a
   * warning.
   */
  strictChannels: readonly string[];
  /** The channels that an ACP binding may reference. Undefined means any channel. */
  acpChannels?: readonly string[];
  /**
   * Whether a channel or search provider with a missing plugin is only a warning when `plugins` still references that
   * plugin.
   */
  toleratesStalePlugins: boolean;
  checksSearchProvider: boolean;
  /**
   * Whether a nonexistent path in `plugins.load.paths` is an error. When false, such a path disables validation of all
   * plugin settings.
   */
  refusesMissingPluginPath: boolean;
  refusesTailscaleWithoutAuth: boolean;
  /** Whether each sandbox environment variable must be valid as a single line of an env file. */
  checksSandboxVariables: boolean;
  /**
   * Whether a secret provider's command must exist and be safe, and each SecretRef's `source` must match its
   * provider's.
   */
  checksSecretProviders: boolean;
  checksMcpTransport: boolean;
  /** Keys that are rejected on an MCP server, whose schema otherwise allows any key. */
  refusedMcpKeys: readonly string[];
  /** Keys that are no longer allowed under `tools.web.search`. */
  refusedSearchKeys: readonly string[];
  /** Whether `openclaw config validate` writes to the state directory, so that it must run against a temporary one. */
  writesState: boolean;
}

const MOVED_SEARCH_PROVIDERS = [
  ...["brave", "duckduckgo", "exa", "firecrawl", "gemini", "grok"],
  ...["kimi", "minimax", "ollama", "perplexity", "searxng", "tavily"],
];

export const VALIDATOR_HISTORY: FactHistory<ValidatorBehavior> = [
  {
    checksBindingAgents: false,
    strictAgentList: false,
    alwaysChecksActiveHours: false,
    heartbeatTargets: ["last", "none"],
    strictChannels: [
      ...["bluebubbles", "discord", "googlechat", "imessage", "irc"],
      ...["msteams", "signal", "slack", "telegram", "whatsapp"],
    ],
    acpChannels: ["discord", "telegram", "feishu"],
    toleratesStalePlugins: false,
    checksSearchProvider: false,
    refusesMissingPluginPath: true,
    refusesTailscaleWithoutAuth: false,
    checksSandboxVariables: false,
    checksSecretProviders: false,
    checksMcpTransport: false,
    refusedMcpKeys: [],
    refusedSearchKeys: [],
    writesState: true,
  },
  {
    since: "2026.6.1",
    checksBindingAgents: true,
    strictChannels: [],
    toleratesStalePlugins: true,
    checksSearchProvider: true,
    refusesTailscaleWithoutAuth: true,
    checksMcpTransport: true,
    refusedSearchKeys: MOVED_SEARCH_PROVIDERS,
    acpChannels: undefined,
  },
  {
    since: "2026.8.1",
    strictAgentList: true,
    alwaysChecksActiveHours: true,
    heartbeatTargets: ["owner", "last", "none"],
    refusesMissingPluginPath: false,
    checksSandboxVariables: true,
    checksSecretProviders: true,
    refusedMcpKeys: [
      ...["disabled", "timeout", "connectTimeout", "connect_timeout", "workingDirectory", "ssl_verify"],
      ...["supports_parallel_tool_calls", "client_cert", "client_key"],
    ],
    refusedSearchKeys: updateList({ add: ["apiKey"] }),
    writesState: false,
  },
];

/** Alternative channel names that a heartbeat `target` accepts, by channel id. */
export const CHANNEL_ALIASES: Readonly<Record<string, readonly string[]>> = {
  feishu: ["lark"],
  googlechat: ["gchat", "google-chat"],
  imessage: ["imsg"],
  irc: ["internet-relay-chat"],
  msteams: ["teams"],
  "nextcloud-talk": ["nc", "nc-talk"],
  twitch: ["twitch-chat"],
  zalo: ["zl"],
  zalouser: ["zlu"],
};
