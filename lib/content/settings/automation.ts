import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const AUTOMATION_HELP: SettingHelpTable = {
  ...prefixTableKeys(["hooks"], {
    "": {
      label: { en: "Hooks", zh: "钩子（hooks）" },
      help: {
        en: "Things that happen on an event: OpenClaw's own, or a call from outside.",
        zh: "由事件触发的动作：OpenClaw 内部的事件，或来自外部的调用。",
      },
      common: true,
    },
    internal: {
      label: { en: "Internal hooks", zh: "内部钩子" },
      help: { en: "Small handlers for events such as startup or /new.", zh: "处理启动、/new 等事件的小程序。" },
      common: true,
    },
    "internal.enabled": {
      label: { en: "Run internal hooks", zh: "启用内部钩子" },
      help: { en: "BOOT.md, among others, runs through them.", zh: "BOOT.md 等功能依靠它们运行。" },
      common: true,
    },
    "internal.entries": {
      label: { en: "Hooks by name", zh: "各个钩子" },
      help: { en: "Such as boot-md or session-memory.", zh: "如 boot-md、session-memory。" },
      common: true,
    },
    "internal.entries.*.enabled": {
      label: { en: "Run this hook", zh: "启用此钩子" },
      help: { en: "It has no effect while internal hooks are off.", zh: "内部钩子的总开关关闭时，此项不起作用。" },
      common: true,
    },
    enabled: {
      label: { en: "Accept webhooks", zh: "接收 webhook" },
      help: {
        en: "Lets other services wake an agent over HTTP. Internal hooks have their own switch.",
        zh: "允许其他服务通过 HTTP 唤醒 agent。内部钩子另有开关。",
      },
    },
    token: {
      label: { en: "Webhook token", zh: "Webhook 令牌" },
      help: {
        en: "Callers must send it. Do not reuse the gateway's token.",
        zh: "调用方必须携带。不要与网关令牌相同。",
      },
    },
    path: {
      label: { en: "Webhook path", zh: "Webhook 路径" },
      help: { en: "The start of every webhook address.", zh: "所有 webhook 地址的前缀。" },
    },
    allowedAgentIds: {
      label: { en: "Agents that may be woken", zh: "可唤醒的 agent" },
      help: { en: "When unset, any agent.", zh: "未设置时不限。" },
      meaning: "agent",
    },
    allowedSessionKeyPrefixes: {
      label: { en: "Sessions that may be used", zh: "可使用的会话前缀" },
      help: {
        en: "A caller's session key must start with one of these, such as hook:.",
        zh: "调用方指定的会话键必须以其中之一开头，如 hook:。",
      },
    },
    mappings: {
      label: { en: "Webhook routes", zh: "Webhook 路由" },
      help: {
        en: "Turn a service's request into a message for an agent.",
        zh: "把外部服务的请求转成给 agent 的消息。",
      },
    },
  }),
  ...prefixTableKeys(["hooks.mappings.*"], {
    name: {
      label: { en: "Name", zh: "名称" },
      help: { en: "Shown with the runs that it starts.", zh: "显示在它触发的运行记录中。" },
    },
    match: {
      label: { en: "Matches", zh: "匹配条件" },
      help: { en: "Which requests this route takes.", zh: "这条路由处理哪些请求。" },
    },
    "match.path": {
      label: { en: "Path", zh: "路径" },
      help: { en: "The part of the address after the webhook path.", zh: "地址中 webhook 路径之后的部分。" },
    },
    action: {
      label: { en: "Action", zh: "动作" },
      help: {
        en: "Nudge the main session (wake), or run a turn of its own (agent).",
        zh: "wake 提醒主会话，agent 单独运行一轮。",
      },
    },
    agentId: {
      label: { en: "Agent", zh: "Agent" },
      help: { en: "The agent that handles the request.", zh: "由哪个 agent 处理。" },
      meaning: "agent",
    },
    sessionKey: {
      label: { en: "Session", zh: "会话键" },
      help: { en: "Requests with the same key share a history.", zh: "会话键相同的请求共用历史。" },
    },
    messageTemplate: {
      label: { en: "Message", zh: "消息模板" },
      help: { en: "Fields of the request go in double braces.", zh: "用双花括号引用请求中的字段。" },
      meaning: "multiline",
    },
    wakeMode: {
      label: { en: "When", zh: "唤醒时机" },
      help: { en: "At once, or at the next heartbeat.", zh: "立即，或等到下一次心跳。" },
    },
    deliver: {
      label: { en: "Send the answer to a chat", zh: "把回答发到聊天" },
      help: { en: "When off, the run stays silent.", zh: "关闭后，运行结果不会发出。" },
    },
  }),
  ...prefixTableKeys(["cron"], {
    "": {
      label: { en: "Scheduled jobs", zh: "定时任务" },
      help: {
        en: "How jobs are run. The jobs themselves are not in this file.",
        zh: "定时任务的运行方式。任务本身不在本文件中。",
      },
    },
    enabled: {
      label: { en: "Run scheduled jobs", zh: "运行定时任务" },
      help: { en: "When off, the jobs stay and none runs.", zh: "关闭后任务仍保留，但都不运行。" },
      common: true,
    },
    maxConcurrentRuns: {
      label: { en: "Jobs at once", zh: "并发任务数" },
      help: { en: "Any more wait their turn.", zh: "超出的排队等待。" },
    },
    sessionRetention: {
      label: { en: "Keep job sessions for", zh: "任务会话保留时间" },
      help: { en: "Set it to false to keep them for ever.", zh: "设为 false 则一直保留。" },
      meaning: "duration",
    },
    retry: {
      label: { en: "Retries", zh: "重试" },
      help: { en: "For passing faults such as rate limits.", zh: "用于限流等暂时性故障。" },
    },
    "retry.maxAttempts": {
      label: { en: "Retries", zh: "重试次数" },
      help: { en: "After these the job counts as failed.", zh: "用完后任务记为失败。" },
    },
    "retry.backoffMs": {
      label: { en: "Waits between retries", zh: "重试间隔" },
      help: { en: "One wait per retry, in order.", zh: "按顺序对应每一次重试。" },
      unit: "ms",
    },
    failureAlert: {
      label: { en: "Failure alerts", zh: "失败提醒" },
      help: { en: "A message when a job keeps failing.", zh: "任务连续失败时发出消息。" },
    },
    "failureAlert.enabled": {
      label: { en: "Alert on failures", zh: "失败时提醒" },
      help: { en: "A job can override it.", zh: "单个任务可以另行设置。" },
    },
  }),
  ...prefixTableKeys(["approvals"], {
    "": {
      label: { en: "Forwarding approvals", zh: "审批转发" },
      help: { en: "Sends requests for approval to a chat.", zh: "把审批请求发到聊天中。" },
    },
    exec: {
      label: { en: "Commands", zh: "命令审批" },
      help: { en: "Requests to run a command.", zh: "执行命令的审批请求。" },
    },
    "exec.enabled": {
      label: { en: "Forward them", zh: "转发审批请求" },
      help: { en: "You can then answer with /approve.", zh: "之后可以用 /approve 答复。" },
    },
    "exec.mode": {
      label: { en: "Send to", zh: "发往" },
      help: {
        en: "The chat that it came from, the chats listed below, or both.",
        zh: "发起请求的聊天、下面列出的聊天，或两者都发。",
      },
    },
    "exec.agentFilter": {
      label: { en: "Only for these agents", zh: "仅限这些 agent" },
      help: { en: "When unset, for all.", zh: "未设置时适用于全部。" },
      meaning: "agent",
    },
    "exec.targets": {
      label: { en: "Chats", zh: "接收的聊天" },
      help: { en: "Where requests are sent.", zh: "审批请求发到这些地方。" },
    },
    "exec.targets.*.channel": {
      label: { en: "Channel", zh: "渠道" },
      help: { en: "The chat platform.", zh: "所在的消息平台。" },
      meaning: "channel",
    },
    "exec.targets.*.to": {
      label: { en: "Recipient", zh: "接收者" },
      help: { en: "The ID of the person or chat.", zh: "某个人或聊天的 ID。" },
    },
  }),
};
