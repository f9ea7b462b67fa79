import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const AGENT_CONTEXT_HELP: SettingHelpTable = {
  ...prefixTableKeys(["agents.defaults.heartbeat"], {
    "": {
      label: { en: "Heartbeat", zh: "心跳" },
      help: {
        en: "A regular turn in which the agent checks whether anything needs doing.",
        zh: "定期运行一轮，让 agent 看看有没有事情要做。",
      },
      common: true,
    },
    every: {
      label: { en: "Every", zh: "周期" },
      help: {
        en: "Such as 30m or 2h. Each beat costs a model call; 0m turns it off.",
        zh: "如 30m 或 2h。每次心跳都会调用模型，填 0m 则关闭。",
      },
      meaning: "duration",
      common: true,
      suggestions: ["15m", "30m", "1h", "0m"],
    },
    target: {
      label: { en: "Report to", zh: "结果发往" },
      help: {
        en: "A channel, “last” for the latest chat, or “none”. Newer versions also take “owner”.",
        zh: "可填渠道名、last（最近的聊天）或 none，新版本还支持 owner。",
      },
      common: true,
      suggestions: ["last", "none"],
    },
    to: {
      label: { en: "Recipient", zh: "接收者" },
      help: { en: "The ID of the person or chat on that channel.", zh: "该渠道上某个人或聊天的 ID。" },
    },
    model: {
      label: { en: "Heartbeat model", zh: "心跳模型" },
      help: { en: "A cheap model is usually enough.", zh: "通常用便宜的模型就够了。" },
      meaning: "model",
    },
    prompt: {
      label: { en: "Heartbeat prompt", zh: "心跳提示词" },
      help: { en: "Replaces OpenClaw's own message at each beat.", zh: "代替 OpenClaw 每次心跳发出的默认消息。" },
      meaning: "multiline",
    },
    lightContext: {
      label: { en: "Leave out workspace files", zh: "不加载工作区文件" },
      help: {
        en: "Makes each beat cheaper, at the price of the persona and memory.",
        zh: "每次心跳更省 token，但不再带有人格和记忆。",
      },
    },
    isolatedSession: {
      label: { en: "Fresh session each time", zh: "每次使用新会话" },
      help: { en: "The beat does not resend the conversation so far.", zh: "心跳不再携带此前的对话历史。" },
    },
    includeReasoning: {
      label: { en: "Send its reasoning too", zh: "同时发送思考过程" },
      help: { en: "Delivered as a separate message.", zh: "作为单独的一条消息发出。" },
    },
    activeHours: {
      label: { en: "Active hours", zh: "活跃时段" },
      help: { en: "Outside them, beats are skipped.", zh: "时段之外不触发心跳。" },
    },
    "activeHours.start": {
      label: { en: "From", zh: "开始时间" },
      help: { en: "On the 24-hour clock, such as 08:00.", zh: "24 小时制，如 08:00。" },
      meaning: "time",
    },
    "activeHours.end": {
      label: { en: "Until", zh: "结束时间" },
      help: { en: "This minute is not included. 24:00 is midnight.", zh: "不含这一分钟，24:00 表示午夜。" },
      meaning: "time",
    },
    "activeHours.timezone": {
      label: { en: "Time zone", zh: "时区" },
      help: {
        en: "When unset, your time zone or else the machine's is used.",
        zh: "未设置时使用你的时区，其次是主机时区。",
      },
      meaning: "timeZone",
    },
  }),
  ...prefixTableKeys(["agents.defaults.compaction"], {
    "": {
      label: { en: "Compaction", zh: "上下文压缩" },
      help: {
        en: "Replaces older messages with a summary when the context fills up.",
        zh: "上下文快满时，用摘要代替较早的消息。",
      },
    },
    mode: {
      label: { en: "Method", zh: "压缩方式" },
      help: {
        en: "“safeguard” summarises in pieces, which copes with very long chats.",
        zh: "safeguard 会分块摘要，适合很长的对话。",
      },
    },
    model: {
      label: { en: "Summary model", zh: "摘要模型" },
      help: { en: "When unset, the session's model writes the summary.", zh: "未设置时由当前会话的模型写摘要。" },
      meaning: "model",
    },
    reserveTokensFloor: {
      label: { en: "Room to keep free", zh: "至少预留的空间" },
      help: { en: "Compaction starts early enough to leave this much.", zh: "提前压缩，保证剩余空间不低于这个值。" },
      unit: "tokens",
    },
    memoryFlush: {
      label: { en: "Saving memories first", zh: "压缩前保存记忆" },
      help: {
        en: "A silent turn for writing notes before details are lost.",
        zh: "在细节丢失之前，先静默运行一轮来写记录。",
      },
    },
    "memoryFlush.enabled": {
      label: { en: "Save memories first", zh: "压缩前先保存记忆" },
      help: { en: "It needs a workspace that the agent can write to.", zh: "需要 agent 对工作区有写入权限。" },
    },
    "memoryFlush.softThresholdTokens": {
      label: { en: "Head start", zh: "提前量" },
      help: { en: "How long before compaction the notes are written.", zh: "距离压缩还剩多少 token 时开始写记录。" },
      unit: "tokens",
    },
    "memoryFlush.prompt": {
      label: { en: "Prompt", zh: "提示词" },
      help: { en: "What the agent is asked to write down.", zh: "要求 agent 记下哪些内容。" },
      meaning: "multiline",
    },
    "memoryFlush.systemPrompt": {
      label: { en: "Extra system prompt", zh: "附加的 system prompt" },
      help: { en: "Added for that turn only.", zh: "只在这一轮附加。" },
      meaning: "multiline",
    },
  }),
  ...prefixTableKeys(["agents.defaults.contextPruning"], {
    "": {
      label: { en: "Trimming tool output", zh: "裁剪工具输出" },
      help: {
        en: "Drops old tool results from requests. The saved history keeps them.",
        zh: "从请求中去掉旧的工具结果，已保存的历史不受影响。",
      },
    },
    mode: {
      label: { en: "Trim", zh: "裁剪方式" },
      help: {
        en: "With cache-ttl, trimming waits until the prompt cache has expired.",
        zh: "选 cache-ttl 时，等提示词缓存过期后才裁剪。",
      },
    },
    ttl: {
      label: { en: "Cache lifetime", zh: "缓存有效期" },
      help: { en: "Match it to your provider's prompt cache.", zh: "应与供应商的提示词缓存时长一致。" },
      meaning: "duration",
      suggestions: ["5m", "1h"],
    },
    keepLastAssistants: {
      label: { en: "Recent replies to spare", zh: "保留最近的回复数" },
      help: {
        en: "Tool results after these replies are never trimmed.",
        zh: "最近这几条回复之后的工具结果不会被裁剪。",
      },
    },
  }),
  ...prefixTableKeys(["agents.defaults.sandbox"], {
    "": {
      label: { en: "Sandbox", zh: "沙箱" },
      help: {
        en: "Runs the agent's tools in a container instead of on the host.",
        zh: "让 agent 的工具在容器里运行，而不是直接在主机上。",
      },
    },
    mode: {
      label: { en: "Sandbox these sessions", zh: "沙箱范围" },
      help: {
        en: "None, all but the main session (so groups too), or all.",
        zh: "off 不启用，non-main 用于主会话以外的会话（含群聊），all 用于全部会话。",
      },
      common: true,
    },
    scope: {
      label: { en: "One container per", zh: "容器的划分" },
      help: { en: "Session, agent, or one shared by all.", zh: "每个会话一个、每个 agent 一个，或全部共用一个。" },
    },
    workspaceAccess: {
      label: { en: "Workspace access", zh: "工作区权限" },
      help: { en: "Hidden (none), read-only (ro) or writable (rw).", zh: "none 不可见，ro 只读，rw 可读写。" },
    },
    docker: {
      label: { en: "Docker", zh: "Docker" },
      help: { en: "The container's image, network and limits.", zh: "容器的镜像、网络和资源限制。" },
    },
    "docker.image": {
      label: { en: "Image", zh: "镜像" },
      help: {
        en: "It must hold every program that the agent's skills need.",
        zh: "镜像中须装有 agent 的技能所需的全部程序。",
      },
    },
    "docker.network": {
      label: { en: "Network", zh: "网络" },
      help: {
        en: "“none” cuts it off; “bridge” gives it the internet. “host” is refused.",
        zh: "none 完全断网，bridge 可以联网；不允许使用 host。",
      },
      suggestions: ["none", "bridge"],
    },
  }),
};
