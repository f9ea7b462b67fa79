import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const CHANNELS_HELP: SettingHelpTable = {
  ...prefixTableKeys(["channels"], {
    "": {
      label: { en: "Channels", zh: "渠道" },
      help: {
        en: "The chat platforms on which the agent can be reached, and by whom.",
        zh: "agent 接入哪些消息平台，谁可以给它发消息。",
      },
      common: true,
    },
    defaults: {
      label: { en: "Defaults for all channels", zh: "所有渠道的默认值" },
      help: { en: "Used where a channel does not set its own.", zh: "渠道自己没有设置的项，使用这里的值。" },
    },
    modelByChannel: {
      label: { en: "Model per chat", zh: "按聊天指定模型" },
      help: { en: "Pins a model to particular chats of a channel.", zh: "为某个渠道中的特定聊天固定模型。" },
    },
    telegram: {
      label: { en: "Telegram", zh: "Telegram" },
      help: { en: "A bot made with @BotFather.", zh: "通过 @BotFather 创建的机器人。" },
      common: true,
    },
    feishu: {
      label: { en: "Feishu / Lark", zh: "飞书" },
      help: { en: "A custom app with the bot capability.", zh: "开启了机器人能力的企业自建应用。" },
      common: true,
    },
    whatsapp: {
      label: { en: "WhatsApp", zh: "WhatsApp" },
      help: { en: "A phone's account, linked by scanning a QR code.", zh: "扫描二维码关联的手机账号。" },
      common: true,
    },
    discord: {
      label: { en: "Discord", zh: "Discord" },
      help: { en: "A bot from the Discord developer portal.", zh: "在 Discord 开发者后台创建的机器人。" },
      common: true,
    },
    slack: {
      label: { en: "Slack", zh: "Slack" },
      help: { en: "A Slack app with a bot user.", zh: "带有机器人用户的 Slack 应用。" },
      common: true,
    },
    signal: {
      label: { en: "Signal", zh: "Signal" },
      help: { en: "A number registered with signal-cli.", zh: "通过 signal-cli 注册的号码。" },
    },
  }),
  ...prefixTableKeys(["channels.*"], {
    enabled: {
      label: { en: "Switched on", zh: "启用" },
      help: { en: "When off, the settings stay and nothing connects.", zh: "关闭后保留设置，但不再连接。" },
      common: true,
    },
    name: {
      label: { en: "Name", zh: "名称" },
      help: { en: "Only to tell accounts apart.", zh: "仅用于区分不同的账号。" },
    },
    accounts: {
      label: { en: "Accounts", zh: "账号" },
      help: {
        en: "Several bots on one platform. Each takes what it does not set from the channel.",
        zh: "同一平台上的多个机器人。账号没有设置的项沿用渠道的值。",
      },
    },
    defaultAccount: {
      label: { en: "Default account", zh: "默认账号" },
      help: { en: "Sends messages that name no account.", zh: "没有指定账号的消息由它发出。" },
    },
    botToken: {
      label: { en: "Bot token", zh: "机器人令牌" },
      help: { en: "Whoever has it controls the bot, so keep it in .env.", zh: "拿到它就能控制机器人，请放进 .env。" },
      common: true,
    },
    token: {
      label: { en: "Token", zh: "令牌" },
      help: { en: "The bot's login. Keep it in .env.", zh: "机器人的登录凭据，请放进 .env。" },
      common: true,
    },
    appToken: {
      label: { en: "App token", zh: "应用令牌" },
      help: {
        en: "Starts with xapp- and opens Slack's socket connection.",
        zh: "以 xapp- 开头，用于建立 Slack 的 socket 连接。",
      },
      common: true,
    },
    appId: {
      label: { en: "App ID", zh: "App ID" },
      help: { en: "From the app's credentials page.", zh: "见应用的“凭证与基础信息”页面。" },
      common: true,
    },
    appSecret: {
      label: { en: "App secret", zh: "App Secret" },
      help: { en: "From the same page. Keep it in .env.", zh: "与 App ID 在同一页面，请放进 .env。" },
      common: true,
    },
    dmPolicy: {
      label: { en: "Who may send direct messages", zh: "谁可以私聊" },
      help: {
        en: "“pairing” gives strangers a code for you to approve. “allowlist” admits only those listed. “open” also needs * in the list.",
        zh: "pairing 给陌生人一个配对码，由你批准；allowlist 只允许名单中的人；open 还需要在名单中加入 *。",
      },
      common: true,
    },
    allowFrom: {
      label: { en: "Allowed senders", zh: "私聊白名单" },
      help: {
        en: "The platform's user IDs, or phone numbers with the country code. * is everyone.",
        zh: "平台上的用户 ID，或带国家码的手机号。* 表示所有人。",
      },
      common: true,
    },
    groupPolicy: {
      label: { en: "Who may use it in groups", zh: "群聊策略" },
      help: {
        en: "Only listed groups and senders (allowlist), anyone (open), or no one.",
        zh: "allowlist 只允许名单中的群和人，open 不作限制，disabled 不响应群聊。",
      },
      common: true,
    },
    groupAllowFrom: {
      label: { en: "Allowed in groups", zh: "群聊白名单" },
      help: {
        en: "Who may address the bot in a group. On Feishu these are group IDs.",
        zh: "谁可以在群里使用机器人。飞书填的是群 ID。",
      },
      common: true,
    },
    requireMention: {
      label: { en: "Only when mentioned", zh: "被 @ 时才回复" },
      help: { en: "When off, it answers every message in a group.", zh: "关闭后，群里的每条消息它都会回复。" },
    },
    groups: {
      label: { en: "Groups", zh: "群聊" },
      help: { en: "Settings per group ID; * stands for all.", zh: "按群 ID 分别设置，* 代表所有群。" },
    },
    "groups.*.allowFrom": {
      label: { en: "Allowed senders here", zh: "本群白名单" },
      help: { en: "The user IDs that may address the bot in this group.", zh: "可以在这个群里使用机器人的用户 ID。" },
    },
    "groups.*.groupPolicy": {
      label: { en: "Who may use it here", zh: "本群策略" },
      help: { en: "Replaces the channel's group policy for this group.", zh: "在这个群里代替渠道的群聊策略。" },
    },
    guilds: {
      label: { en: "Servers", zh: "服务器" },
      help: { en: "Settings per Discord server ID.", zh: "按 Discord 服务器 ID 分别设置。" },
    },
    channels: {
      label: { en: "Chat channels", zh: "频道" },
      help: { en: "Settings per channel ID.", zh: "按频道 ID 分别设置。" },
    },
    "channels.*.allowBots": {
      label: { en: "Answer other bots", zh: "回复其他机器人" },
      help: { en: "Two bots can keep each other talking for ever.", zh: "两个机器人可能没完没了地互相回复。" },
    },
    "guilds.*.requireMention": {
      label: { en: "Only when mentioned", zh: "被 @ 时才回复" },
      help: {
        en: "When off, it answers every message on this server.",
        zh: "关闭后，这个服务器里的每条消息它都会回复。",
      },
      common: true,
    },
  }),
  ...prefixTableKeys(["channels.*.groups.*", "channels.*.channels.*"], {
    enabled: {
      label: { en: "Active here", zh: "在此启用" },
      help: { en: "When off, the bot ignores this chat.", zh: "关闭后，机器人不理会这个聊天。" },
    },
    requireMention: {
      label: { en: "Only when mentioned", zh: "被 @ 时才回复" },
      help: { en: "When off, it answers every message here.", zh: "关闭后，这里的每条消息它都会回复。" },
      common: true,
    },
    tools: {
      label: { en: "Tools here", zh: "此处的工具" },
      help: { en: "Narrows the agent's tools in this chat.", zh: "在这个聊天中进一步收窄 agent 的工具。" },
    },
    skills: {
      label: { en: "Only these skills", zh: "仅限这些技能" },
      help: {
        en: "Unset allows every skill; an empty list allows none.",
        zh: "未设置表示不限，空列表表示不提供任何技能。",
      },
      meaning: "skill",
    },
    systemPrompt: {
      label: { en: "Extra instructions", zh: "附加指令" },
      help: { en: "Added to the system prompt in this chat only.", zh: "只在这个聊天中附加到 system prompt。" },
      meaning: "multiline",
    },
  }),
  ...prefixTableKeys(
    ["channels.*.botToken", "channels.*.appToken", "gateway.auth.token", "models.providers.*.apiKey"],
    {
      source: {
        label: { en: "Source", zh: "来源" },
        help: {
          en: "A variable, a file, a program's output or OpenClaw's store.",
          zh: "环境变量、文件、程序的输出，或 OpenClaw 的密钥库。",
        },
      },
      provider: {
        label: { en: "Provider", zh: "密钥提供方" },
        help: { en: "A name from secrets.providers, or default.", zh: "secrets.providers 中的名称，或 default。" },
      },
      id: {
        label: { en: "Secret's name", zh: "密钥名称" },
        help: {
          en: "The variable's name, or the secret's place in its provider.",
          zh: "变量名，或密钥在该提供方中的位置。",
        },
      },
    },
  ),
};
