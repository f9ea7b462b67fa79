import { formatCount } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { AgentMapNode } from "@/lib/view-models/agent-map";

export const AGENT_DIAGRAM_MESSAGES = {
  title: { en: "Who answers where", zh: "消息由谁回复" },
  channels: { en: "Channels", zh: "渠道" },
  bindings: { en: "Bindings", zh: "绑定" },
  agents: { en: "Agents", zh: "Agent" },
  workspaces: { en: "Workspaces", zh: "工作区" },
  fallback: { en: "default", zh: "默认" },
  shared: { en: "shared", zh: "共用" },
  unreachable: { en: "does not work", zh: "无效" },
  catchAll: { en: "Whatever no binding claims", zh: "未匹配任何绑定的消息" },
  noRoute: { en: "No channel leads here", zh: "没有渠道路由到它" },
  noAgent: { en: "No agent answers", zh: "没有 agent 回复" },
  moreRoutes: (count: number): LocalizedText => ({ en: `${count} more`, zh: `另有 ${count} 条` }),
  moreAgents: (count: number): LocalizedText => ({
    en: `${formatCount(count, "more agent")}:`,
    zh: `另有 ${count} 个 agent：`,
  }),
};

export const SPAWN_MESSAGES = {
  title: { en: "Sub-agents", zh: "子 agent" },
  mayStart: { en: "may start", zh: "可以派发给" },
  depth: (depth: number): LocalizedText =>
    depth > 1
      ? {
          en: `up to ${depth} levels deep, so a sub-agent can start its own`,
          zh: `最多 ${depth} 层，子 agent 还能继续往下派发`,
        }
      : { en: "one level: a sub-agent cannot start another", zh: "只有 1 层，子 agent 不能再往下派发" },
  allowedTargets(spawns: AgentMapNode["spawnTargets"]): LocalizedText {
    if (!spawns) return { en: "cannot start any", zh: "不能派发" };
    if (spawns === "any") return { en: "any agent", zh: "任意 agent" };
    return spawns.length > 0
      ? { en: "or own copies", zh: "或自己的分身" }
      : { en: "own copies only", zh: "仅限自己的分身" };
  },
};

export const AGENTS_PAGE_MESSAGES = {
  title: { en: "Agents", zh: "多 Agent 架构" },
  all: { en: "All agents", zh: "全部 agent" },
  lead: {
    en: "Each agent has a workspace, a persona and a memory of its own. Bindings decide which one a message reaches.",
    zh: "每个 agent 都有独立的工作区、人格和记忆，消息交给谁由绑定（bindings）决定。",
  },
  subagents: {
    en: "An agent hands a task to a sub-agent with the sessions_spawn tool, and the result comes back to its chat.",
    zh: "agent 通过 sessions_spawn 工具把任务派给子 agent，完成后结果会自动回到原来的聊天。",
  },
  defaultDepthNotice: (depth: number): LocalizedText => ({
    en: `It is often said that orchestration needs maxSpawnDepth: 2. This version allows ${depth} levels by default, so 2 lowers the limit.`,
    zh: `常见说法是编排者模式需要 maxSpawnDepth: 2。此版本默认就允许 ${depth} 层，写成 2 反而是收紧。`,
  }),
};

export const AGENT_DETAIL_MESSAGES = {
  settings: { en: "Settings", zh: "设置" },
  settingsHint: { en: "What is left empty is inherited from the shared settings.", zh: "留空的项沿用共用设置。" },
  implicitHint: {
    en: "This is the only agent and has no entry of its own, so these are the shared settings.",
    zh: "它是唯一的 agent，没有单独的条目，因此这里编辑的就是共用设置。",
  },
  allSettings: { en: "All its settings", zh: "全部设置" },
  persona: { en: "Persona files", zh: "人格文件" },
  skills: { en: "Skills", zh: "技能" },
  heartbeat: { en: "Heartbeat", zh: "心跳" },
  policy: { en: "Tool policy", zh: "工具策略" },
  policyHint: {
    en: "Deny always wins, and an agent's lists cannot bring back what the global ones removed.",
    zh: "deny 永远优先；被全局名单去掉的工具，agent 自己的名单加不回来。",
  },
  missing: (id: string): LocalizedText => ({ en: `There is no agent "${id}".`, zh: `没有名为“${id}”的 agent。` }),
  removed: {
    en: "This agent will be removed when you save. Its workspace stays.",
    zh: "保存后这个 agent 会被移除，它的工作区会保留。",
  },
};

export const AGENT_TABLE_MESSAGES = {
  title: { en: "Side by side", zh: "配置对照" },
  columns: [
    { en: "Agent", zh: "Agent" },
    { en: "Model", zh: "模型" },
    { en: "Fallbacks", zh: "Fallback 链" },
    { en: "Tools", zh: "工具" },
    { en: "Skills", zh: "技能" },
    { en: "Heartbeat", zh: "心跳" },
  ],
  overridden: { en: "its own", zh: "单独设置" },
  inherited: { en: "inherited", zh: "继承" },
  none: { en: "none", zh: "无" },
};

export const ROUTING_MESSAGES = {
  title: { en: "Routing", zh: "消息路由" },
  lead: {
    en: "The most specific binding that matches a message wins. Between equals, the earlier one does.",
    zh: "一条消息匹配多条绑定时，以最具体的那条为准；不相上下时，以排在前面的为准。",
  },
  none: { en: "There are no bindings yet.", zh: "还没有任何绑定。" },
  defaultAgent: { en: "the default agent", zh: "默认 agent" },
  acp: { en: "ACP session, not a route", zh: "ACP 会话，不参与路由" },
  neverMatches: { en: "Does not work.", zh: "这条绑定无效。" },
  mayNotMatch: { en: "May never match.", zh: "可能永远匹配不到。" },
  remove: (bindingNumber: number): LocalizedText => ({
    en: `Remove binding ${bindingNumber}`,
    zh: `删除第 ${bindingNumber} 条绑定`,
  }),
  changeTo: (value: string): LocalizedText => ({ en: `Use "${value}"`, zh: `改为“${value}”` }),
  moveBefore: (bindingNumber: number): LocalizedText => ({
    en: `Move before binding ${bindingNumber}`,
    zh: `移到第 ${bindingNumber} 条之前`,
  }),
  moreBindings: (count: number): LocalizedText => ({
    en: `${formatCount(count, "more binding")}`,
    zh: `其余 ${count} 条绑定`,
  }),
  unmatched: (accounts: string, agentId?: string): LocalizedText =>
    agentId
      ? { en: `Other messages on ${accounts} go to ${agentId}.`, zh: `${accounts} 上的其余消息交给 ${agentId}。` }
      : {
          en: `Other messages on ${accounts} get no answer, since there is no default agent. Add a binding for the whole channel.`,
          zh: `没有默认 agent，${accounts} 上的其余消息不会有人回复。请为整个渠道添加一条绑定。`,
        },
};

export const SIMULATOR_MESSAGES = {
  title: { en: "Try a message", zh: "模拟一条消息" },
  hint: {
    en: "Nothing is sent, and unsaved changes count. Pairing, mentions and a group's individual senders are not simulated.",
    zh: "不会真的发送，未保存的改动也会算在内。不模拟配对、@ 提及和群里的具体发送者。",
  },
  run: { en: "Who answers?", zh: "看看谁回复" },
  parent: { en: "A thread's parent ID", zh: "话题所属聊天的 ID" },
  order: { en: "The order in which rules are tried", zh: "规则的匹配顺序" },
  session: { en: "Session", zh: "会话" },
  noMatch: { en: "no match", zh: "未匹配" },
  answers: (bindingNumber?: number): LocalizedText =>
    bindingNumber
      ? { en: `answers, by binding ${bindingNumber}`, zh: `回复，依据第 ${bindingNumber} 条绑定` }
      : { en: "answers, as the default agent", zh: "作为默认 agent 回复" },
  outranked: (bindingNumber: number): LocalizedText => ({
    en: `binding ${bindingNumber} is outranked`,
    zh: `第 ${bindingNumber} 条也匹配，但优先级更低`,
  }),
  noAgent: {
    en: "No agent answers: no binding matches, and there is no default agent.",
    zh: "没有 agent 回复：没有匹配的绑定，也没有默认 agent。",
  },
  rejections: {
    disabled: {
      en: "No agent answers: this chat is disabled by",
      zh: "没有 agent 回复：这个聊天已被停用，见",
    },
    groupNotListed: {
      en: "No agent answers: this group is not listed in",
      zh: "没有 agent 回复：这个群不在名单里，见",
    },
    noSenders: {
      en: "No agent answers: no sender is allowed in this group by",
      zh: "没有 agent 回复：这个群里没有任何发送者被放行，见",
    },
    senderNotListed: {
      en: "No agent answers: this sender is not listed in",
      zh: "没有 agent 回复：这个发送者不在名单里，见",
    },
    undetermined: {
      en: "Whether the channel admits this group is unknown. That depends on",
      zh: "无法确定渠道是否放行这个群，这取决于",
    },
  },
  onceAdmitted: (agentId: string): LocalizedText => ({
    en: `If admitted, the message goes to ${agentId}.`,
    zh: `如果放行，消息会交给 ${agentId}。`,
  }),
  sharedSession: {
    en: "Everyone who writes to this agent directly shares this one conversation. To give each their own, set",
    zh: "所有私聊这个 agent 的人共用这一个会话。想让每个人各聊各的，请设置",
  },
};

export const EFFECTIVE_TOOLS_MESSAGES = {
  title: { en: "Effective tools", zh: "实际可用的工具" },
  hint: { en: "Each stage can only take tools away.", zh: "工具要依次通过每一关，后面的关卡只能减、不能加。" },
  scenario: { en: "Situation", zh: "场景" },
  scenarios: {
    main: { en: "With its owner", zh: "与所有者私聊" },
    group: { en: "Others, in a group", zh: "群里的其他人" },
    subagent: { en: "As a sub-agent", zh: "作为子 agent" },
    deepest: { en: "As the deepest sub-agent", zh: "最底层的子 agent" },
  },
  states: {
    allowed: { en: "Allowed", zh: "可用" },
    conditional: { en: "Conditional", zh: "有条件可用" },
    blocked: { en: "Blocked", zh: "不可用" },
  },
  builtIn: { en: "built in", zh: "个内置工具" },
  pass: { en: "pass", zh: "个通过" },
  toolSearch: {
    en: "Tool Search is on, so the model is handed a few of these and looks up the rest.",
    zh: "工具搜索（Tool Search）已开启：模型只会直接拿到其中几个，其余的需要时再搜索。",
  },
  limits: {
    en: "Rules for one group or one sender can take more away. Tools from other plugins and MCP servers are not shown.",
    zh: "针对某个群或某个发送者的规则还可能进一步收紧。其他插件和 MCP 服务器提供的工具不在此列。",
  },
};
