import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const AGENT_DEFAULTS_HELP: SettingHelpTable = prefixTableKeys(["agents.defaults"], {
  "": {
    label: { en: "Defaults for all agents", zh: "所有 agent 的默认值" },
    help: { en: "Used wherever an agent does not set its own.", zh: "agent 自己没有设置的项，都使用这里的值。" },
    common: true,
  },
  workspace: {
    label: { en: "Workspace", zh: "工作区" },
    help: {
      en: "The default agent's folder of SOUL.md, AGENTS.md and memory.",
      zh: "默认 agent 存放 SOUL.md、AGENTS.md 和记忆的目录。",
    },
    meaning: "path",
    common: true,
  },
  repoRoot: {
    label: { en: "Repository root", zh: "代码仓库根目录" },
    help: {
      en: "Named to the agent in its prompt. When unset, it is found from the workspace.",
      zh: "会写进提示词告诉 agent。未设置时从工作区向上查找。",
    },
    meaning: "path",
  },
  skills: {
    label: { en: "Only these skills", zh: "仅限这些技能" },
    help: {
      en: "Unset allows every skill; an empty list allows none.",
      zh: "未设置表示不限，空列表表示不提供任何技能。",
    },
    meaning: "skill",
  },
  skipBootstrap: {
    label: { en: "Create no starter files", zh: "不创建初始文件" },
    help: {
      en: "Stops OpenClaw from making any missing workspace file, not only BOOTSTRAP.md.",
      zh: "OpenClaw 不再补建任何缺失的工作区文件，而不只是 BOOTSTRAP.md。",
    },
  },
  bootstrapMaxChars: {
    label: { en: "Characters per workspace file", zh: "单个工作区文件的字符上限" },
    help: {
      en: "A longer file loses its middle before the model sees it.",
      zh: "超长的文件在交给模型前会被截去中间部分。",
    },
    unit: "chars",
    common: true,
  },
  bootstrapTotalMaxChars: {
    label: { en: "Characters for all workspace files", zh: "工作区文件的总字符上限" },
    help: {
      en: "Spent in load order, so MEMORY.md is cut first.",
      zh: "按加载顺序占用，所以最先被截断的是 MEMORY.md。",
    },
    unit: "chars",
    common: true,
  },
  contextInjection: {
    label: { en: "When files are injected", zh: "何时注入工作区文件" },
    help: {
      en: "On every turn, not on follow-up turns, or never.",
      zh: "always 每轮都注入，continuation-skip 在续接的轮次跳过，never 从不注入。",
    },
  },
  contextTokens: {
    label: { en: "Context limit", zh: "上下文上限" },
    help: {
      en: "Uses less of the model's context window than it has.",
      zh: "限制实际使用的上下文长度，可以小于模型的窗口。",
    },
    unit: "tokens",
  },
  thinkingDefault: {
    label: { en: "Thinking level", zh: "思考级别" },
    help: {
      en: "Higher is slower and costs more. /think changes it for one chat.",
      zh: "级别越高越慢、越贵。可用 /think 在单个聊天中调整。",
    },
    common: true,
  },
  verboseDefault: {
    label: { en: "Show tool activity", zh: "显示工具活动" },
    help: {
      en: "Posts tool calls (on), or their output too (full), in the chat.",
      zh: "on 在聊天中显示工具调用，full 连输出也一并显示。",
    },
  },
  elevatedDefault: {
    label: { en: "Elevated mode at start", zh: "初始提权模式" },
    help: { en: "Applies only to senders that tools.elevated allows.", zh: "只对 tools.elevated 允许的发送者生效。" },
  },
  timeoutSeconds: {
    label: { en: "Run timeout", zh: "单次运行超时" },
    help: {
      en: "One whole turn, with all its tool calls, is stopped after this long.",
      zh: "一整轮（含所有工具调用）超过这个时间即被终止。",
    },
    unit: "s",
  },
  maxConcurrent: {
    label: { en: "Runs at once", zh: "并发运行数" },
    help: {
      en: "Across all sessions. One session always runs a turn at a time.",
      zh: "所有会话合计。同一个会话始终逐轮运行。",
    },
  },
  userTimezone: {
    label: { en: "Your time zone", zh: "你的时区" },
    help: {
      en: "The agent tells the time in it. When unset, the machine's is used.",
      zh: "agent 按这个时区理解时间。未设置时使用主机时区。",
    },
    meaning: "timeZone",
    common: true,
  },
  timeFormat: {
    label: { en: "Clock", zh: "时间格式" },
    help: { en: "12 or 24 hours, or as the system has it.", zh: "12 小时制、24 小时制，或跟随系统。" },
  },
  imageMaxDimensionPx: {
    label: { en: "Longest image side", zh: "图像最长边" },
    help: {
      en: "Larger pictures are scaled down to this many pixels, which saves tokens.",
      zh: "更大的图片会缩小到这个像素数，以节省 token。",
    },
  },
  params: {
    label: { en: "Request parameters", zh: "请求参数" },
    help: { en: "Passed to the model, such as temperature.", zh: "传给模型的参数，如 temperature。" },
  },
  typingMode: {
    label: { en: "Show “typing”", zh: "何时显示“正在输入”" },
    help: {
      en: "At once, when thinking starts, when the reply starts, or never.",
      zh: "立即、开始思考时、开始回复时，或从不显示。",
    },
  },
  humanDelay: {
    label: { en: "Pauses between messages", zh: "消息间的停顿" },
    help: {
      en: "Makes a reply in several parts arrive at a human pace.",
      zh: "让分成多条的回复以接近真人的节奏发出。",
    },
  },
  "humanDelay.mode": {
    label: { en: "Pause", zh: "停顿方式" },
    help: {
      en: "None, about one to two seconds (natural), or your own range.",
      zh: "off 不停顿，natural 约一到两秒，custom 使用自定义范围。",
    },
  },
  blockStreamingDefault: {
    label: { en: "Send replies in parts", zh: "分段发送回复" },
    help: {
      en: "Sends each finished part without waiting for the whole reply.",
      zh: "每写完一段就发出，不等整条回复完成。",
    },
  },
  blockStreamingChunk: {
    label: { en: "Size of the parts", zh: "分段大小" },
    help: { en: "Where a reply is split.", zh: "回复在哪里分段。" },
  },
  "blockStreamingChunk.minChars": {
    label: { en: "Shortest part", zh: "每段最少字符数" },
    help: { en: "Nothing is sent until this much is written.", zh: "达到这个字符数才发出一段。" },
    unit: "chars",
  },
  "blockStreamingChunk.maxChars": {
    label: { en: "Longest part", zh: "每段最多字符数" },
    help: { en: "A part is split before it gets longer.", zh: "超过这个长度之前就会分段。" },
    unit: "chars",
  },
  "blockStreamingChunk.breakPreference": {
    label: { en: "Split at", zh: "优先分段位置" },
    help: { en: "The end of a paragraph, a line or a sentence.", zh: "段落、行或句子的末尾。" },
  },
  blockStreamingCoalesce: {
    label: { en: "Joining small parts", zh: "合并小段" },
    help: { en: "Avoids a burst of one-line messages.", zh: "避免连发一串很短的消息。" },
  },
  "blockStreamingCoalesce.idleMs": {
    label: { en: "Wait for more", zh: "等待后续内容" },
    help: { en: "Gathered text is sent after this much silence.", zh: "超过这个时间没有新内容，就发出已积累的文字。" },
    unit: "ms",
  },
});
