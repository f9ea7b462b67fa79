import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const AGENTS_HELP: SettingHelpTable = {
  agents: {
    label: { en: "Agents", zh: "Agent" },
    help: { en: "Your agents, and the settings that they share.", zh: "你的各个 agent，以及它们共用的设置。" },
    common: true,
  },
  "agents.list": {
    label: { en: "Agent list", zh: "Agent 列表" },
    help: {
      en: "One item per agent. From 2026.8.1 OpenClaw writes agents.entries instead.",
      zh: "每个 agent 一项。2026.8.1 起 OpenClaw 改写为 agents.entries。",
    },
    common: true,
  },
  "agents.entries": {
    label: { en: "Agents by id", zh: "Agent 列表" },
    help: { en: "One entry per agent, named by its ID.", zh: "每个 agent 一个条目，以 ID 为名。" },
    common: true,
  },
  "agents.ownership": {
    label: { en: "No default agent", zh: "不设默认 agent" },
    help: {
      en: "With “explicit”, every channel and job must name its agent.",
      zh: "设为 explicit 后，每个渠道和任务都必须指明所属的 agent。",
    },
  },
  ...prefixTableKeys(["agents.list.*", "agents.entries.*"], {
    name: {
      label: { en: "Name", zh: "名称" },
      help: {
        en: "How the agent is listed. Its persona comes from SOUL.md, not from here.",
        zh: "agent 在列表中的名称。人格由 SOUL.md 决定，不在这里设置。",
      },
      common: true,
    },
    workspace: {
      label: { en: "Workspace", zh: "工作区" },
      help: {
        en: "The folder with this agent's own SOUL.md, AGENTS.md and memory.",
        zh: "存放这个 agent 自己的 SOUL.md、AGENTS.md 和记忆的目录。",
      },
      meaning: "path",
      common: true,
    },
    agentDir: {
      label: { en: "Agent folder", zh: "agent 目录" },
      help: {
        en: "Holds its logins and sessions. Two agents must not share one.",
        zh: "存放它的登录凭据和会话，不能与其他 agent 共用。",
      },
      meaning: "path",
    },
    identity: {
      label: { en: "Identity", zh: "外在身份" },
      help: {
        en: "The name and face that it shows. These win over IDENTITY.md.",
        zh: "对外展示的名字和形象，优先于 IDENTITY.md。",
      },
      common: true,
    },
    "identity.name": {
      label: { en: "Display name", zh: "显示名称" },
      help: { en: "Also what people can call it by in a group.", zh: "在群里也可以用这个名字叫它。" },
      common: true,
    },
    "identity.emoji": {
      label: { en: "Emoji", zh: "Emoji" },
      help: {
        en: "Its sign, also used to react to a message that it is working on.",
        zh: "它的标志，也用作“已收到”的表情回应。",
      },
      common: true,
    },
    "identity.theme": {
      label: { en: "Theme", zh: "主题" },
      help: {
        en: "A few words on its character, such as “patient lobster”.",
        zh: "用几个词概括它的形象，如“耐心的龙虾”。",
      },
    },
    "identity.avatar": {
      label: { en: "Avatar", zh: "头像" },
      help: { en: "A picture inside the workspace, or a web address.", zh: "工作区内的图片，或一个网址。" },
    },
    tools: {
      label: { en: "Tools", zh: "工具" },
      help: { en: "Tool rules and settings for this agent alone.", zh: "只对这个 agent 生效的工具规则和设置。" },
      common: true,
    },
    runtime: {
      label: { en: "Runtime", zh: "运行方式" },
      help: {
        en: "Whether OpenClaw runs it, or an outside coding agent does.",
        zh: "由 OpenClaw 自己运行，还是交给外部编程 agent。",
      },
    },
    "runtime.type": {
      label: { en: "Run by", zh: "运行者" },
      help: {
        en: "OpenClaw itself (embedded) or an outside program (acp).",
        zh: "embedded 为 OpenClaw 自己，acp 为外部程序。",
      },
    },
    "runtime.acp": {
      label: { en: "Outside agent", zh: "外部 agent" },
      help: { en: "Which program takes this agent's sessions.", zh: "由哪个程序接管这个 agent 的会话。" },
    },
    "runtime.acp.agent": {
      label: { en: "Program", zh: "程序" },
      help: { en: "Its ACP name, such as codex or claude.", zh: "它在 ACP 中的名称，如 codex 或 claude。" },
    },
    "runtime.acp.backend": {
      label: { en: "Bridge", zh: "后端" },
      help: { en: "The plugin that starts the program, usually acpx.", zh: "负责启动该程序的插件，通常是 acpx。" },
    },
    "runtime.acp.mode": {
      label: { en: "Session life", zh: "会话方式" },
      help: {
        en: "Kept between messages (persistent) or closed after one task (oneshot).",
        zh: "persistent 在消息之间保持，oneshot 完成一个任务即关闭。",
      },
    },
  }),
  ...prefixTableKeys(["agents.list.*"], {
    id: {
      label: { en: "ID", zh: "ID" },
      help: {
        en: "Bindings and session keys use it, so changing it leaves old sessions behind.",
        zh: "绑定和会话都依赖它，修改后原有会话不会跟过来。",
      },
      common: true,
    },
    default: {
      label: { en: "Default agent", zh: "默认 agent" },
      help: { en: "Gets every message that no binding claims.", zh: "接收所有没有匹配到绑定的消息。" },
    },
  }),
  bindings: {
    label: { en: "Bindings", zh: "绑定" },
    help: {
      en: "Which agent answers which channel, account or chat. The most specific match wins.",
      zh: "哪个渠道、账号或聊天由哪个 agent 回复。以最具体的绑定为准。",
    },
    common: true,
  },
  ...prefixTableKeys(["bindings.*"], {
    type: {
      label: { en: "Kind", zh: "类型" },
      help: {
        en: "An ordinary route, or a chat tied to an outside coding agent (acp).",
        zh: "route 为普通路由，acp 把聊天固定给外部编程 agent。",
      },
    },
    agentId: {
      label: { en: "Agent", zh: "Agent" },
      help: { en: "The agent that gets the matching messages.", zh: "匹配的消息交给这个 agent。" },
      meaning: "agent",
      common: true,
    },
    match: {
      label: { en: "Matches", zh: "匹配条件" },
      help: { en: "Every condition that is set must hold.", zh: "所填的条件必须全部满足。" },
      common: true,
    },
    "match.channel": {
      label: { en: "Channel", zh: "渠道" },
      help: { en: "The chat platform.", zh: "消息来自哪个平台。" },
      meaning: "channel",
      common: true,
    },
    "match.accountId": {
      label: { en: "Account", zh: "账号" },
      help: {
        en: "When unset, only the default account matches. Use * for all.",
        zh: "未设置时只匹配默认账号，填 * 匹配全部账号。",
      },
      common: true,
      suggestions: ["*", "default"],
    },
    "match.peer": {
      label: { en: "One chat", zh: "指定聊天" },
      help: { en: "Narrows it to one person or group.", zh: "只匹配某个人或某个群。" },
    },
    "match.peer.kind": {
      label: { en: "Kind of chat", zh: "聊天类型" },
      help: {
        en: "“direct” for a person. “group” and “channel” match each other.",
        zh: "私聊选 direct；group 和 channel 可以互相匹配。",
      },
    },
    "match.peer.id": {
      label: { en: "Chat ID", zh: "聊天 ID" },
      help: { en: "The platform's ID of the person or group.", zh: "这个人或群在平台上的 ID。" },
    },
    "match.guildId": {
      label: { en: "Discord server", zh: "Discord 服务器" },
      help: { en: "The ID of the server.", zh: "服务器的 ID。" },
    },
    "match.teamId": {
      label: { en: "Slack team", zh: "Slack 团队" },
      help: { en: "The ID of the team.", zh: "团队的 ID。" },
    },
  }),
};
