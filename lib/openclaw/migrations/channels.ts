import { isObject } from "@/lib/formats/json-path";
import { getChannelPatterns, prefixPatterns, ROOT_SCOPES } from "../scopes";
import { ALL_RELEASES, isScalar, matchAnyValue, SINCE_2026_6_1, SINCE_2026_8_1, type Migration } from "./migration";
import { HARDCODED_NOTE } from "./notes";

const DISCORD_SCOPES = getChannelPatterns("discord");
const SLACK_SCOPES = getChannelPatterns("slack");
const TELEGRAM_SCOPES = getChannelPatterns("telegram");
const WHATSAPP_SCOPES = getChannelPatterns("whatsapp");

const STREAMING_MODE_BY_BOOLEAN = { true: "partial", false: "off" };
const DELIVERY_KEY_MOVES = {
  chunkMode: "streaming.chunkMode",
  blockStreaming: "streaming.block.enabled",
  blockStreamingCoalesce: "streaming.block.coalesce",
};

const STREAMING_MIGRATIONS: Migration[] = [
  ...SINCE_2026_6_1.moveKeys(
    SLACK_SCOPES,
    { streaming: "streaming.mode" },
    {
      when: (value) => typeof value === "boolean",
      values: STREAMING_MODE_BY_BOOLEAN,
      getAdditionalEdits: ({ streaming, nativeStreaming }) =>
        nativeStreaming === undefined ? { "streaming.nativeTransport": streaming } : {},
    },
  ),
  ...SINCE_2026_6_1.moveKeys(
    [...DISCORD_SCOPES, ...SLACK_SCOPES, ...TELEGRAM_SCOPES],
    { streaming: "streaming.mode" },
    { when: isScalar, values: STREAMING_MODE_BY_BOOLEAN },
  ),
  ...SINCE_2026_6_1.moveKeys([...DISCORD_SCOPES, ...TELEGRAM_SCOPES], {
    streamMode: "streaming.mode",
    draftChunk: "streaming.preview.chunk",
  }),
  ...SINCE_2026_6_1.moveKeys(
    SLACK_SCOPES,
    { streamMode: "streaming.mode" },
    { values: { replace: "partial", status_final: "progress", append: "block" } },
  ),
  ...SINCE_2026_6_1.moveKeys(SLACK_SCOPES, { nativeStreaming: "streaming.nativeTransport" }),
  ...SINCE_2026_6_1.moveKeys([...DISCORD_SCOPES, ...SLACK_SCOPES, ...TELEGRAM_SCOPES], DELIVERY_KEY_MOVES),
  ...SINCE_2026_6_1.retireKeys(getChannelPatterns("googlechat"), ["streamMode"]),
  ...SINCE_2026_8_1.moveKeys(
    getChannelPatterns("feishu", "matrix", "mattermost"),
    { streaming: "streaming.mode" },
    { when: isScalar, values: STREAMING_MODE_BY_BOOLEAN },
  ),
  ...SINCE_2026_8_1.moveKeys(
    getChannelPatterns(
      "feishu",
      "googlechat",
      "imessage",
      "irc",
      "matrix",
      "mattermost",
      "msteams",
      "nextcloud-talk",
      "signal",
      "whatsapp",
    ),
    DELIVERY_KEY_MOVES,
  ),
  ...SINCE_2026_8_1.retireKeys(getChannelPatterns("discord", "msteams", "slack", "telegram"), [
    "streaming.progress.render",
  ]),
];

const SIGNAL_TRANSPORT_KEYS = [
  ...["apiMode", "autoStart", "httpUrl", "httpHost", "httpPort"],
  ...["cliPath", "configPath", "startupTimeoutMs", "receiveMode", "ignoreStories"],
];

export const CHANNEL_MIGRATIONS: Migration[] = [
  ...STREAMING_MIGRATIONS,

  ...ALL_RELEASES.moveKeys(["channels.telegram"], {
    requireMention: "groups.*.requireMention",
    groupMentionsOnly: "groups.*.requireMention",
  }),
  ...ALL_RELEASES.moveKeys(["channels.feishu.accounts.*"], { botName: "name" }),
  ...ALL_RELEASES.moveKeys(["session", ...getChannelPatterns("*")], {
    "threadBindings.ttlHours": "threadBindings.idleHours",
  }),

  ...SINCE_2026_6_1.moveKeys(
    [
      ...prefixPatterns(DISCORD_SCOPES, "guilds.*.channels.*"),
      ...prefixPatterns(SLACK_SCOPES, "channels.*"),
      ...prefixPatterns(getChannelPatterns("googlechat", "matrix", "zalouser"), "groups.*"),
      "channels.matrix.rooms.*",
    ],
    { allow: "enabled" },
  ),
  ...SINCE_2026_6_1.moveKeys(getChannelPatterns("matrix", "mattermost", "nextcloud-talk", "tlon"), {
    allowPrivateNetwork: "network.dangerouslyAllowPrivateNetwork",
  }),
  ...SINCE_2026_6_1.retireKeys(ROOT_SCOPES, ["channels.bluebubbles"], {
    isRisky: matchAnyValue,
    note: {
      en: "The BlueBubbles channel is gone. iMessage now runs through channels.imessage, which needs its own setup.",
      zh: "BlueBubbles 渠道已移除。iMessage 现在通过 channels.imessage 接入，需要重新配置。",
    },
  }),

  ...SINCE_2026_8_1.moveKeys(getChannelPatterns("discord", "googlechat", "slack"), {
    "dm.policy": "dmPolicy",
    "dm.allowFrom": "allowFrom",
  }),
  ...SINCE_2026_8_1.moveKeys(
    [
      ...getChannelPatterns("discord", "feishu", "imessage", "msteams", "signal", "slack", "telegram", "whatsapp"),
      "channels.defaults",
    ],
    { heartbeat: "heartbeatVisibility" },
  ),
  ...SINCE_2026_8_1.moveKeys(
    prefixPatterns(getChannelPatterns("discord", "line", "matrix", "telegram"), "threadBindings"),
    { spawnSubagentSessions: "spawnSessions", spawnAcpSessions: "spawnSessions" },
    { conflictStrategy: "both" },
  ),
  ...SINCE_2026_8_1.moveKeys(
    getChannelPatterns("googlechat"),
    { serviceAccountRef: "serviceAccount" },
    { conflictStrategy: "oldWins" },
  ),
  ...SINCE_2026_8_1.mapValues(getChannelPatterns("feishu"), "groupPolicy", { allowall: "open" }),
  ...SINCE_2026_8_1.retireKeys(prefixPatterns(getChannelPatterns("feishu"), "blockStreamingCoalesce"), [
    "enabled",
    "minDelayMs",
    "maxDelayMs",
  ]),
  ...SINCE_2026_8_1.moveKeys(getChannelPatterns("feishu"), { "tools.base": "tools.bitable" }),
  ...SINCE_2026_8_1.moveKeys(SLACK_SCOPES, { "dm.replyToMode": "replyToModeByChatType.direct" }),
  ...SINCE_2026_8_1.moveKeys(
    SLACK_SCOPES,
    { "thread.requireExplicitMention": "implicitMentions.threadParticipation" },
    { values: { true: false, false: true } },
  ),
  ...SINCE_2026_8_1.moveKeys(
    getChannelPatterns("signal"),
    Object.fromEntries(SIGNAL_TRANSPORT_KEYS.map((key) => [key, "transport"])),
    {
      rewrite: "signalTransport",
    },
  ),
  ...SINCE_2026_8_1.moveKeys(WHATSAPP_SCOPES, {
    messagePrefix: "responsePrefix",
    debounceMs: "/messages.inbound.byChannel.whatsapp",
  }),
  ...SINCE_2026_8_1.moveKeys(
    WHATSAPP_SCOPES,
    { ackReaction: "/messages.ackReaction" },
    {
      rewrite: "ackReaction",
      note: { en: "It then applies to every channel.", zh: "迁移后它会对所有渠道生效。" },
    },
  ),
  ...SINCE_2026_8_1.moveKeys(ROOT_SCOPES, {
    "messages.messagePrefix": "channels.whatsapp.responsePrefix",
    "web.enabled": "channels.whatsapp.enabled",
  }),

  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["web"], { note: HARDCODED_NOTE }),
  ...SINCE_2026_8_1.retireKeys(
    DISCORD_SCOPES,
    [
      ...["gatewayInfoTimeoutMs", "gatewayReadyTimeoutMs", "gatewayRuntimeReadyTimeoutMs", "retry", "eventQueue", "ui"],
      ...prefixPatterns(["autoPresence"], "healthyText", "degradedText", "exhaustedText"),
    ],
    { note: HARDCODED_NOTE },
  ),
  ...SINCE_2026_8_1.retireKeys(
    TELEGRAM_SCOPES,
    ["timeoutSeconds", "mediaGroupFlushMs", "pollingStallThresholdMs", "retry"],
    {
      note: HARDCODED_NOTE,
    },
  ),
  ...SINCE_2026_8_1.retireKeys(
    [
      ...TELEGRAM_SCOPES,
      ...prefixPatterns(TELEGRAM_SCOPES, "groups.*", "groups.*.topics.*", "direct.*", "direct.*.topics.*"),
    ],
    ["errorCooldownMs"],
    { note: HARDCODED_NOTE },
  ),
  ...SINCE_2026_8_1.retireKeys(SLACK_SCOPES, ["socketMode"], { note: HARDCODED_NOTE }),
  ...SINCE_2026_8_1.retireKeys(SLACK_SCOPES, ["capabilities"], { when: isObject }),
  ...SINCE_2026_8_1.retireKeys(getChannelPatterns("clickclack"), ["timeoutSeconds"], { note: HARDCODED_NOTE }),
  ...SINCE_2026_8_1.retireKeys(getChannelPatterns("googlechat"), ["actions"]),
  ...SINCE_2026_8_1.retireKeys(getChannelPatterns("imessage"), ["coalesceSameSenderDms"]),
  ...SINCE_2026_8_1.retireKeys(getChannelPatterns("irc"), ["mentionPatterns"]),
];
