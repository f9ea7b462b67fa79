import { getValueAtPath, isObject } from "@/lib/formats/json-path";
import { prefixPatterns, ROOT_SCOPES } from "../scopes";
import { ALL_RELEASES, matchAnyValue, SINCE_2026_6_1, SINCE_2026_8_1, type Migration } from "./migration";
import { HARDCODED_NOTE, INTERNAL_METADATA_NOTE, MOVED_TO_DATABASE_NOTE } from "./notes";

const QUEUE_MODES = { queue: "steer", "steer-backlog": "followup", "steer+backlog": "followup" };

const NOW_HARDCODED_KEYS = [
  ...["auth.cooldowns", "secrets.resolution", "hooks.maxBodyBytes", "transcripts.maxUtterances"],
  ...prefixPatterns(["acp"], "maxConcurrentSessions", "runtime.ttlMinutes"),
  ...prefixPatterns(["acp.stream"], "coalesceIdleMs", "maxChunkChars", "maxOutputChars"),
  ...prefixPatterns(["acp.stream"], "maxSessionUpdateChars", "hiddenBoundarySeparator"),
  ...prefixPatterns(["browser"], "color", "profiles.*.color", "cdpPortRangeStart", "actionTimeoutMs"),
  ...prefixPatterns(["browser"], "remoteCdpTimeoutMs", "remoteCdpHandshakeTimeoutMs"),
  ...prefixPatterns(["browser"], "localLaunchTimeoutMs", "localCdpReadyTimeoutMs"),
  ...prefixPatterns(["browser.tabCleanup"], "idleMinutes", "maxTabsPerSession", "sweepMinutes"),
  ...prefixPatterns(["commands"], "useAccessGroups", "ownerDisplay", "ownerDisplaySecret"),
  ...prefixPatterns(["cron"], "maxConcurrentRuns", "retry", "runLog", "triggers.minIntervalMs"),
  ...prefixPatterns(["diagnostics"], "stuckSessionWarnMs", "stuckSessionAbortMs", "memoryPressureSnapshot"),
  ...prefixPatterns(["diagnostics.cacheTrace"], "filePath", "includeMessages", "includePrompt", "includeSystem"),
  ...prefixPatterns(["gateway"], "handshakeTimeoutMs", "reload.debounceMs", "reload.deferralTimeoutMs"),
  ...prefixPatterns(
    ["gateway"],
    "channelHealthCheckMinutes",
    "channelStaleEventThresholdMinutes",
    "channelMaxRestartsPerHour",
  ),
  ...prefixPatterns(["gateway.http.endpoints"], "responses.maxBodyBytes", "chatCompletions.maxBodyBytes"),
  ...prefixPatterns(["gateway.http.endpoints.chatCompletions"], "maxImageParts", "maxTotalImageBytes"),
  ...prefixPatterns(["messages"], "queue.debounceMs", "removeAckAfterReply", "suppressToolErrors"),
  ...prefixPatterns(["messages.statusReactions"], "emojis", "timing"),
  ...prefixPatterns(["session"], "typingIntervalSeconds", "writeLock", "agentToAgent", "maintenance.rotateBytes"),
  ...prefixPatterns(["update.auto"], "stableDelayHours", "stableJitterHours", "betaCheckIntervalHours"),
  ...prefixPatterns(["secrets.providers.*", "security.installPolicy.exec"], "allowInsecurePath", "allowSymlinkCommand"),
];

export const GATEWAY_MIGRATIONS: Migration[] = [
  ...ALL_RELEASES.mapValues(ROOT_SCOPES, "gateway.bind", {
    "0.0.0.0": "lan",
    "::": "lan",
    "127.0.0.1": "loopback",
    localhost: "loopback",
    "::1": "loopback",
  }),
  ...ALL_RELEASES.retireKeys(ROOT_SCOPES, ["browser.relayBindHost"]),

  ...SINCE_2026_6_1.moveKeys(
    ["browser.ssrfPolicy"],
    { allowPrivateNetwork: "dangerouslyAllowPrivateNetwork" },
    { conflictStrategy: "either" },
  ),
  ...SINCE_2026_6_1.moveKeys(ROOT_SCOPES, { "canvasHost.enabled": "plugins.entries.canvas.config.host.enabled" }),
  ...SINCE_2026_6_1.mapValues(["messages.queue"], "mode", QUEUE_MODES),
  ...SINCE_2026_6_1.mapValues(["messages.queue"], "byChannel.*", QUEUE_MODES),
  ...SINCE_2026_6_1.retireKeys(ROOT_SCOPES, ["session.parentForkMaxTokens", "gateway.webchat"]),
  ...SINCE_2026_6_1.retireKeys(ROOT_SCOPES, ["canvasHost", "commands.modelsWrite"]),
  ...SINCE_2026_6_1.retireKeys(["hooks.internal"], ["handlers"], {
    // With `enabled` set and neither `entries` nor `load`, OpenClaw would run every hook that it discovers.
    getAdditionalEdits: ({ enabled, entries, load }) => (enabled && !entries && !load ? { enabled: undefined } : {}),
    note: {
      en: "A hook is now a folder with a HOOK.md, under hooks/.",
      zh: "现在每个钩子都是 hooks/ 下一个带 HOOK.md 的目录。",
    },
  }),
  ...SINCE_2026_6_1.retireKeys(ROOT_SCOPES, ["plugins.installs"], {
    isRisky: matchAnyValue,
    note: MOVED_TO_DATABASE_NOTE,
  }),

  ...SINCE_2026_8_1.moveKeys(["env"], { "*": "vars.$key" }, { when: (value) => typeof value === "string" }),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["media.preserveFilenames"]),
  ...SINCE_2026_8_1.moveKeys(ROOT_SCOPES, { audit: "logging.audit", media: "attachments" }, { when: isObject }),
  ...SINCE_2026_8_1.moveKeys(ROOT_SCOPES, {
    "cron.failureDestination": "cron.failureAlert",
    "gateway.nodes.allowCommands": "gateway.nodes.commands.allow",
    "gateway.nodes.denyCommands": "gateway.nodes.commands.deny",
    "session.maintenance.pruneDays": "session.maintenance.pruneAfter",
    "session.resetByType.dm": "session.resetByType.direct",
  }),
  ...SINCE_2026_8_1.moveKeys(
    ["session"],
    { idleMinutes: "reset.idleMinutes" },
    { getAdditionalEdits: ({ reset }) => (reset ? {} : { "reset.mode": "idle" }) },
  ),
  ...SINCE_2026_8_1.moveKeys(
    ["browser.ssrfPolicy"],
    { hostnameAllowlist: "allowedHostnames" },
    { conflictStrategy: "join" },
  ),
  ...SINCE_2026_8_1.mapValues(ROOT_SCOPES, "gateway.reload.mode", { hot: "hybrid", restart: "hybrid" }),
  ...SINCE_2026_8_1.mapValues(ROOT_SCOPES, "logging.consoleStyle", { compact: "pretty" }),
  ...SINCE_2026_8_1.mapValues(
    ROOT_SCOPES,
    "diagnostics.otel.captureContent",
    (parts: object) => getValueAtPath(parts, ["enabled"]) ?? Object.values(parts).includes(true),
    { when: isObject },
  ),
  ...SINCE_2026_8_1.retireKeys(["diagnostics.otel"], ["protocol"], {
    when: (value) => value === "grpc",
    getAdditionalEdits: ({ enabled }) => (enabled ? { enabled: false } : {}),
    note: {
      en: "Only http/protobuf is left, so export is switched off until you point it at an HTTP collector.",
      zh: "现在只支持 http/protobuf，因此会先关闭导出，等你改用 HTTP 采集端后再开启。",
    },
  }),
  ...SINCE_2026_8_1.retireKeys(["discovery.wideArea"], ["enabled"], {
    getAdditionalEdits: ({ enabled }) => (enabled === false ? { domain: undefined } : {}),
    note: {
      en: "Wide-area discovery is now on whenever a domain is set.",
      zh: "现在只要设置了 domain，就会开启广域发现。",
    },
  }),
  ...SINCE_2026_8_1.retireKeys(["gateway.tailscale"], ["serviceName"], {
    getAdditionalEdits: ({ mode }) => (mode === "serve" ? { mode: "off" } : {}),
    note: {
      en: "Named services are gone. Tailscale Serve is switched off so that the gateway does not appear under another name.",
      zh: "命名服务已移除。为避免网关以其他名称暴露，会同时关闭 Tailscale Serve。",
    },
  }),

  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, NOW_HARDCODED_KEYS, { note: HARDCODED_NOTE }),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, [
    ...["cli", "tui", "plugins.entries.github-copilot.config.discovery", "crestodian", "commitments", "marketplaces"],
    ...prefixPatterns(["gateway"], "remote.enabled", "tailscale.resetOnExit"),
    ...prefixPatterns(["gateway.controlUi"], "allowInsecureAuth", "chatMessageMaxWidth"),
    ...prefixPatterns(["plugins.entries.canvas.config.host"], "root", "port", "liveReload"),
  ]),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["logging.redactSensitive"], {
    note: { en: "Secrets in logs are now always redacted.", zh: "日志中的密钥现在始终会被脱敏。" },
  }),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["cron.webhook"], {
    note: {
      en: "Each job now names its own webhook under delivery.",
      zh: "现在由每个任务在 delivery 中指定自己的 webhook。",
    },
  }),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["meta.lastTouchedAt"], { note: INTERNAL_METADATA_NOTE }),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["cron.store"], {
    isRisky: (path) => path !== "~/.openclaw/cron/jobs.json",
    note: MOVED_TO_DATABASE_NOTE,
  }),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["hooks.internal.installs", "plugins.bundledDiscovery"], {
    isRisky: matchAnyValue,
    note: MOVED_TO_DATABASE_NOTE,
  }),
];
