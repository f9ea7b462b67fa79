import { formatCount } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const ADD_AGENT_MESSAGES = {
  title: { en: "Add an agent", zh: "添加 agent" },
  submit: { en: "Add", zh: "添加" },
  idHint: {
    en: "Lower-case letters, digits, - and _. Bindings and sessions refer to it.",
    zh: "只能用小写字母、数字、- 和 _。绑定和会话都靠它来识别这个 agent。",
  },
  name: { en: "Name", zh: "名称" },
  workspace: { en: "Workspace", zh: "工作区" },
  workspaceHint: {
    en: "It gets a starter AGENTS.md, SOUL.md, IDENTITY.md and USER.md. Files that are there already are kept.",
    zh: "会生成 AGENTS.md、SOUL.md、IDENTITY.md 和 USER.md 的初始版本，已有的文件不会被覆盖。",
  },
  model: { en: "Model", zh: "模型" },
  sharedModel: { en: "The same as the other agents", zh: "与其他 agent 相同" },
  othersUnchanged: {
    en: "The other agents keep their workspaces and messages. To send messages to this one, add a binding.",
    zh: "现有 agent 的工作区和消息都不受影响。想让新 agent 收到消息，再添加一条绑定即可。",
  },
};

export const REMOVE_AGENT_MESSAGES = {
  open: { en: "Remove agent", zh: "移除 agent" },
  title: (id: string): LocalizedText => ({ en: `Remove ${id}`, zh: `移除 ${id}` }),
  submit: { en: "Remove", zh: "移除" },
  successor: { en: "Who takes over", zh: "由谁接手" },
  successorHint: {
    en: "It gets any duty that this agent had, such as being the default, the heartbeat or a webhook.",
    zh: "这个 agent 原有的职责（默认 agent、心跳、webhook 等）都会转给它。",
  },
  bindings: (count: number): LocalizedText => ({
    en: `Its ${formatCount(count, "binding")}`,
    zh: `它的 ${count} 条绑定`,
  }),
  deleteBindings: { en: "Delete, so that the next rule applies", zh: "删除，让消息按其余规则路由" },
  keepBindings: { en: "Give to the agent that takes over", zh: "转给接手的 agent" },
  filesPreserved: (workspace: string): LocalizedText => ({
    en: `No file is deleted: ${workspace}, its sessions and its scheduled jobs stay. Check those jobs under Triggers.`,
    zh: `不会删除任何文件：${workspace}、会话记录和定时任务都会保留。定时任务请到“行为触发层”另行处理。`,
  }),
};

export const BINDING_FORM_MESSAGES = {
  add: { en: "Add a binding", zh: "添加绑定" },
  edit: (bindingNumber: number): LocalizedText => ({
    en: `Edit binding ${bindingNumber}`,
    zh: `编辑第 ${bindingNumber} 条绑定`,
  }),
  submit: ADD_AGENT_MESSAGES.submit,
  apply: { en: "Apply", zh: "确定" },
  agent: { en: "Answered by", zh: "由谁回复" },
};

export const BINDING_MATCH_MESSAGES = {
  channel: { en: "Channel", zh: "渠道" },
  account: { en: "Account", zh: "账号" },
  accountHint: {
    en: '* is every account. Empty matches only the account "default".',
    zh: "* 表示所有账号；留空只匹配 default。",
  },
  chat: { en: "Kind of chat", zh: "聊天类型" },
  anyChat: { en: "Any", zh: "不限" },
  senderId: { en: "Sender ID", zh: "发送者 ID" },
  groupId: { en: "Group ID", zh: "群 ID" },
  more: { en: "Discord and Slack", zh: "Discord 和 Slack" },
  guildId: { en: "Discord server ID", zh: "Discord 服务器 ID" },
  roles: { en: "Discord role IDs", zh: "Discord 身份组 ID" },
  rolesHint: { en: "Separated by commas", zh: "多个用逗号分隔" },
  teamId: { en: "Slack team ID", zh: "Slack 团队 ID" },
};
