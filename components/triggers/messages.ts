import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { BootstrapState } from "@/lib/resolve/triggers/boot";

export const TRIGGER_TAB_LABELS = {
  jobs: { en: "Scheduled jobs", zh: "定时任务" },
  heartbeat: { en: "Heartbeat", zh: "心跳" },
  startup: { en: "Start-up", zh: "启动" },
};

export const OPENCLAW_LOADING_MESSAGE = { en: "Reading from OpenClaw…", zh: "正在从 OpenClaw 读取…" };

export const EDIT_ROUTE_MESSAGES = {
  file: {
    en: "Edits go into the jobs file, which the gateway reads when it starts.",
    zh: "改动会写入任务文件，网关启动时读取。",
  },
  gateway: {
    en: "The gateway is running, so edits are sent to it when you save.",
    zh: "网关正在运行，保存时改动会交给它执行。",
  },
  stopped: {
    en: "The gateway is stopped, and only it may write its database. To edit, start it and reload this page:",
    zh: "网关没有运行，而它的数据库只能由它自己写入。要编辑，请先启动网关再刷新本页：",
  },
  remote: {
    en: "Edit them on the gateway's machine, or with `openclaw cron`.",
    zh: "请到网关所在的机器上修改，或使用 `openclaw cron`。",
  },
  unknown: {
    en: "A gateway may be using this state directory and would overwrite an edit, but that could not be confirmed. Edit with `openclaw cron`, or stop whatever uses the gateway's port and reload this page.",
    zh: "可能有网关正在使用这个状态目录并会覆盖改动，但无法确认。请用 `openclaw cron` 修改，或停止占用网关端口的程序后刷新本页。",
  },
  "no-program": {
    en: "Only the running gateway may change this, and it is called through the installed OpenClaw. That is not on PATH, or another version is chosen above.",
    zh: "这些内容只能由运行中的网关修改，而调用网关需要已安装的 OpenClaw。它不在 PATH 中，或者你在上方选了别的版本。",
  },
};

export const CRON_JOB_MESSAGES = {
  week: { en: "The coming week", zh: "未来一周" },
  none: { en: "No scheduled jobs yet.", zh: "还没有定时任务。" },
  practice: {
    en: "This practice copy keeps jobs in cron/jobs.json. From 2026.6.1 a real one keeps them in its database.",
    zh: "练习副本把任务放在 cron/jobs.json；从 2026.6.1 起，真实环境中的任务改存在数据库里。",
  },
  legacyFile: {
    en: "This version no longer reads cron/jobs.json. openclaw doctor --fix imports the jobs that are still in it.",
    zh: "此版本不再读取 cron/jobs.json；运行 openclaw doctor --fix 可以导入其中剩下的任务。",
  },
  schedulerOff: {
    en: "The scheduler is off (cron.enabled or OPENCLAW_SKIP_CRON), so no job runs.",
    zh: "调度器已关闭（cron.enabled 或 OPENCLAW_SKIP_CRON），所有任务都不会运行。",
  },
  settings: { en: "Scheduler settings", zh: "调度器设置" },
  paused: { en: "Paused", zh: "已暂停" },
  pause: { en: "Pause", zh: "暂停" },
  resume: { en: "Resume", zh: "恢复" },
  remove: { en: "Delete", zh: "删除" },
  managed: { en: "Kept by OpenClaw", zh: "由 OpenClaw 维护" },
  next: { en: "Next run", zh: "下次运行" },
  last: { en: "Last run", zh: "上次运行" },
  session: { en: "Session", zh: "会话" },
  zone: { en: "Time zone", zh: "时区" },
  gatewayZone: (zone: string): LocalizedText => ({
    en: `The gateway's (${zone} here)`,
    zh: `跟随网关（本机为 ${zone}）`,
  }),
  payload: (kind: string): LocalizedText => ({
    en: `A job of the kind "${kind}", which has no message.`,
    zh: `这是 ${kind} 类型的任务，没有消息。`,
  }),
};

export const PENDING_CHANGE_LABELS = {
  added: { en: "To be added", zh: "待新建" },
  changed: { en: "To be changed", zh: "待修改" },
  removed: { en: "To be deleted", zh: "待删除" },
};

export const HEARTBEAT_MESSAGES = {
  agents: { en: "Who gets one", zh: "哪些 agent 有心跳" },
  agentsHint: {
    en: "A heartbeat wakes an agent on a timer, and each beat is a paid model call.",
    zh: "心跳会定时唤醒 agent，每次都要调用模型，会产生费用。",
  },
  none: { en: "None", zh: "无心跳" },
  allDay: { en: "All day", zh: "全天" },
  addOverride: { en: "Give it settings of its own", zh: "单独配置" },
  settings: (id: string): LocalizedText => ({ en: `Settings of ${id}`, zh: `${id} 的设置` }),
  shared: { en: "Shared settings", zh: "共用设置" },
  more: { en: "All settings", zh: "全部设置" },
  instructions: { en: "Instructions", zh: "心跳指令" },
  inScratch: {
    en: "This version keeps them in the gateway's database. It ignores HEARTBEAT.md, though that is often stated otherwise.",
    zh: "此版本把指令存在网关的数据库里，不读取 HEARTBEAT.md（常见资料仍是旧说法）。",
  },
  noTask: {
    en: "These instructions hold no task, so OpenClaw skips every beat.",
    zh: "指令里没有任何任务，OpenClaw 会跳过每一次心跳。",
  },
  noInstructions: {
    en: "With no instructions the heartbeat still runs, and the model decides what to do.",
    zh: "没有指令时心跳照常运行，由模型自己决定做什么。",
  },
  contract: { en: "The reply contract", zh: "回复契约" },
  quiet: { en: "Nothing to report", zh: "没事" },
  dropped: { en: "The reply is dropped.", zh: "回复会被丢弃，不打扰你。" },
  legacyToken: (token: string): LocalizedText => ({
    en: `${token}, which is often stated, still works.`,
    zh: `常见资料里的 ${token} 也仍然有效。`,
  }),
  practice: {
    en: "A practice copy has no gateway. Choose an older version above to try HEARTBEAT.md.",
    zh: "练习副本没有网关。可以在上方选一个旧版本，试试 HEARTBEAT.md。",
  },
  alert: { en: "Something needs you", zh: "有事" },
  anyText: { en: "Any other text", zh: "其他任何内容" },
};

export function describeHeartbeatTarget(target: string): LocalizedText {
  if (target === "none") return { en: "Sent to nobody", zh: "不发给任何人" };
  if (target === "last") return { en: "Sent to the latest chat", zh: "发到最近的聊天" };
  if (target === "owner") return { en: "Sent to the owner's direct chat", zh: "发到所有者的私聊" };
  return { en: `Sent on ${target}`, zh: `通过 ${target} 发送` };
}

export const STARTUP_MESSAGES = {
  willRun: { en: "Will run", zh: "会执行" },
  willNotRun: { en: "Will not run", zh: "不会执行" },
  hook: { en: "Run BOOT.md when the gateway starts", zh: "网关启动时执行 BOOT.md" },
  hookHint: {
    en: "Sets the boot-md hook for all agents, and switches no other hook off.",
    zh: "为所有 agent 设置 boot-md 钩子，不会关掉其他钩子。",
  },
  alsoStarts: (hooks: string[]): LocalizedText => ({
    en: `Switching it on also starts ${hooks.join(", ")}.`,
    zh: `开启后，这些钩子也会随之启用：${hooks.join("、")}。`,
  }),
  open: { en: "Open", zh: "打开" },
  remove: { en: "Delete the file", zh: "删除文件" },
  skipNote: {
    en: "skipBootstrap stops OpenClaw from creating any starter file, and does not hide one that exists. It is often stated as agent.skipBootstrap, which is invalid.",
    zh: "skipBootstrap 只是不再创建任何初始文件，已有的文件照常加载。常见资料写成 agent.skipBootstrap，那是无效的。",
  },
};

export const BOOTSTRAP_STATE_MESSAGES: Record<BootstrapState, { label: LocalizedText; description: LocalizedText }> = {
  coming: {
    label: { en: "Not yet", zh: "尚未开始" },
    description: {
      en: "OpenClaw writes this first-run interview when it sets up the workspace.",
      zh: "OpenClaw 初始化这个工作区时，会创建首次运行引导文件。",
    },
  },
  waiting: {
    label: { en: "Waiting", zh: "待完成" },
    description: {
      en: "The first-run interview is in every main session's prompt until the file is gone.",
      zh: "只要文件还在，首次运行引导就会注入每一次主会话。",
    },
  },
  leftOver: {
    label: { en: "Left over", zh: "残留" },
    description: {
      en: "Setup is over, so OpenClaw no longer uses this file.",
      zh: "初始设置已经结束，OpenClaw 不再使用这个文件。",
    },
  },
  gone: {
    label: { en: "Nothing to do", zh: "无需引导" },
    description: {
      en: "There is no such file, so no first-run interview is waiting.",
      zh: "文件不存在，没有待进行的首次运行引导。",
    },
  },
};
