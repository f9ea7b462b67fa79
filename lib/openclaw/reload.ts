import type { JsonPath } from "@/lib/formats/json-path";
import type { ReleaseFacts } from "./facts";
import { updateList, type FactHistory } from "./history";

/**
 * How a running gateway handles a changed setting: hot reload, full restart, or restart of only the affected channels.
 */
export type ReloadBehavior = "live" | "restart" | "channel";

/**
 * Path prefixes for each behaviour. The longest matching prefix applies, and a path with no match requires a restart.
 */
type ReloadRules = Readonly<Record<ReloadBehavior, readonly string[]>>;

const prefixKeys = (prefix: string, keys: string[]) => keys.map((key) => `${prefix}.${key}`);

const ALWAYS_LIVE_PATHS = [
  ...["meta", "wizard", "logging", "agents", "models", "tools", "bindings", "audio", "messages", "session"],
  ...["talk", "skills", "secrets", "ui", "hooks", "cron", "gateway.remote", "gateway.reload"],
];

const HEALTH_MONITOR_PATHS = [
  ...prefixKeys("gateway", [
    "channelHealthCheckMinutes",
    "channelStaleEventThresholdMinutes",
    "channelMaxRestartsPerHour",
  ]),
  "diagnostics.stuckSessionWarnMs",
];

const DIAGNOSTIC_PATHS = prefixKeys("diagnostics", ["stuckSessionAbortMs", "memoryPressureSnapshot"]);

export const RELOAD_HISTORY: FactHistory<ReloadRules> = [
  {
    live: [...ALWAYS_LIVE_PATHS, ...HEALTH_MONITOR_PATHS],
    channel: ["channels"],
    restart: ["channels.defaults", "channels.modelByChannel"],
  },
  {
    since: "2026.6.1",
    live: updateList({ add: ["plugins", "mcp", "tui", "auth.cooldowns", ...DIAGNOSTIC_PATHS] }),
    restart: updateList({ add: ["models.pricing", "plugins.load", "plugins.installs"] }),
  },
  {
    since: "2026.8.1",
    live: updateList({
      remove: [...HEALTH_MONITOR_PATHS, ...DIAGNOSTIC_PATHS, "tui", "auth.cooldowns"],
      add: [
        ...["acp", "broadcast", "transcripts", "cloudWorkers", "worktreeRoot", "worktreeAcceleration"],
        ...["approvals.exec", "approvals.plugin", "auth.order", "auth.profiles", "memory.citations", "desktop.host"],
        ...["security.audit.suppressions", "security.installPolicy", "attachments.ttlHours", "discovery.mdns.mode"],
        ...["diagnostics.enabled", "diagnostics.cacheTrace.enabled", "telemetry.enabled", "telemetry.consentedAt"],
        ...prefixKeys("update", ["checkOnStart", "channel", "auto.enabled"]),
        ...prefixKeys("gateway", ["tools", "cliAgents", "terminal", "roles", "trustedProxies", "allowRealIpFallback"]),
        ...prefixKeys("gateway", ["publicOrigin", "push.apns.relay"]),
        ...prefixKeys("gateway.http", ["endpoints", "securityHeaders.strictTransportSecurity"]),
        ...prefixKeys("gateway.auth", [
          "token",
          "password",
          "rateLimit",
          "allowTailscale",
          "identityScopes",
          "trustedProxy",
        ]),
        ...prefixKeys("gateway.nodes", ["browser", "pairing", "commands", "pluginTools.enabled", "allowSkills"]),
        ...prefixKeys("gateway.controlUi", [
          ...[
            "enabled",
            "environment",
            "communityInvite",
            "github",
            "sessionObserver",
            "embedSandbox",
            "allowedOrigins",
          ],
          ...["allowExternalEmbedUrls", "automaticallyFetchFavicons", "experimental.customPlugins"],
          "dangerouslyAllowHostHeaderOriginFallback",
        ]),
        "mcp.apps.sandboxOrigin",
      ],
    }),
    channel: updateList({
      add: [
        ...["commands", "accessGroups", "tts", "surfaces", "acp.stream", "diagnostics.flags"],
        ...["agents.defaults.mediaMaxMb", "messages.inbound", "messages.ackReactionScope"],
      ],
    }),
    restart: ["mcp.apps", "secrets.egressProxy"],
  },
];

/** Assumes that `gateway.reload.mode` is not "off". A plugin can override the behaviour for its own paths. */
export function getReloadBehavior({ reload }: ReleaseFacts, path: JsonPath): ReloadBehavior {
  for (let length = path.length; length > 0; length--) {
    const prefix = path.slice(0, length).join(".");
    const behavior = (["live", "channel", "restart"] as const).find((kind) => reload[kind].includes(prefix));
    if (behavior) return behavior;
  }
  return "restart";
}
