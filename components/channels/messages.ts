import { formatCount } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const CHANNELS_PAGE_MESSAGES = {
  title: { en: "Channels", zh: "渠道" },
  lead: {
    en: "Where people can reach your agents, and who may.",
    zh: "agent 接入了哪些渠道，谁可以给它发消息。",
  },
  accounts: (count: number): LocalizedText => ({ en: formatCount(count, "account"), zh: `${count} 个账号` }),
  notSetUp: { en: "Not set up", zh: "未配置" },
  off: { en: "Switched off", zh: "已停用" },
  others: { en: "Other channels", zh: "其他渠道" },
  shared: { en: "For all accounts", zh: "所有账号共用" },
  seeAll: (count: number): LocalizedText => ({ en: `See all ${count} accounts`, zh: `查看全部 ${count} 个账号` }),
};

export const ACCOUNT_MESSAGES = {
  title: (id: string): LocalizedText => ({ en: `Account “${id}”`, zh: `账号“${id}”` }),
  direct: { en: "Direct messages", zh: "私聊" },
  groups: { en: "Groups", zh: "群聊" },
  answeredBy: { en: "Answered by", zh: "由谁回复" },
  noAgent: { en: "No agent: add a binding", zh: "没有 agent，请添加绑定" },
  unlessBound: { en: "unless a binding claims the chat", zh: "单独绑定的聊天除外" },
  allSettings: { en: "All its settings", zh: "全部设置" },
  remove: { en: "Remove account", zh: "删除账号" },
};

export const NEW_ACCOUNT_MESSAGES = {
  title: (channel: string): LocalizedText => ({ en: `Add a ${channel} account`, zh: `添加 ${channel} 账号` }),
  submit: { en: "Add account", zh: "添加" },
  id: { en: "Account name", zh: "账号名称" },
  idHint: {
    en: "Tells it apart from your other bots here, such as work.",
    zh: "用来与这个渠道上的其他机器人区分，如 work。",
  },
  secretHint: { en: "It goes to .env, and the config only refers to it.", zh: "它会写入 .env，配置里只写引用。" },
  allowFrom: { en: "Who may write to it", zh: "谁可以私聊" },
  allowFromHint: {
    en: "Their IDs, separated by commas. If you leave it empty, each newcomer gets a pairing code for you to approve.",
    zh: "填写对方的 ID，用逗号分隔。留空则陌生人首次私聊时会收到配对码，由你批准。",
  },
};
