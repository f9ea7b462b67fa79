import { prefixTableKeys } from "@/lib/formats/pattern-table";
import { DEFAULT_FALSE, DEFAULT_TRUE, type RuntimeDefaultTable } from "./runtime-default";

const MIB = 1024 * 1024;

const EXEC_DEFAULTS: RuntimeDefaultTable = {
  backgroundMs: { value: 10_000, min: 10, max: 120_000 },
  timeoutSec: { value: 1800 },
  timeoutSeconds: { value: 1800 },
  cleanupMs: { value: 1_800_000, min: 60_000, max: 10_800_000 },
  approvalRunningNoticeMs: { value: 10_000, min: 0 },
  notifyOnExit: DEFAULT_TRUE,
  notifyOnExitEmptySuccess: [
    DEFAULT_FALSE,
    {
      since: "2026.6.1",
      note: {
        en: "When unset it is on for runs started from a chat channel, though it is often said to be always off.",
        zh: "未设置时，从聊天渠道发起的运行会自动开启此项；不少资料误写为一律关闭。",
      },
    },
  ],
  commandHighlighting: DEFAULT_FALSE,
  strictInlineEval: DEFAULT_FALSE,
  host: [{ value: "sandbox" }, { since: "2026.6.1", value: "auto" }],
  ask: [{ value: "on-miss" }, { since: "2026.6.1", value: "off" }],
  grantExpiryDays: {
    note: {
      en: "When unset, a grant lasts until it is revoked or its automation is redefined.",
      zh: "未设置时，授权一直有效，直到被撤销或所属自动化的定义发生变化。",
    },
  },
  "applyPatch.enabled": [
    {
      value: true,
      note: { en: "This version offers it to OpenAI models only.", zh: "此版本只向 OpenAI 的模型提供该工具。" },
    },
    { since: "2026.6.1", note: undefined },
  ],
  "applyPatch.workspaceOnly": DEFAULT_TRUE,
  "applyPatch.allowModels": {
    note: {
      en: "When unset or empty, every compatible model may use it.",
      zh: "未设置或为空时，所有兼容的模型都可以使用。",
    },
  },
};

const LOOP_DETECTION_DEFAULTS: RuntimeDefaultTable = {
  enabled: [
    DEFAULT_FALSE,
    {
      since: "2026.6.1",
      note: {
        en: "Unset is not the same as off: it keeps a guard against loops right after compaction, which false removes too.",
        zh: "“未设置”不等于“关闭”：未设置时仍保留上下文压缩后的循环保护，设为 false 则连它一起关掉。",
      },
    },
  ],
  historySize: { value: 30 },
  warningThreshold: { value: 10 },
  criticalThreshold: { value: 20 },
  globalCircuitBreakerThreshold: { value: 30 },
  unknownToolThreshold: { value: 10 },
  "postCompactionGuard.windowSize": { value: 3 },
  "detectors.*": DEFAULT_TRUE,
};

const WEB_DEFAULTS: RuntimeDefaultTable = {
  ...prefixTableKeys(["search", "fetch"], {
    enabled: DEFAULT_TRUE,
    timeoutSeconds: { value: 30, min: 1 },
    cacheTtlMinutes: { value: 15 },
  }),
  "search.provider": {
    note: {
      en: "When unset, the first provider that has a key is used.",
      zh: "未设置时，自动选用第一个已有密钥的供应商。",
    },
  },
  "search.maxResults": { value: 5, min: 1, max: 10 },
  "fetch.maxChars": [
    { value: 50_000, min: 100, cappedBy: "maxCharsCap" },
    { since: "2026.6.1", value: 20_000 },
  ],
  "fetch.maxCharsCap": [
    { value: 50_000, min: 100 },
    { since: "2026.6.1", value: 20_000 },
  ],
  "fetch.maxResponseBytes": [
    { value: 2_000_000, min: 32_000, max: 10_000_000 },
    { since: "2026.6.1", value: 750_000 },
  ],
  "fetch.maxRedirects": { value: 3 },
  "fetch.readability": DEFAULT_TRUE,
  "fetch.userAgent": {
    note: {
      en: "When unset, OpenClaw presents itself as a desktop Chrome.",
      zh: "未设置时，OpenClaw 以桌面版 Chrome 的身份发出请求。",
    },
  },
};

const MEDIA_DEFAULTS: RuntimeDefaultTable = {
  concurrency: { value: 2 },
  ...prefixTableKeys(["image", "audio", "video"], {
    enabled: DEFAULT_TRUE,
    "attachments.mode": { value: "first" },
    "attachments.maxAttachments": { value: 1 },
  }),
  ...prefixTableKeys(["image", "video"], { maxChars: { value: 500 } }),
  "image.maxBytes": { value: 10 * MIB },
  "audio.maxBytes": { value: 20 * MIB },
  "video.maxBytes": { value: 50 * MIB },
  "image.timeoutSeconds": { value: 60 },
  "audio.timeoutSeconds": { value: 60 },
  "video.timeoutSeconds": { value: 120 },
  "audio.echoTranscript": DEFAULT_FALSE,
};

export const TOOL_DEFAULTS: RuntimeDefaultTable = {
  ...prefixTableKeys(["tools.exec"], EXEC_DEFAULTS),
  ...prefixTableKeys(["tools.loopDetection"], LOOP_DETECTION_DEFAULTS),
  ...prefixTableKeys(["tools.web"], WEB_DEFAULTS),
  ...prefixTableKeys(["tools.media"], MEDIA_DEFAULTS),
  "tools.updatePlan": DEFAULT_TRUE,
  "tools.profile": {
    note: {
      en: "When unset, no profile narrows the tools, as with full.",
      zh: "未设置时不限制工具，效果与 full 相同。",
    },
  },
  "tools.fs.workspaceOnly": DEFAULT_FALSE,
  "tools.agentToAgent.enabled": [DEFAULT_FALSE, { since: "2026.8.1", value: true }],
  "tools.sessions.visibility": [{ value: "tree" }, { since: "2026.8.1", value: "all" }],
};
