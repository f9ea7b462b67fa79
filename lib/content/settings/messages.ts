import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const MESSAGES_HELP: SettingHelpTable = {
  ...prefixTableKeys(["messages"], {
    "": {
      label: { en: "Messages", zh: "消息" },
      help: {
        en: "How messages are gathered, acknowledged and answered on every channel.",
        zh: "所有渠道的消息如何汇集、确认和回复。",
      },
    },
    responsePrefix: {
      label: { en: "Start replies with", zh: "回复前缀" },
      help: {
        en: "Put before every reply; auto uses the agent's name.",
        zh: "加在每条回复之前，填 auto 则使用 agent 的名字。",
      },
    },
    ackReaction: {
      label: { en: "“Seen” reaction", zh: "“已收到”表情" },
      help: {
        en: "Put on a message while the agent works on it. An empty text turns it off.",
        zh: "agent 处理消息期间加在消息上的表情，填空字符串则关闭。",
      },
    },
    ackReactionScope: {
      label: { en: "React in", zh: "表情回应的范围" },
      help: { en: "Which messages get that reaction.", zh: "哪些消息会加上这个表情。" },
    },
    removeAckAfterReply: {
      label: { en: "Remove it after replying", zh: "回复后移除表情" },
      help: { en: "The reaction then means “still working”.", zh: "这样表情就表示“正在处理”。" },
    },
    suppressToolErrors: {
      label: { en: "Hide tool errors", zh: "隐藏工具错误" },
      help: { en: "The agent still sees them; the chat does not.", zh: "agent 仍能看到，只是不显示在聊天中。" },
    },
    groupChat: {
      label: { en: "Group chats", zh: "群聊" },
      help: {
        en: "When the agent is called in a group, and what it sees.",
        zh: "agent 在群里何时被唤起，能看到什么。",
      },
    },
    "groupChat.mentionPatterns": {
      label: { en: "Words that call it", zh: "唤起词" },
      help: { en: "Regular expressions that count as a mention.", zh: "匹配这些正则表达式的消息视同 @ 了它。" },
    },
    "groupChat.historyLimit": {
      label: { en: "Messages as context", zh: "上下文条数" },
      help: { en: "Recent messages that the agent sees when it is called.", zh: "agent 被唤起时能看到的最近消息数。" },
    },
    inbound: {
      label: { en: "Joining quick messages", zh: "合并连发的消息" },
      help: { en: "Several short messages become one turn.", zh: "把连续几条短消息合并为一轮。" },
    },
    "inbound.debounceMs": {
      label: { en: "Wait for more", zh: "等待后续消息" },
      help: {
        en: "Every answer is delayed by this much. 0 does not wait.",
        zh: "每次回复都会相应推迟。0 表示不等待。",
      },
      unit: "ms",
    },
    "inbound.byChannel": {
      label: { en: "Wait per channel", zh: "按渠道设置等待" },
      help: { en: "Milliseconds, by channel ID.", zh: "按渠道 ID 填写毫秒数。" },
    },
    queue: {
      label: { en: "While the agent is busy", zh: "agent 忙碌时" },
      help: { en: "What happens to messages that arrive during a turn.", zh: "一轮尚未结束时，新到的消息如何处理。" },
    },
    "queue.mode": {
      label: { en: "New messages", zh: "新消息的处理" },
      help: {
        en: "Join the running turn (steer), wait singly (followup) or together (collect), or stop it (interrupt).",
        zh: "steer 并入当前一轮，followup 逐条排队，collect 合并排队，interrupt 打断当前一轮。",
      },
    },
    "queue.byChannel": {
      label: { en: "Per channel", zh: "按渠道设置" },
      help: { en: "Replaces the choice above on one channel.", zh: "在某个渠道上代替上面的选择。" },
    },
    "queue.byChannel.*": {
      label: { en: "On this channel", zh: "此渠道的处理方式" },
      help: {
        en: "What happens here to messages that arrive during a turn.",
        zh: "在这个渠道上，一轮进行中收到的消息如何处理。",
      },
    },
    "queue.debounceMs": {
      label: { en: "Wait before the next turn", zh: "下一轮前的等待" },
      help: { en: "Lets someone finish typing.", zh: "留出时间让对方把话说完。" },
      unit: "ms",
    },
    "queue.cap": {
      label: { en: "Longest queue", zh: "队列上限" },
      help: { en: "Messages that may wait per session.", zh: "每个会话最多排队的消息数。" },
    },
    "queue.drop": {
      label: { en: "When it is full", zh: "队列满时" },
      help: {
        en: "Drop the oldest, refuse the newest, or summarise the oldest.",
        zh: "丢弃最早的、拒收最新的，或把最早的缩成摘要。",
      },
    },
  }),
  ...prefixTableKeys(["tts", "messages.tts"], {
    "": {
      label: { en: "Spoken replies", zh: "语音回复" },
      help: { en: "Turns replies into voice messages.", zh: "把回复转成语音消息。" },
    },
    auto: {
      label: { en: "Speak", zh: "何时使用语音" },
      help: {
        en: "Never, always, after a voice message (inbound), or when the agent asks (tagged).",
        zh: "off 从不，always 总是，inbound 在收到语音后，tagged 由 agent 决定。",
      },
    },
    mode: {
      label: { en: "Which parts", zh: "朗读范围" },
      help: { en: "Only the final answer, or everything that it sends.", zh: "只读最终回答，或读出发送的全部内容。" },
    },
    provider: {
      label: { en: "Voice provider", zh: "语音供应商" },
      help: { en: "The service that is tried first.", zh: "优先使用的服务。" },
      suggestions: ["openai", "elevenlabs", "microsoft"],
    },
    providers: {
      label: { en: "Provider settings", zh: "供应商设置" },
      help: { en: "Keys and voices, by provider.", zh: "按供应商设置密钥和音色。" },
    },
  }),
  ...prefixTableKeys(["commands"], {
    "": {
      label: { en: "Chat commands", zh: "聊天命令" },
      help: { en: "Which slash commands work, and for whom.", zh: "哪些斜杠命令可用，谁可以用。" },
    },
    native: {
      label: { en: "Show in the command menu", zh: "注册到命令菜单" },
      help: {
        en: "Registers the commands with platforms that have such a menu.",
        zh: "在支持命令菜单的平台上注册这些命令。",
      },
    },
    nativeSkills: {
      label: { en: "Show skills there too", zh: "技能也注册为命令" },
      help: { en: "Each skill gets a command of its own.", zh: "每个技能各有一条命令。" },
    },
    bash: {
      label: { en: "Allow /bash", zh: "允许 /bash" },
      help: {
        en: "Runs shell commands on the host from a chat. It also needs tools.elevated.",
        zh: "从聊天中直接在主机上执行命令，还需要开启 tools.elevated。",
      },
    },
    config: {
      label: { en: "Allow /config", zh: "允许 /config" },
      help: { en: "Reads and writes this file from a chat.", zh: "从聊天中读写本配置文件。" },
    },
    debug: {
      label: { en: "Allow /debug", zh: "允许 /debug" },
      help: { en: "Changes settings from a chat until the next restart.", zh: "从聊天中临时修改设置，重启后失效。" },
    },
    restart: {
      label: { en: "Allow /restart", zh: "允许 /restart" },
      help: { en: "Restarts the gateway from a chat.", zh: "从聊天中重启网关。" },
    },
    ownerAllowFrom: {
      label: { en: "Owners", zh: "所有者" },
      help: {
        en: "Who may use owner-only commands, such as telegram:123456.",
        zh: "谁可以使用所有者专用的命令，如 telegram:123456。",
      },
      common: true,
    },
    ownerDisplay: {
      label: { en: "Owner IDs in the prompt", zh: "提示词中的所有者 ID" },
      help: { en: "As they are (raw), or disguised (hash).", zh: "raw 原样写入，hash 写入哈希值。" },
    },
  }),
};
