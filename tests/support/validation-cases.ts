import type { JsonObject } from "@/lib/formats/json-path";
import { BUNDLED_RELEASES, type BundledRelease } from "@/lib/openclaw/releases";

export interface ValidationCase {
  config: JsonObject;
  /** The bundled releases that reject `config`. The conformance tests verify this list against OpenClaw. */
  rejectedBy: readonly BundledRelease[];
  /** `rule` and `errorPath` are the rule id and path of the finding in the latest release of `rejectedBy`. */
  rule?: string;
  errorPath?: string;
}

const [V2026_3_28, V2026_7_35, V2026_9_6] = BUNDLED_RELEASES;
const ALL_VERSIONS = BUNDLED_RELEASES;
const SINCE_2026_7 = [V2026_7_35, V2026_9_6];

const nestAtPath = (path: string, value: unknown) =>
  path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value) as JsonObject;
/** Creates a case whose config has only `value` at `errorPath`, where the finding is expected. */
const createSettingCase = (rejectedBy: readonly BundledRelease[], rule: string, errorPath: string, value: unknown) => ({
  config: nestAtPath(errorPath, value),
  rejectedBy,
  rule,
  errorPath,
});
/** Creates a case whose config has only `value` at `path`. The finding is expected at `key` below `path`. */
const createObjectCase = (
  rejectedBy: readonly BundledRelease[],
  rule: string,
  path: string,
  key: string,
  value: unknown,
) => ({
  ...createSettingCase(rejectedBy, rule, path, value),
  errorPath: `${path}.${key}`,
});
const createConfigCase = (
  rejectedBy: readonly BundledRelease[],
  rule: string,
  errorPath: string,
  config: JsonObject,
) => ({
  config,
  rejectedBy,
  rule,
  errorPath,
});
const createValidCase = (config: JsonObject) => ({ config, rejectedBy: [] });

const createAgentsConfig = (...list: object[]) => ({ agents: { list } });
const MAIN_AGENT = { id: "main", default: true };
const createAcpConfig = (match: object) => ({ bindings: [{ type: "acp", agentId: "main", match }] });
const createSecretRef = (source: string, id: string) => ({ source, provider: "vault", id });

export const VALIDATION_CASES: readonly ValidationCase[] = [
  createValidCase({}),
  createValidCase({ $schema: "https://example.com/schema.json" }),
  createValidCase(createAgentsConfig(MAIN_AGENT, { id: "work" })),
  createValidCase(
    nestAtPath("agents.defaults.heartbeat", {
      every: "1h30m",
      activeHours: { start: "08:00", end: "24:00" },
      target: "gchat",
    }),
  ),
  createValidCase(nestAtPath("channels.defaults.groupPolicy", "open")),
  createValidCase(nestAtPath("channels.telegram", { dmPolicy: "open", allowFrom: ["*"] })),
  createValidCase(nestAtPath("plugins.entries.absent.enabled", true)),
  createValidCase(nestAtPath("agents.defaults.contextTokens", 100_000)),
  createValidCase({ gateway: { tailscale: { mode: "serve" }, bind: "custom", customBindHost: "127.0.0.1" } }),

  createSettingCase(ALL_VERSIONS, "schema", "gateway.port", "18789"),
  createSettingCase(ALL_VERSIONS, "schema", "tols", {}),
  createSettingCase(ALL_VERSIONS, "schema", "channels", []),
  createSettingCase(ALL_VERSIONS, "schema", "channels.defaults.groupPolicy", "shut"),
  createSettingCase(ALL_VERSIONS, "schema", "channels.feishu.appid", "cli_1"),
  createSettingCase(SINCE_2026_7, "schema", "gateway.bind", "0.0.0.0"),
  createSettingCase(SINCE_2026_7, "schema", "heartbeat", { every: "1h", showOk: true }),
  createSettingCase(SINCE_2026_7, "schema", "session.threadBindings.ttlHours", 5),
  createSettingCase([V2026_9_6], "schema", "plugins.installs", { acme: { source: "npm" } }),
  createSettingCase([V2026_9_6], "schema", "canvasHost", { port: 18793 }),
  createSettingCase([V2026_3_28, V2026_7_35], "schema", "agents.entries", { Main: {} }),

  createSettingCase(ALL_VERSIONS, "value-form", "cron.sessionRetention", "one day"),
  createSettingCase(ALL_VERSIONS, "value-form", "session.maintenance.maxDiskBytes", "5 GB"),
  createSettingCase([V2026_9_6], "value-form", "session.maintenance.pruneAfter", "0d"),
  createSettingCase(ALL_VERSIONS, "value-form", "mcp.servers.docs.url", "ftp://example.com"),
  createSettingCase(ALL_VERSIONS, "value-form", "gateway.publicOrigin", "http://example.com"),
  createSettingCase(ALL_VERSIONS, "value-form", "worktreeRoot", "trees"),
  createObjectCase(ALL_VERSIONS, "value-form", "agents.defaults.sandbox.docker.binds", "0", ["data:/data"]),

  createSettingCase(ALL_VERSIONS, "heartbeat-setting", "agents.defaults.heartbeat.every", "30 minutes"),
  createSettingCase([V2026_9_6], "heartbeat-setting", "agents.defaults.heartbeat.activeHours.start", "8:00"),
  createSettingCase(ALL_VERSIONS, "heartbeat-setting", "agents.defaults.heartbeat.target", "telegarm"),
  createSettingCase([V2026_3_28, V2026_7_35], "heartbeat-setting", "agents.defaults.heartbeat.target", "owner"),

  createObjectCase(ALL_VERSIONS, "allow-with-also-allow", "tools", "alsoAllow", {
    allow: ["read"],
    alsoAllow: ["exec"],
  }),
  createObjectCase([V2026_3_28], "allow-with-also-allow", "channels.telegram.groups.-1.tools", "alsoAllow", {
    allow: ["read"],
    alsoAllow: ["exec"],
  }),
  createObjectCase(ALL_VERSIONS, "dependent-setting", "tools.exec", "mode", { mode: "full", ask: "off" }),
  createObjectCase(ALL_VERSIONS, "dependent-setting", "talk", "provider", { providers: { a: {}, b: {} } }),
  createObjectCase(ALL_VERSIONS, "dependent-setting", "browser.profiles.work", "cdpPort", {}),
  createObjectCase(SINCE_2026_7, "dependent-setting", "mcp.servers.docs", "command", { transport: "stdio" }),

  createConfigCase([V2026_9_6], "agent-roster", "agents.ownership", createAgentsConfig({ id: "main" }, { id: "work" })),
  createConfigCase(
    [V2026_9_6],
    "agent-roster",
    "agents.list.1.default",
    createAgentsConfig(MAIN_AGENT, { id: "work", default: true }),
  ),
  createConfigCase([V2026_9_6], "agent-roster", "agents.list.1.id", createAgentsConfig(MAIN_AGENT, { id: "Work" })),
  createConfigCase([V2026_9_6], "agent-roster", "agents.list.1.id", createAgentsConfig(MAIN_AGENT, { id: "main" })),
  createConfigCase(ALL_VERSIONS, "agent-roster", "agents.list", {
    agents: { list: [MAIN_AGENT], entries: { work: {} } },
  }),
  createConfigCase(SINCE_2026_7, "unknown-agent", "bindings.0.agentId", {
    ...createAgentsConfig(MAIN_AGENT),
    bindings: [{ agentId: "mian", match: { channel: "slack" } }],
  }),
  createConfigCase([V2026_9_6], "unknown-agent", "bindings.0.agentId", {
    bindings: [{ agentId: "work", match: { channel: "slack" } }],
  }),
  createConfigCase(ALL_VERSIONS, "unknown-agent", "broadcast.room.0", {
    ...createAgentsConfig(MAIN_AGENT),
    broadcast: { room: ["work"] },
  }),
  createConfigCase(
    ALL_VERSIONS,
    "shared-agent-dir",
    "agents.list.1.agentDir",
    createAgentsConfig(MAIN_AGENT, { id: "work", agentDir: "~/.openclaw/agents/main/agent" }),
  ),
  createConfigCase(
    ALL_VERSIONS,
    "avatar-path",
    "agents.list.0.identity.avatar",
    createAgentsConfig({ id: "main", identity: { avatar: "../me.png" } }),
  ),

  createSettingCase(ALL_VERSIONS, "sandbox-setting", "agents.defaults.sandbox.docker.network", "Host"),
  createSettingCase(ALL_VERSIONS, "sandbox-setting", "agents.defaults.sandbox.browser.network", "container:db"),
  createSettingCase(ALL_VERSIONS, "sandbox-setting", "agents.defaults.sandbox.docker.seccompProfile", "unconfined"),
  createSettingCase([V2026_9_6], "sandbox-setting", "agents.defaults.sandbox.docker.env.KEY", "two\nlines"),
  createObjectCase(ALL_VERSIONS, "tailscale-exposure", "gateway", "bind", {
    bind: "lan",
    tailscale: { mode: "serve" },
  }),
  createObjectCase(SINCE_2026_7, "tailscale-exposure", "gateway", "auth.mode", {
    auth: { mode: "none" },
    tailscale: { mode: "serve" },
  }),

  createObjectCase(ALL_VERSIONS, "incomplete-provider", "models.providers.acme", "models", {
    baseUrl: "https://example.com",
  }),
  createObjectCase([V2026_3_28], "schema", "models.providers.openai", "models", { baseUrl: "https://example.com" }),
  createSettingCase(SINCE_2026_7, "refused-model", "agents.defaults.model.primary", "google/gemini-1.5-pro"),
  createSettingCase([V2026_9_6], "refused-model", "agents.defaults.model", "google/gemini-2.0-flash"),
  createObjectCase(ALL_VERSIONS, "refused-model", "agents.defaults.modelPolicy.allow", "0", ["sonnet"]),

  createSettingCase(ALL_VERSIONS, "unknown-channel", "channels.telgram", {}),
  createConfigCase([V2026_3_28], "unknown-channel", "channels.acme", {
    channels: { acme: {} },
    plugins: { allow: ["acme"] },
  }),
  createObjectCase([V2026_3_28], "dm-policy", "channels.telegram", "allowFrom", { dmPolicy: "open" }),
  createObjectCase([V2026_3_28], "dm-policy", "channels.whatsapp.accounts.work", "allowFrom", {
    dmPolicy: "allowlist",
    allowFrom: [],
  }),
  createObjectCase([V2026_3_28], "channel-requirement", "channels.telegram", "webhookSecret", {
    webhookUrl: "https://example.com",
  }),
  createObjectCase([V2026_3_28], "channel-requirement", "channels.slack", "signingSecret", { mode: "http" }),
  createConfigCase(
    ALL_VERSIONS,
    "conversation-target",
    "bindings.0.match.peer",
    createAcpConfig({ channel: "discord" }),
  ),
  createConfigCase(
    [V2026_3_28],
    "conversation-target",
    "bindings.0.match.peer.id",
    createAcpConfig({ channel: "telegram", peer: { kind: "group", id: "-1" } }),
  ),

  createSettingCase(ALL_VERSIONS, "missing-plugin", "plugins.slots.memory", "memory-acme"),
  createObjectCase([V2026_3_28], "missing-plugin", "plugins.deny", "0", ["acme"]),
  createObjectCase([V2026_3_28, V2026_7_35], "missing-plugin", "plugins.load.paths", "0", ["/no/such/plugin"]),
  createSettingCase(SINCE_2026_7, "search-provider", "tools.web.search.provider", "brave"),
  createSettingCase([V2026_9_6], "search-provider", "tools.web.search.provider", "duckduckgo"),
  createSettingCase(SINCE_2026_7, "refused-key", "tools.web.search.gemini", { model: "gemini-2.5-flash" }),
  createSettingCase([V2026_9_6], "refused-key", "tools.web.search.apiKey", "key"),
  createSettingCase([V2026_9_6], "refused-key", "mcp.servers.docs.disabled", true),

  createObjectCase(ALL_VERSIONS, "secret-reference", "gateway.auth.token", "id", createSecretRef("file", "token")),
  createObjectCase([V2026_9_6], "secret-reference", "secrets.providers.vault", "command", {
    source: "exec",
    command: "/no/such/program",
  }),
  createConfigCase([V2026_9_6], "secret-reference", "gateway.auth.token.source", {
    gateway: { auth: { token: createSecretRef("exec", "token") } },
    secrets: { providers: { vault: { source: "env" } } },
  }),
];
