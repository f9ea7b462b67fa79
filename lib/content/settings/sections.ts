import type { SettingHelpTable } from "./types";

export const SECTIONS_HELP: SettingHelpTable = {
  $schema: {
    label: { en: "Schema address", zh: "Schema 地址" },
    help: {
      en: "Lets a text editor check this file. OpenClaw ignores it.",
      zh: "供文本编辑器校验本文件，OpenClaw 不使用它。",
    },
    meaning: "url",
  },
  accessGroups: {
    label: { en: "Access groups", zh: "访问组" },
    help: {
      en: "Named lists of people that several channels' allowlists can share.",
      zh: "给一组人起个名字，供多个渠道的白名单共用。",
    },
  },
  acp: {
    label: { en: "Outside coding agents (ACP)", zh: "外部编程 agent（ACP）" },
    help: {
      en: "Hands sessions to programs such as Claude Code or Codex.",
      zh: "把会话交给 Claude Code、Codex 等外部程序处理。",
    },
  },
  attachments: {
    label: { en: "Attachment storage", zh: "附件存储" },
    help: { en: "How long received files stay on disk.", zh: "收到的文件在磁盘上保留多久。" },
  },
  audio: {
    label: { en: "Audio (old block)", zh: "音频（旧版配置）" },
    help: {
      en: "An early way to set up transcription. tools.media replaces it.",
      zh: "早期的语音转写配置，已由 tools.media 取代。",
    },
  },
  audit: {
    label: { en: "Audit trail", zh: "审计记录" },
    help: { en: "A record of runs and tool calls.", zh: "记录每次运行和工具调用。" },
  },
  broadcast: {
    label: { en: "Broadcast groups", zh: "广播组" },
    help: { en: "Has several agents answer the same conversation.", zh: "让多个 agent 同时回复同一个对话。" },
  },
  canvasHost: {
    label: { en: "Canvas host", zh: "画布服务" },
    help: {
      en: "Serves pages that the agent builds to paired devices.",
      zh: "把 agent 制作的页面提供给已配对的设备。",
    },
  },
  cli: {
    label: { en: "Command line", zh: "命令行" },
    help: { en: "How OpenClaw's own commands look in a terminal.", zh: "OpenClaw 命令在终端中的显示方式。" },
  },
  cloudWorkers: {
    label: { en: "Cloud workers", zh: "云端工作机" },
    help: { en: "Throwaway remote machines on which sessions can run.", zh: "用完即弃的远程主机，可在上面运行会话。" },
  },
  commitments: {
    label: { en: "Follow-ups", zh: "跟进事项" },
    help: {
      en: "Lets the agent notice promises in a chat and return to them later.",
      zh: "让 agent 留意对话中的约定，并在之后主动跟进。",
    },
  },
  "commitments.enabled": {
    label: { en: "Notice follow-ups", zh: "识别跟进事项" },
    help: { en: "Costs an extra, hidden model call after conversations.", zh: "对话之后会在后台额外调用模型。" },
  },
  crestodian: {
    label: { en: "Repair assistant", zh: "修复助手" },
    help: {
      en: "OpenClaw's built-in helper for setting up and rescuing itself.",
      zh: "OpenClaw 内置的安装与故障恢复助手。",
    },
  },
  desktop: {
    label: { en: "Remote desktop", zh: "远程桌面" },
    help: {
      en: "Viewing the gateway machine's screen from the Control UI.",
      zh: "在 Control UI 中查看网关主机的桌面。",
    },
  },
  discovery: {
    label: { en: "Discovery", zh: "网络发现" },
    help: {
      en: "How the gateway announces itself to devices on your network.",
      zh: "网关如何向局域网内的设备通告自己。",
    },
  },
  marketplaces: {
    label: { en: "Marketplaces", zh: "插件市场" },
    help: { en: "Where plugins and skills are looked for.", zh: "到哪里查找插件和技能。" },
  },
  media: {
    label: { en: "Received files", zh: "收到的文件" },
    help: { en: "How incoming files are named and how long they are kept.", zh: "收到的文件如何命名、保留多久。" },
  },
  nodeHost: {
    label: { en: "This machine as a node", zh: "本机作为节点" },
    help: {
      en: "What this machine offers when it is paired with another gateway.",
      zh: "本机与其他网关配对后，向对方提供哪些能力。",
    },
  },
  proxy: {
    label: { en: "Outgoing proxy", zh: "出站代理" },
    help: {
      en: "Sends OpenClaw's network traffic through a proxy of yours.",
      zh: "让 OpenClaw 的网络请求经过你指定的代理。",
    },
  },
  security: {
    label: { en: "Security checks", zh: "安全检查" },
    help: {
      en: "What may be installed, and which audit findings to silence.",
      zh: "允许安装什么，以及忽略哪些安全审计结果。",
    },
  },
  surfaces: {
    label: { en: "Per-surface replies", zh: "各界面的回复规则" },
    help: {
      en: "Whether the agent may stay silent, set for one chat surface at a time.",
      zh: "按聊天界面分别规定 agent 能否保持沉默。",
    },
  },
  talk: {
    label: { en: "Talk mode", zh: "语音对话" },
    help: { en: "Live spoken conversation in the companion apps.", zh: "在配套应用中进行实时语音对话。" },
  },
  telemetry: {
    label: { en: "Usage statistics", zh: "使用统计" },
    help: {
      en: "Whether the daily update check also reports which features you use.",
      zh: "每日检查更新时，是否一并上报你使用了哪些功能。",
    },
  },
  transcripts: {
    label: { en: "Meeting notes", zh: "会议记录" },
    help: { en: "Capturing and keeping transcripts of meetings.", zh: "采集并保存会议的文字记录。" },
  },
  tui: {
    label: { en: "Terminal chat", zh: "终端聊天界面" },
    help: { en: "How the chat in a terminal looks.", zh: "终端聊天界面的显示方式。" },
  },
  ui: {
    label: { en: "Appearance", zh: "外观" },
    help: { en: "Colours and names in OpenClaw's own interfaces.", zh: "OpenClaw 自带界面中的颜色和名称。" },
  },
  "ui.assistant": {
    label: { en: "Assistant's display", zh: "助手的显示信息" },
    help: {
      en: "Overrides every agent's own identity, though it is often said that the most specific wins.",
      zh: "它会覆盖所有 agent 自己的身份，而不是常说的“最具体的优先”。",
    },
  },
  "ui.assistant.name": {
    label: { en: "Display name", zh: "显示名称" },
    help: {
      en: "Wins over the agent's identity and IDENTITY.md. From 2026.8.1 it is rejected.",
      zh: "优先于 agent 的 identity 和 IDENTITY.md。2026.8.1 起不再接受。",
    },
  },
  web: {
    label: { en: "WhatsApp Web connection", zh: "WhatsApp Web 连接" },
    help: { en: "Keep-alive and reconnection of the WhatsApp link.", zh: "WhatsApp 连接的保活与重连。" },
  },
  worktreeAcceleration: {
    label: { en: "Quick worktree copies", zh: "加速 worktree 复制" },
    help: {
      en: "Uses the file system's cloning, where it has any, for new Git worktrees.",
      zh: "文件系统支持时，用克隆方式快速创建 Git worktree。",
    },
  },
  worktreeRoot: {
    label: { en: "Worktree folder", zh: "worktree 目录" },
    help: { en: "Where new Git worktrees for sessions are made.", zh: "为会话新建的 Git worktree 放在哪里。" },
    meaning: "path",
  },
};
