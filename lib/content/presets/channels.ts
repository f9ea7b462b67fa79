import { createVerbatimText, type LocalizedText } from "@/lib/i18n/localized-text";

export type CredentialKey = "appId" | "appSecret" | "appToken" | "botToken" | "token";

export interface ChannelPreset {
  id: string;
  name: LocalizedText;
  /** Steps that the user must complete on the chat platform before adding the account. */
  setupInstructions: LocalizedText;
  credentials: readonly { key: CredentialKey; isSecret?: boolean }[];
  exampleSender: string;
  /** Key of the channel's config map that holds per-group settings by group id. */
  groupsKey: string;
}

export const CHANNEL_PRESETS: readonly ChannelPreset[] = [
  {
    id: "telegram",
    name: createVerbatimText("Telegram"),
    setupInstructions: {
      en: "Send /newbot to @BotFather, and paste the token that it gives you.",
      zh: "给 @BotFather 发送 /newbot，把它返回的令牌粘贴到这里。",
    },
    credentials: [{ key: "botToken", isSecret: true }],
    exampleSender: "123456789",
    groupsKey: "groups",
  },
  {
    id: "feishu",
    name: { en: "Feishu / Lark", zh: "飞书" },
    setupInstructions: {
      en: "Create a custom app on the open platform, turn on its bot, and have it receive events over a long connection.",
      zh: "在飞书开放平台创建企业自建应用，开启机器人能力，并选择用长连接接收事件。",
    },
    credentials: [{ key: "appId" }, { key: "appSecret", isSecret: true }],
    exampleSender: "ou_…",
    groupsKey: "groups",
  },
  {
    id: "whatsapp",
    name: createVerbatimText("WhatsApp"),
    setupInstructions: {
      en: "There is no token. After saving, run openclaw channels login --channel whatsapp and scan the code.",
      zh: "不需要令牌。保存后运行 openclaw channels login --channel whatsapp，再用手机扫码。",
    },
    credentials: [],
    exampleSender: "+15555550123",
    groupsKey: "groups",
  },
  {
    id: "discord",
    name: createVerbatimText("Discord"),
    setupInstructions: {
      en: "Create a bot in the developer portal, turn on Message Content Intent, and invite it to your server.",
      zh: "在开发者后台创建机器人，开启 Message Content Intent，再把它邀请进你的服务器。",
    },
    credentials: [{ key: "token", isSecret: true }],
    exampleSender: "123456789012345678",
    groupsKey: "guilds",
  },
  {
    id: "slack",
    name: createVerbatimText("Slack"),
    setupInstructions: {
      en: "Create an app with Socket Mode on and install it. The bot token starts with xoxb-, the app token with xapp-.",
      zh: "创建应用，开启 Socket Mode 并安装。机器人令牌以 xoxb- 开头，应用令牌以 xapp- 开头。",
    },
    credentials: [
      { key: "botToken", isSecret: true },
      { key: "appToken", isSecret: true },
    ],
    exampleSender: "U012ABCDEF",
    groupsKey: "channels",
  },
];
