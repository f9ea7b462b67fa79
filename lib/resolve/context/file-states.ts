import { formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { MAX_FILE_BYTES, type SessionKind } from "@/lib/openclaw/context";
import { getEffectiveLimit, type CharacterBudget } from "@/lib/openclaw/injection/inject";
import type { ContextFileState } from "./index";
import type { ContextExclusionReason } from "./settings";

export const SESSION_KIND_LABELS: Readonly<Record<SessionKind, LocalizedText>> = {
  main: { en: "Main", zh: "主会话" },
  group: { en: "Group", zh: "群聊" },
  subagent: { en: "Sub-agent", zh: "子 agent" },
  cron: { en: "Cron", zh: "定时任务" },
};

export interface ContextFileStatus {
  /** "lost" means that text which the user expects the model to read is not injected. */
  tone: "fine" | "lost" | "idle";
  label: LocalizedText;
  detail?: LocalizedText;
}

const NOT_READ_LABEL = { en: "Not read", zh: "未读取" };
const createRejectedStatus = (detail: LocalizedText): ContextFileStatus => ({
  tone: "lost",
  label: NOT_READ_LABEL,
  detail,
});
const MAX_FILE_MIB = MAX_FILE_BYTES / 2 ** 20;

const STATUS_BY_STATE: Readonly<Record<Exclude<ContextFileState, "truncated">, ContextFileStatus>> = {
  injected: { tone: "fine", label: { en: "In full", zh: "完整注入" } },
  empty: { tone: "idle", label: { en: "Empty", zh: "空文件" } },
  missing: { tone: "idle", label: { en: "No file", zh: "文件不存在" } },
  starter: {
    tone: "idle",
    label: { en: "No file yet", zh: "尚未创建" },
    detail: {
      en: "OpenClaw will write its own starter text at the next turn.",
      zh: "下一轮对话时，OpenClaw 会写入自带的初始内容。",
    },
  },
  overBudget: {
    tone: "lost",
    label: { en: "Left out", zh: "被挤掉" },
    detail: {
      en: "The files before it use up the total limit. Shorten them, or raise the limit.",
      zh: "前面的文件已用完总预算。请精简它们，或调高总上限。",
    },
  },
  outside: createRejectedStatus({
    en: "It is a link to a file outside the workspace. Copy the file in.",
    zh: "它链接到了工作区之外。请把文件复制进来。",
  }),
  symlink: createRejectedStatus({
    en: "This version follows no symbolic link here. Replace it with a copy.",
    zh: "此版本不跟随这里的符号链接。请换成真实文件。",
  }),
  hardLink: createRejectedStatus({
    en: "OpenClaw refuses a hard-linked file. Replace it with a copy.",
    zh: "OpenClaw 不读取硬链接文件。请换成独立的副本。",
  }),
  notFile: createRejectedStatus({ en: "It is not an ordinary file.", zh: "它不是普通文件。" }),
  tooBig: createRejectedStatus({
    en: `It is over ${MAX_FILE_MIB} MiB, so none of it is read. Split it.`,
    zh: `文件超过 ${MAX_FILE_MIB} MiB，整份都不会读取。请拆分。`,
  }),
  unreadable: {
    tone: "lost",
    label: { en: "Unreadable", zh: "无法读取" },
    detail: {
      en: "Panorama cannot read it, so what the model gets is unknown.",
      zh: "Panorama 读不了这个文件，因此不知道模型会收到什么。",
    },
  },
};

interface StatusInput {
  state: ContextFileState;
  budget: CharacterBudget;
  omittedChars: number;
  lookalike?: string;
}

export function getContextFileStatus({ state, budget, omittedChars, lookalike }: StatusInput): ContextFileStatus {
  const { name, fileLimit, remaining } = budget;
  if (lookalike) {
    return createRejectedStatus({
      en: `OpenClaw looks for ${name}, not ${lookalike}. Rename the file.`,
      zh: `OpenClaw 只认 ${name}，不认 ${lookalike}。请给文件改名。`,
    });
  }
  if (state !== "truncated") return STATUS_BY_STATE[state];
  const [omittedCount, limit] = [omittedChars, getEffectiveLimit(budget)].map(formatNumber);
  const cause =
    remaining < fileLimit
      ? { en: `earlier files leave only ${limit} of the total`, zh: `前面的文件只给它留下 ${limit} 字符的预算` }
      : { en: `its limit is ${limit}`, zh: `此文件的上限是 ${limit} 字符` };
  return {
    tone: "lost",
    label: { en: `Cut at ${limit}`, zh: "已截断" },
    detail: {
      en: `${omittedCount} characters never reach the model: ${cause.en}.`,
      zh: `有 ${omittedCount} 个字符不会发给模型：${cause.zh}。`,
    },
  };
}

const STATUS_BY_EXCLUSION: Readonly<Record<ContextExclusionReason, Omit<ContextFileStatus, "tone">>> = {
  retired: {
    label: { en: "Retired", zh: "已废弃" },
    detail: { en: "This version ignores the file.", zh: "此版本不再读取这个文件。" },
  },
  injectionOff: {
    label: { en: "Switched off", zh: "注入已关闭" },
    detail: {
      en: "contextInjection is “never”, so no workspace file is injected.",
      zh: "contextInjection 设为 never，不注入任何工作区文件。",
    },
  },
  otherSessions: {
    label: { en: "Not in this session", zh: "此类会话不加载" },
    detail: { en: "The model sees it only if it reads the file itself.", zh: "除非模型自己去读，否则看不到。" },
  },
  setupOver: {
    label: { en: "Setup is over", zh: "引导已结束" },
    detail: {
      en: "It is injected only until the workspace has been personalised.",
      zh: "只在工作区完成个性化之前注入。",
    },
  },
  heartbeatOff: {
    label: { en: "Heartbeat only", zh: "仅心跳开启时加载" },
    detail: {
      en: "Left out while this agent's heartbeat, or its prompt section, is off.",
      zh: "此 agent 的心跳或心跳提示段落关闭时，不会注入。",
    },
  },
};

const RETIRED_FILE_DETAILS: Readonly<Record<string, LocalizedText>> = {
  "TOOLS.md": {
    en: "This version ignores it. Put tool notes in the Tools section of AGENTS.md.",
    zh: "此版本不再读取它。工具说明请写在 AGENTS.md 的 Tools 一节。",
  },
  "HEARTBEAT.md": {
    en: "This version ignores it. The gateway keeps the checklist and sends it with each heartbeat.",
    zh: "此版本不再读取它。清单由网关保存，随每次心跳发送。",
  },
};

export function getExclusionStatus({
  name,
  reason,
  exists,
}: {
  name: string;
  reason: ContextExclusionReason;
  exists: boolean;
}): ContextFileStatus {
  const { label, detail } = STATUS_BY_EXCLUSION[reason];
  if (reason !== "retired") return { tone: "idle", label, detail };
  return { tone: exists ? "lost" : "idle", label, detail: RETIRED_FILE_DETAILS[name] ?? detail };
}
