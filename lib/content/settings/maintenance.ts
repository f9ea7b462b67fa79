import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const MAINTENANCE_HELP: SettingHelpTable = {
  meta: {
    label: { en: "File stamp", zh: "文件标记" },
    help: {
      en: "Written by OpenClaw. Leave it: newer versions may restore a backup when it disappears.",
      zh: "由 OpenClaw 写入，请勿删除：它一旦消失，新版本可能用备份覆盖配置。",
    },
  },
  "meta.lastTouchedVersion": {
    label: { en: "Last written by version", zh: "最后写入的版本" },
    help: { en: "The OpenClaw release that last saved this file.", zh: "最后一次保存本文件的 OpenClaw 版本。" },
  },
  "meta.lastTouchedAt": {
    label: { en: "Last written at", zh: "最后写入时间" },
    help: {
      en: "When OpenClaw last saved this file. From 2026.8.1 it is rejected.",
      zh: "OpenClaw 最后一次保存本文件的时间。2026.8.1 起不再接受。",
    },
  },
  wizard: {
    label: { en: "Setup record", zh: "向导记录" },
    help: {
      en: "Notes that OpenClaw's setup commands leave for themselves.",
      zh: "OpenClaw 的安装向导留给自己的记录。",
    },
  },
  "wizard.lastRunAt": {
    label: { en: "Last run at", zh: "上次运行时间" },
    help: { en: "When setup or doctor last ran.", zh: "上次运行向导或 doctor 的时间。" },
  },
  "wizard.lastRunCommand": {
    label: { en: "Last command", zh: "上次运行的命令" },
    help: { en: "Such as onboard, configure or doctor.", zh: "如 onboard、configure 或 doctor。" },
  },
  "wizard.lastRunMode": {
    label: { en: "Last mode", zh: "上次运行的模式" },
    help: { en: "Whether it set up a local or a remote gateway.", zh: "当时配置的是本地网关还是远程网关。" },
  },
  "wizard.lastRunVersion": {
    label: { en: "Last version", zh: "上次运行的版本" },
    help: { en: "The release that ran it.", zh: "当时的 OpenClaw 版本。" },
  },
  update: {
    label: { en: "Updates", zh: "更新" },
    help: {
      en: "Which releases OpenClaw follows, and when it looks for them.",
      zh: "OpenClaw 跟随哪类版本，何时检查更新。",
    },
  },
  "update.channel": {
    label: { en: "Release channel", zh: "更新通道" },
    help: {
      en: "Stable suits most people; beta and dev get changes sooner.",
      zh: "多数人用 stable 即可，beta 和 dev 会更早收到改动。",
    },
    common: true,
  },
  "update.checkOnStart": {
    label: { en: "Check for updates", zh: "检查更新" },
    help: { en: "The gateway asks online for a newer release when it starts.", zh: "网关启动时联网查询是否有新版本。" },
    common: true,
  },
  "update.auto": {
    label: { en: "Automatic updates", zh: "自动更新" },
    help: { en: "Installing new releases unattended.", zh: "无人值守地安装新版本。" },
  },
  "update.auto.enabled": {
    label: { en: "Update by itself", zh: "自动安装更新" },
    help: { en: "A new release may retire settings that you use.", zh: "新版本可能废弃你正在使用的设置。" },
  },
  logging: {
    label: { en: "Logs", zh: "日志" },
    help: { en: "What is logged, and where.", zh: "记录哪些日志，写到哪里。" },
  },
  "logging.level": {
    label: { en: "File log level", zh: "文件日志级别" },
    help: { en: "The least serious messages that reach the log file.", zh: "达到这个级别的消息才写入日志文件。" },
    common: true,
  },
  "logging.consoleLevel": {
    label: { en: "Console log level", zh: "控制台日志级别" },
    help: { en: "The least serious messages that reach the terminal.", zh: "达到这个级别的消息才显示在终端。" },
    common: true,
  },
  "logging.file": {
    label: { en: "Log file", zh: "日志文件" },
    help: {
      en: "When unset, a dated file in the temporary folder is used.",
      zh: "未设置时，写到临时目录下按日期命名的文件。",
    },
    meaning: "path",
  },
  "logging.redactSensitive": {
    label: { en: "Hide secrets in logs", zh: "日志脱敏" },
    help: {
      en: "With “tools”, keys are masked in summaries of tool calls.",
      zh: "选 tools 时，工具调用摘要中的密钥会被遮盖。",
    },
  },
  "logging.audit": {
    label: { en: "Audit trail", zh: "审计记录" },
    help: { en: "A record of runs and tool calls.", zh: "记录每次运行和工具调用。" },
  },
  "logging.audit.enabled": {
    label: { en: "Keep an audit trail", zh: "保留审计记录" },
    help: {
      en: "Turning it off stops new entries and keeps the old ones until they expire.",
      zh: "关闭后不再新增记录，已有记录保留到过期为止。",
    },
  },
  diagnostics: {
    label: { en: "Diagnostics", zh: "诊断" },
    help: { en: "Traces and metrics for finding faults.", zh: "用于排查故障的追踪和指标。" },
  },
  "diagnostics.enabled": {
    label: { en: "Collect diagnostics", zh: "收集诊断数据" },
    help: { en: "The main switch for everything in this section.", zh: "本节所有功能的总开关。" },
  },
  ...prefixTableKeys(["diagnostics.cacheTrace"], {
    "": {
      label: { en: "Prompt cache trace", zh: "提示词缓存追踪" },
      help: {
        en: "Records each request, to show why a cache was missed.",
        zh: "记录每次请求，用来分析缓存为何未命中。",
      },
    },
    enabled: {
      label: { en: "Trace the cache", zh: "启用缓存追踪" },
      help: { en: "The trace grows quickly and can hold private text.", zh: "追踪文件增长很快，且可能包含私密内容。" },
    },
    includeMessages: {
      label: { en: "Include messages", zh: "包含消息" },
      help: { en: "Writes the conversation into the trace.", zh: "把对话内容写入追踪文件。" },
    },
    includePrompt: {
      label: { en: "Include the prompt", zh: "包含提示词" },
      help: { en: "Writes the current prompt into the trace.", zh: "把本轮提示词写入追踪文件。" },
    },
    includeSystem: {
      label: { en: "Include the system prompt", zh: "包含 system prompt" },
      help: {
        en: "Writes the system prompt, with your workspace files, into the trace.",
        zh: "把 system prompt 连同工作区文件写入追踪文件。",
      },
    },
  }),
  ...prefixTableKeys(["diagnostics.otel"], {
    "": {
      label: { en: "OpenTelemetry", zh: "OpenTelemetry" },
      help: {
        en: "Export to a monitoring system. It needs the diagnostics-otel plugin.",
        zh: "导出到监控系统，需要 diagnostics-otel 插件。",
      },
    },
    enabled: {
      label: { en: "Export telemetry", zh: "导出遥测数据" },
      help: { en: "Sends the signals chosen below to the collector.", zh: "把下面选中的数据发送给采集器。" },
    },
    endpoint: {
      label: { en: "Collector address", zh: "采集器地址" },
      help: { en: "Such as http://localhost:4318.", zh: "如 http://localhost:4318。" },
      meaning: "url",
    },
    protocol: {
      label: { en: "Protocol", zh: "协议" },
      help: {
        en: "Use http/protobuf; newer versions have no gRPC export.",
        zh: "请用 http/protobuf，新版本不支持 gRPC 导出。",
      },
    },
    serviceName: {
      label: { en: "Service name", zh: "服务名" },
      help: { en: "What this gateway is called in your dashboards.", zh: "这个网关在监控面板中的名称。" },
    },
    traces: {
      label: { en: "Send traces", zh: "发送追踪" },
      help: { en: "The timing of each run and model call.", zh: "每次运行和模型调用的耗时。" },
    },
    metrics: {
      label: { en: "Send metrics", zh: "发送指标" },
      help: { en: "Counts of tokens, cost and messages.", zh: "token、费用和消息的统计。" },
    },
    logs: {
      label: { en: "Send logs", zh: "发送日志" },
      help: { en: "The gateway's log lines.", zh: "网关的日志。" },
    },
    sampleRate: {
      label: { en: "Share of traces", zh: "采样率" },
      help: { en: "From 0 (none) to 1 (all).", zh: "0 表示全不采集，1 表示全部采集。" },
    },
  }),
};
