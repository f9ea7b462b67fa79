import { getValueAtPath, isObject } from "@/lib/formats/json-path";
import { AGENT_DEFAULTS_SCOPES, AGENT_ENTRY_SCOPES, ALL_AGENT_SCOPES, prefixPatterns, ROOT_SCOPES } from "../scopes";
import { ALL_RELEASES, isScalar, SINCE_2026_6_1, SINCE_2026_8_1, type Migration } from "./migration";
import { BUILT_IN_PROMPT_NOTE, HARDCODED_NOTE } from "./notes";

const hasChannel = (config: unknown, id: string) => isObject(getValueAtPath(config, ["channels", id]));

/** Returns the ids of the channels in `config` to which the legacy `routing.groupChat.requireMention` applied. */
export const getMentionChannels = (config: unknown): string[] =>
  ["whatsapp", "telegram", "imessage"].filter((id) => hasChannel(config, id));

/** Config structures that predate the oldest release and still appear in guides and in OpenClaw's examples. */
const LEGACY_STRUCTURE_MIGRATIONS: Migration[] = [
  ...ALL_RELEASES.moveKeys(
    ROOT_SCOPES,
    { identity: "agents.list.*.identity" },
    { when: isObject, rewrite: "identity" },
  ),
  ...ALL_RELEASES.moveKeys(["agent"], { tools: "/tools", elevated: "/tools.elevated", bash: "/tools.exec" }),
  ...ALL_RELEASES.moveKeys(ROOT_SCOPES, { agent: "agents.defaults" }, { when: isObject }),
  ...ALL_RELEASES.moveKeys(ROOT_SCOPES, { defaultModel: "agents.defaults.model" }),
  ...ALL_RELEASES.moveKeys(
    ["routing"],
    { allowFrom: "/channels.whatsapp.allowFrom" },
    { when: (_, config) => hasChannel(config, "whatsapp") },
  ),
  ...ALL_RELEASES.retireKeys(["routing"], ["allowFrom"], {
    note: {
      en: "It applied only to WhatsApp, and channels.whatsapp is not configured.",
      zh: "它只对 WhatsApp 生效，而这里没有配置 channels.whatsapp。",
    },
  }),
  ...ALL_RELEASES.moveKeys(
    ["routing"],
    { "groupChat.requireMention": "/channels.*.groups.*.requireMention" },
    { when: (_, config) => getMentionChannels(config).length > 0, rewrite: "requireMention" },
  ),
  ...ALL_RELEASES.retireKeys(["routing"], ["groupChat.requireMention"], {
    note: {
      en: "It applied only to WhatsApp, Telegram and iMessage, and none of them is configured.",
      zh: "它只对 WhatsApp、Telegram 和 iMessage 生效，而这些渠道都没有配置。",
    },
  }),
  ...ALL_RELEASES.moveKeys(["routing"], {
    "groupChat.historyLimit": "/messages.groupChat.historyLimit",
    "groupChat.mentionPatterns": "/messages.groupChat.mentionPatterns",
    queue: "/messages.queue",
    bindings: "/bindings",
    agentToAgent: "/tools.agentToAgent",
  }),
  ...ALL_RELEASES.retireKeys(["routing"], ["groupChat"], { when: isObject }),
  ...ALL_RELEASES.retireKeys(ROOT_SCOPES, ["routing"], {
    isRisky: (value) => isObject(value) && Object.keys(value).length > 0,
  }),
  ...["showOk", "showAlerts", "useIndicator"].flatMap((key) =>
    ALL_RELEASES.moveKeys(["heartbeat"], { [key]: "/channels.defaults.heartbeat.$key" }),
  ),
  ...ALL_RELEASES.moveKeys(ROOT_SCOPES, { heartbeat: "agents.defaults.heartbeat" }, { when: isObject }),
];

export const AGENT_MIGRATIONS: Migration[] = [
  ...LEGACY_STRUCTURE_MIGRATIONS,

  ...SINCE_2026_6_1.moveKeys(AGENT_DEFAULTS_SCOPES, { embeddedPi: "embeddedAgent" }),
  ...SINCE_2026_6_1.moveKeys(
    ALL_AGENT_SCOPES,
    { "sandbox.perSession": "sandbox.scope" },
    { values: { true: "session", false: "shared" } },
  ),
  ...SINCE_2026_6_1.retireKeys(ALL_AGENT_SCOPES, ["embeddedHarness", "llm", "silentReplyRewrite"], {
    note: HARDCODED_NOTE,
  }),
  ...SINCE_2026_6_1.retireKeys(ALL_AGENT_SCOPES, ["systemPromptOverride"], { note: BUILT_IN_PROMPT_NOTE }),

  ...SINCE_2026_8_1.moveKeys(AGENT_DEFAULTS_SCOPES, {
    imageGenerationModel: "mediaModels.image",
    videoGenerationModel: "mediaModels.video",
    musicGenerationModel: "mediaModels.music",
    pdfMaxBytesMb: "pdfMaxMb",
    "promptOverlays.gpt5.personality": "/plugins.entries.openai.config.personality",
  }),
  ...SINCE_2026_8_1.moveKeys(ALL_AGENT_SCOPES, { "sandbox.browser.enableNoVnc": "sandbox.browser.noVncEnabled" }),
  ...SINCE_2026_8_1.moveKeys(
    ROOT_SCOPES,
    { "session.typingMode": "agents.defaults.typingMode" },
    { conflictStrategy: "oldWins" },
  ),
  ...SINCE_2026_8_1.moveKeys(
    ROOT_SCOPES,
    { "ui.assistant": "agents.entries.*.identity" },
    { when: isObject, rewrite: "identity" },
  ),
  ...SINCE_2026_8_1.mapValues(AGENT_DEFAULTS_SCOPES, "compaction.identifierPolicy", { custom: "strict" }),
  ...SINCE_2026_8_1.mapValues(["bindings.*"], "match.peer.kind", { dm: "direct" }),
  ...SINCE_2026_8_1.retireKeys(
    AGENT_DEFAULTS_SCOPES,
    [
      ...["promptOverlays", "mediaGenerationAutoProviderFallback", "bootstrapPromptTruncationWarning"],
      ...["timeFormat", "envelopeTimezone", "envelopeTimestamp", "envelopeElapsed"],
      ...prefixPatterns(["contextPruning"], "keepLastAssistants", "minPrunableToolChars"),
      ...prefixPatterns(["contextPruning"], "softTrim", "softTrimRatio", "hardClearRatio"),
      ...prefixPatterns(["compaction"], "reserveTokens", "reserveTokensFloor", "maxHistoryShare"),
    ],
    { note: HARDCODED_NOTE },
  ),
  ...SINCE_2026_8_1.retireKeys(
    prefixPatterns(AGENT_DEFAULTS_SCOPES, "compaction"),
    ["customInstructions", "identifierInstructions", "memoryFlush.prompt", "memoryFlush.systemPrompt"],
    { note: BUILT_IN_PROMPT_NOTE },
  ),
  ...SINCE_2026_8_1.retireKeys(
    ALL_AGENT_SCOPES,
    [
      "runRetries",
      ...prefixPatterns(["contextLimits"], "memoryGetDefaultLines", "toolResultMaxChars"),
      ...prefixPatterns(["heartbeat"], "ackMaxChars", "includeReasoning", "includeSystemPromptSection"),
      ...prefixPatterns(["heartbeat"], "skipWhenBusy", "suppressToolErrorWarnings"),
    ],
    { note: HARDCODED_NOTE },
  ),
  ...SINCE_2026_8_1.retireKeys(prefixPatterns(AGENT_DEFAULTS_SCOPES, "compaction"), ["truncateAfterCompaction"], {
    getAdditionalEdits: ({ truncateAfterCompaction }) =>
      truncateAfterCompaction ? {} : { maxActiveTranscriptBytes: undefined },
    note: {
      en: "maxActiveTranscriptBytes alone now switches this on.",
      zh: "现在只由 maxActiveTranscriptBytes 决定是否开启。",
    },
  }),
  ...SINCE_2026_8_1.retireKeys(AGENT_ENTRY_SCOPES, ["groupChat.visibleReplies"]),
  ...SINCE_2026_8_1.retireKeys(AGENT_DEFAULTS_SCOPES, ["cliBackends"], {
    note: { en: "CLI backends now come from plugins.", zh: "CLI 后端现在由插件提供。" },
  }),
  ...SINCE_2026_8_1.retireKeys(ALL_AGENT_SCOPES, ["contextTokens"], {
    note: {
      en: "A context limit is now set per model, as contextTokens in models.providers.",
      zh: "上下文上限现在按模型设置，即 models.providers 中各模型的 contextTokens。",
    },
  }),

  ...SINCE_2026_6_1.mapValues(["models.providers.*", "models.providers.*.models.*"], "api", {
    "openai-codex-responses": "openai-chatgpt-responses",
  }),
  ...SINCE_2026_6_1.moveKeys(ROOT_SCOPES, {
    "models.bedrockDiscovery": "plugins.entries.amazon-bedrock.config.discovery",
  }),
  ...SINCE_2026_8_1.moveKeys(
    ["models.providers.*"],
    { contextWindow: "models.*.contextWindow", contextTokens: "models.*.contextTokens" },
    { when: isScalar, rewrite: "perModel" },
  ),
  ...SINCE_2026_8_1.retireKeys(
    ["models.providers.*.models.*.compat"],
    ["nativeWebSearchTool", "requiresMistralToolIds"],
  ),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["models.pricing"]),
];
