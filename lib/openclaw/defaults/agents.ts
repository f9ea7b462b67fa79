import { prefixTableKeys } from "@/lib/formats/pattern-table";
import {
  DEFAULT_FALSE,
  DEFAULT_TRUE,
  type RuntimeDefault,
  type RuntimeDefaultEntry,
  type RuntimeDefaultTable,
} from "./runtime-default";

const HEARTBEAT_INTERVAL: RuntimeDefault = {
  value: "30m",
  note: { en: "With an Anthropic subscription login it is 1h.", zh: "使用 Anthropic 订阅账号登录时为 1h。" },
};

const PER_AGENT_DEFAULTS: RuntimeDefaultTable = {
  ...prefixTableKeys<RuntimeDefaultEntry>(["model", "model.primary"], {
    "": ({ models }) => ({
      value: models.defaultModel,
      note: {
        en: "If you define only other providers, OpenClaw may take the first of their models instead.",
        zh: "如果你只定义了其他供应商，OpenClaw 可能改用其中的第一个模型。",
      },
    }),
  }),
  skipBootstrap: DEFAULT_FALSE,
  contextInjection: { value: "always" },
  bootstrapMaxChars: { value: 20_000 },
  bootstrapTotalMaxChars: ({ context }) => ({ value: context.totalLimit }),
  timeoutSeconds: { value: 172_800 },
  maxConcurrent: [
    { value: 4 },
    {
      since: "2026.8.1",
      value: undefined,
      note: { en: "When unset, it grows with the number of processor cores.", zh: "未设置时，随处理器核心数增加。" },
    },
  ],
  verboseDefault: { value: "off" },
  elevatedDefault: { value: "on" },
  timeFormat: { value: "auto" },
  imageMaxDimensionPx: { value: 1200 },
  typingIntervalSeconds: { value: 6 },
  blockStreamingDefault: { value: "off" },
  "humanDelay.mode": { value: "off" },
  ...prefixTableKeys(["heartbeat"], {
    every: HEARTBEAT_INTERVAL,
    target: ({ heartbeat }) => ({ value: heartbeat.defaultTarget }),
    directPolicy: { value: "allow" },
    lightContext: DEFAULT_FALSE,
    isolatedSession: DEFAULT_FALSE,
    includeReasoning: DEFAULT_FALSE,
    ackMaxChars: { value: 300 },
  }),
  ...prefixTableKeys(["subagents"], {
    maxConcurrent: { value: 8 },
    maxSpawnDepth: ({ spawning }) => ({ value: spawning.defaultDepth }),
    maxChildrenPerAgent: { value: 5 },
    archiveAfterMinutes: { value: 60 },
    runTimeoutSeconds: { value: 0 },
    announceTimeoutMs: [{ value: 90_000 }, { since: "2026.6.1", value: 120_000 }],
    requireAgentId: DEFAULT_FALSE,
  }),
  ...prefixTableKeys(["compaction"], {
    enabled: DEFAULT_TRUE,
    mode: { value: "safeguard" },
    timeoutSeconds: [{ value: 900 }, { since: "2026.6.1", value: 180 }],
    identifierPolicy: { value: "strict" },
    reserveTokensFloor: { value: 20_000 },
    notifyUser: DEFAULT_FALSE,
    "memoryFlush.enabled": DEFAULT_TRUE,
    "memoryFlush.softThresholdTokens": { value: 4000 },
  }),
  "contextPruning.mode": {
    value: "off",
    note: { en: "With an Anthropic key or login it is cache-ttl.", zh: "配置了 Anthropic 密钥或登录时为 cache-ttl。" },
  },
  ...prefixTableKeys(["sandbox"], {
    mode: { value: "off" },
    backend: { value: "docker" },
    scope: { value: "agent" },
    workspaceAccess: { value: "none" },
    "docker.image": { value: "openclaw-sandbox:bookworm-slim" },
    "docker.network": { value: "none" },
    "browser.enabled": DEFAULT_FALSE,
  }),
};

export const AGENT_DEFAULTS: RuntimeDefaultTable = {
  ...prefixTableKeys(["agents.defaults"], PER_AGENT_DEFAULTS),
  ...prefixTableKeys(["memory.search", "agents.defaults.memorySearch"], {
    enabled: DEFAULT_TRUE,
    sources: { value: ["memory"] },
  }),
  "memory.citations": { value: "auto" },
  "memory.backend": { value: "builtin" },
  "models.mode": { value: "merge" },
  "models.providers.*.api": [
    {},
    {
      since: "2026.6.1",
      note: {
        en: "When unset, a provider of your own uses openai-completions, and a built-in one its usual adapter.",
        zh: "未设置时，自定义供应商使用 openai-completions，内置供应商使用各自默认的 adapter。",
      },
    },
  ],
  "models.providers.*.models.*.maxTokens": {
    value: 8192,
    note: { en: "A built-in model may bring its own figure.", zh: "内置的模型可能自带数值。" },
  },
  "skills.install.nodeManager": { value: "npm" },
  "skills.install.preferBrew": DEFAULT_TRUE,
  ...prefixTableKeys(["skills.limits"], {
    maxSkillsInPrompt: { value: 150 },
    maxSkillsPromptChars: ({ skills }) => ({ value: skills.limits.maxSkillsPromptChars }),
    maxSkillsLoadedPerSource: { value: 200 },
    maxSkillFileBytes: { value: 256_000 },
  }),
};
