import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const TOOLS_HELP: SettingHelpTable = {
  tools: {
    label: { en: "Tools", zh: "工具" },
    help: {
      en: "What agents may do, and how each built-in tool behaves.",
      zh: "agent 可以做什么，以及各个内置工具如何工作。",
    },
    common: true,
  },
  ...prefixTableKeys(["tools"], {
    profile: {
      label: { en: "Tool profile", zh: "工具权限级别" },
      help: {
        en: "The starting set: minimal (status only), messaging, coding (files, commands, web) or full.",
        zh: "工具的起始集合：minimal 仅能查看状态，messaging 用于收发消息，coding 含文件、命令和网络，full 为全部。",
      },
      common: true,
    },
    allow: {
      label: { en: "Allow only", zh: "仅允许" },
      help: {
        en: "Narrows the profile to these tools; it never adds one. It cannot be combined with alsoAllow.",
        zh: "把权限级别收窄到这些工具，不会新增工具。不能与 alsoAllow 并用。",
      },
      meaning: "tool",
    },
    alsoAllow: {
      label: { en: "Also allow", zh: "额外允许" },
      help: { en: "Adds tools to the profile.", zh: "在权限级别之外再增加工具。" },
      meaning: "tool",
      common: true,
    },
    deny: {
      label: { en: "Deny", zh: "禁止" },
      help: {
        en: "Removed whatever else allows them. Wildcards and group: names work.",
        zh: "无论别处是否允许都会移除。支持通配符和 group: 分组名。",
      },
      meaning: "tool",
      common: true,
    },
    byProvider: {
      label: { en: "Rules per model provider", zh: "按模型供应商限制" },
      help: { en: "Narrows the tools further for one provider or model.", zh: "针对某个供应商或模型进一步收窄工具。" },
    },
    toolsBySender: {
      label: { en: "Rules per sender", zh: "按发送者限制" },
      help: { en: "Narrows the tools further for particular people.", zh: "针对特定的人进一步收窄工具。" },
    },
    updatePlan: {
      label: { en: "Plan and progress card", zh: "计划与进度卡片" },
      help: {
        en: "Gives the agent progress_card, where it keeps its plan during long work. Policies may still call it update_plan.",
        zh: "为 agent 提供 progress_card，用来记录多步骤工作的计划和进度。工具策略中写 update_plan 同样有效。",
      },
      common: true,
    },
    toolSearch: {
      label: { en: "Tool search", zh: "工具搜索" },
      help: {
        en: "Sends the model a few tools and lets it look up the rest, which saves tokens.",
        zh: "只把少数工具发给模型，其余按需查找，以节省 token。",
      },
    },
    agentToAgent: {
      label: { en: "Messages between agents", zh: "agent 之间的消息" },
      help: { en: "Whether one agent may reach another's sessions.", zh: "一个 agent 能否访问另一个 agent 的会话。" },
    },
    "agentToAgent.enabled": {
      label: { en: "Let agents talk to each other", zh: "允许 agent 互相通信" },
      help: {
        en: "When off, an agent cannot send to another agent's sessions.",
        zh: "关闭后，agent 不能向其他 agent 的会话发送消息。",
      },
    },
    "agentToAgent.allow": {
      label: { en: "Agents that take part", zh: "参与的 agent" },
      help: { en: "Both the sender and the receiver must be listed.", zh: "发送方和接收方都必须在列表中。" },
      meaning: "agent",
    },
    elevated: {
      label: { en: "Commands outside the sandbox", zh: "在沙箱外执行命令" },
      help: {
        en: "Lets trusted people have a sandboxed agent run commands on the host.",
        zh: "允许可信的人让沙箱中的 agent 直接在主机上执行命令。",
      },
    },
    "elevated.enabled": {
      label: { en: "Allow elevated commands", zh: "允许提权执行" },
      help: { en: "The sender must also be on the list of their channel.", zh: "发送者还必须在所属渠道的名单中。" },
    },
    "elevated.allowFrom": {
      label: { en: "Who may elevate", zh: "谁可以提权" },
      help: { en: "Sender IDs, listed per channel.", zh: "按渠道列出发送者 ID。" },
    },
    fs: {
      label: { en: "File tools", zh: "文件工具" },
      help: { en: "Limits for read, write and edit.", zh: "对 read、write 和 edit 的限制。" },
    },
    "fs.workspaceOnly": {
      label: { en: "Stay inside the workspace", zh: "仅限工作区" },
      help: {
        en: "File tools refuse other paths. Shell commands are not affected.",
        zh: "文件工具拒绝访问工作区以外的路径，shell 命令不受此限。",
      },
    },
    sandbox: {
      label: { en: "In the sandbox", zh: "沙箱内" },
      help: { en: "Limits that apply only to sandboxed sessions.", zh: "只对沙箱会话生效的限制。" },
    },
    subagents: {
      label: { en: "For sub-agents", zh: "子 agent" },
      help: { en: "Limits that apply only to sub-agents.", zh: "只对子 agent 生效的限制。" },
    },
    sessions: {
      label: { en: "Session tools", zh: "会话工具" },
      help: {
        en: "How far the tools that list and read sessions can see.",
        zh: "列出和读取会话的工具能看到多大范围。",
      },
    },
    "sessions.visibility": {
      label: { en: "Visible sessions", zh: "可见的会话" },
      help: {
        en: "Its own (self), those it started too (tree), all of this agent's (agent), or everyone's (all).",
        zh: "self 仅当前会话，tree 含它派生的会话，agent 为本 agent 的全部会话，all 为所有会话。",
      },
    },
    message: {
      label: { en: "Message tool", zh: "消息工具" },
      help: {
        en: "Whether the agent may write to chats other than the current one.",
        zh: "agent 能否向当前聊天以外的地方发消息。",
      },
    },
    links: {
      label: { en: "Link understanding", zh: "链接理解" },
      help: { en: "Commands that summarise links in incoming messages.", zh: "用命令概括收到的消息中的链接。" },
    },
  }),
  ...prefixTableKeys(["tools.sandbox.tools", "tools.subagents.tools"], {
    "": {
      label: { en: "Tool rules", zh: "工具规则" },
      help: { en: "Applied after all the other tool rules.", zh: "在其他所有工具规则之后生效。" },
    },
    allow: {
      label: { en: "Allow only", zh: "仅允许" },
      help: { en: "Every other tool is removed here.", zh: "其余工具在这里一律移除。" },
      meaning: "tool",
    },
    alsoAllow: {
      label: { en: "Also allow", zh: "额外允许" },
      help: { en: "Added to what is allowed here by default.", zh: "在这里默认允许的工具之外再增加。" },
      meaning: "tool",
    },
    deny: {
      label: { en: "Deny", zh: "禁止" },
      help: { en: "Removed here, whatever else allows them.", zh: "无论别处是否允许，在这里都会移除。" },
      meaning: "tool",
    },
  }),
};
