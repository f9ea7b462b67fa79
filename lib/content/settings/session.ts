import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const SESSION_HELP: SettingHelpTable = prefixTableKeys(["session"], {
  "": {
    label: { en: "Sessions", zh: "会话" },
    help: { en: "Who shares a conversation, and when it starts afresh.", zh: "谁与谁共用一个对话，何时重新开始。" },
  },
  dmScope: {
    label: { en: "Direct messages share", zh: "私聊会话的划分" },
    help: {
      en: "With “main”, everyone who may write shares one conversation. Pick per-channel-peer if that is more than you.",
      zh: "main 表示所有私聊共用一个对话。如果不止你一个人用，请选 per-channel-peer。",
    },
    common: true,
  },
  identityLinks: {
    label: { en: "Same person on several channels", zh: "跨渠道的同一个人" },
    help: {
      en: "Joins their IDs, so that they keep one conversation.",
      zh: "把同一个人的多个 ID 关联起来，共用一个对话。",
    },
  },
  reset: {
    label: { en: "Starting afresh", zh: "会话重置" },
    help: { en: "When a conversation is closed and a new one begins.", zh: "何时结束当前对话、开始新的对话。" },
  },
  "reset.mode": {
    label: { en: "Reset", zh: "重置方式" },
    help: { en: "Each day, or after a silence.", zh: "每天一次，或闲置一段时间之后。" },
  },
  "reset.atHour": {
    label: { en: "At this hour", zh: "重置时刻" },
    help: { en: "From 0 to 23, by the gateway's clock.", zh: "0 到 23，按网关主机的时间。" },
  },
  "reset.idleMinutes": {
    label: { en: "After a silence of", zh: "闲置时长" },
    help: {
      en: "The next message then starts a new conversation.",
      zh: "闲置超过这个时间后，下一条消息会开始新对话。",
    },
    unit: "min",
  },
  maintenance: {
    label: { en: "Tidying up", zh: "会话清理" },
    help: { en: "Limits on stored conversations.", zh: "对已保存会话的限制。" },
  },
  "maintenance.mode": {
    label: { en: "Over a limit", zh: "超限时" },
    help: { en: "Only warn, or really tidy up (enforce).", zh: "warn 只警告，enforce 实际清理。" },
  },
  "maintenance.pruneAfter": {
    label: { en: "Tidy away after", zh: "过期时间" },
    help: { en: "Sessions unused for this long are put away.", zh: "超过这个时间未使用的会话会被清理。" },
    meaning: "duration",
  },
  "maintenance.maxEntries": {
    label: { en: "Session limit", zh: "会话数量上限" },
    help: { en: "Beyond this, the oldest go first.", zh: "超出后先清理最早的。" },
  },
  "maintenance.maxDiskBytes": {
    label: { en: "Disk limit", zh: "磁盘占用上限" },
    help: { en: "For one agent's sessions, such as 500mb.", zh: "每个 agent 的会话最多占用的空间，如 500mb。" },
    meaning: "size",
  },
  "maintenance.highWaterBytes": {
    label: { en: "Tidy down to", zh: "清理目标" },
    help: { en: "The size that is aimed for once the limit is passed.", zh: "超过上限后，清理到这个大小为止。" },
    meaning: "size",
  },
});
