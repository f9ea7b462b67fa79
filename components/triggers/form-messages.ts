export const CRON_JOB_FORM_MESSAGES = {
  add: { en: "New job", zh: "新建任务" },
  edit: { en: "Edit", zh: "编辑" },
  editTitle: { en: "Edit the job", zh: "编辑任务" },
  submit: { en: "Add to draft", zh: "加入草稿" },
  name: { en: "Name", zh: "名称" },
  agent: { en: "Agent", zh: "Agent" },
  defaultAgent: { en: "The default agent", zh: "默认 agent" },
  kind: { en: "Runs", zh: "运行方式" },
  expr: { en: "Cron expression", zh: "Cron 表达式" },
  exprHint: { en: "minute hour day month weekday", zh: "依次为：分 时 日 月 星期" },
  every: { en: "Interval", zh: "间隔" },
  at: { en: "Time", zh: "时间" },
  tz: { en: "Time zone", zh: "时区" },
  gatewayZone: { en: "The gateway's own", zh: "跟随网关所在时区" },
  next: { en: "Next:", zh: "接下来：" },
  session: { en: "Session", zh: "会话" },
  sessionName: { en: "Session name", zh: "会话名称" },
  message: { en: "Message", zh: "消息" },
  delivery: { en: "The reply", zh: "回复的去向" },
  channel: { en: "Channel", zh: "渠道" },
  to: { en: "Recipient", zh: "接收者" },
  lastUsed: { en: "The last one used", zh: "沿用最近一次" },
};

export const SCHEDULE_KIND_LABELS = {
  cron: { en: "By the calendar", zh: "按日历" },
  every: { en: "At an interval", zh: "按间隔" },
  at: { en: "Once", zh: "仅一次" },
};

export const SESSION_TARGET_LABELS = {
  isolated: { en: "A fresh session each time", zh: "每次独立会话" },
  main: { en: "The main session", zh: "主会话" },
  session: { en: "A named session that lasts", zh: "固定的具名会话" },
  current: { en: "The session that made it", zh: "创建它的会话" },
};

export const SESSION_TARGET_HINT = {
  en: 'There is no "last" session, though it is often stated so. To carry on from run to run, name one.',
  zh: "常见资料里的 last 会话其实不存在；要延续上次的上下文，请用具名会话。",
};

export const DELIVERY_MODE_LABELS = {
  announce: { en: "Goes to a chat", zh: "发到聊天" },
  none: { en: "Is not sent", zh: "不发送" },
  webhook: { en: "Goes to its webhook", zh: "发到已设置的 webhook" },
};

export const HEARTBEAT_SCRATCH_MESSAGES = {
  label: { en: "Heartbeat instructions", zh: "心跳指令" },
  submit: CRON_JOB_FORM_MESSAGES.submit,
};
