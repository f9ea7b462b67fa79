import { prefixTableKeys } from "@/lib/formats/pattern-table";
import { DEFAULT_FALSE, DEFAULT_TRUE, type RuntimeDefaultTable } from "./runtime-default";

const MAIN_CHANNELS = ["telegram", "feishu", "whatsapp", "discord", "slack"].map((id) => `channels.${id}`);

export const CHAT_DEFAULTS: RuntimeDefaultTable = {
  ...prefixTableKeys(MAIN_CHANNELS, {
    enabled: { value: true, note: { en: "It connects once it is set up.", zh: "配置完成后即会连接。" } },
    dmPolicy: { value: "pairing" },
    groupPolicy: { value: "allowlist" },
    configWrites: DEFAULT_TRUE,
  }),
  "channels.telegram.streaming.mode": [
    {},
    { since: "2026.6.1", value: "partial" },
    { since: "2026.8.1", value: "progress" },
  ],
  ...prefixTableKeys(["messages"], {
    ackReactionScope: { value: "group-mentions" },
    suppressToolErrors: DEFAULT_FALSE,
    "inbound.debounceMs": { value: 0 },
    "groupChat.historyLimit": { value: 50 },
    "queue.mode": [{ value: "collect" }, { since: "2026.6.1", value: "steer" }],
    "queue.debounceMs": [{ value: 1000 }, { since: "2026.6.1", value: 500 }],
    "queue.cap": { value: 20 },
    "queue.drop": { value: "summarize" },
  }),
  ...prefixTableKeys(["tts", "messages.tts"], { auto: { value: "off" } }),
  ...prefixTableKeys(["commands"], {
    text: DEFAULT_TRUE,
    bash: DEFAULT_FALSE,
    config: DEFAULT_FALSE,
    debug: DEFAULT_FALSE,
  }),
  ...prefixTableKeys(["session"], {
    scope: { value: "per-sender" },
    dmScope: { value: "main" },
    resetTriggers: { value: ["/new", "/reset"] },
    "reset.mode": [{ value: "daily" }, { since: "2026.8.1", value: "none" }],
    "reset.atHour": { value: 4 },
    "maintenance.mode": [{ value: "warn" }, { since: "2026.6.1", value: "enforce" }],
    "maintenance.pruneAfter": { value: "30d" },
    "maintenance.maxEntries": [{ value: 500 }, { since: "2026.8.1", value: 5000 }],
    "maintenance.maxDiskBytes": [{}, { since: "2026.8.1", value: "10gb" }],
  }),
};
