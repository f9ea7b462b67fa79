import { formatCount } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const GATEWAY_PAGE_MESSAGES = {
  title: { en: "Gateway", zh: "网关" },
  lead: {
    en: "The process that connects everything. Whoever gets in can run commands as you.",
    zh: "连接各个渠道和 agent 的进程。能登录网关的人，就能以你的身份执行命令。",
  },
  network: { en: "Port and network", zh: "端口与网络" },
  auth: { en: "Authentication", zh: "认证" },
  generateToken: { en: "Generate a token", zh: "生成令牌" },
  allSettings: { en: "All gateway settings", zh: "网关的全部设置" },
};

export const REACHABILITY_MESSAGES = {
  title: { en: "Who can reach it", zh: "谁能访问" },
  zones: {
    machine: { en: "This machine", zh: "本机" },
    tailnet: { en: "Your tailnet", zh: "你的 tailnet" },
    network: { en: "Your network", zh: "局域网" },
    internet: { en: "The internet", zh: "互联网" },
  },
  states: {
    yes: { en: "Can connect", zh: "可以连接" },
    no: { en: "Cannot connect", zh: "无法连接" },
    depends: { en: "Depends on the machine", zh: "取决于主机环境" },
  },
  authMode: (mode: string): LocalizedText => ({ en: `Sign-in: ${mode}`, zh: `认证方式：${mode}` }),
  caveat: {
    en: "By the config alone. A firewall, a container or a proxy can change it.",
    zh: "仅依据配置判断。防火墙、容器或代理都可能改变实际情况。",
  },
  remote: { en: "In remote mode this machine runs no gateway of its own.", zh: "remote 模式下，本机不运行网关。" },
};

export const TOOL_PROFILE_MESSAGES = {
  title: { en: "Tool profile", zh: "工具权限级别" },
  hint: {
    en: "What every agent starts with, before its own rules.",
    zh: "所有 agent 默认拥有的工具，在此基础上再应用各自的规则。",
  },
  count: (count: number): LocalizedText => ({ en: `Up to ${formatCount(count, "tool")}`, zh: `最多 ${count} 个工具` }),
  allTools: { en: "Every tool", zh: "全部工具" },
  purposes: {
    minimal: { en: "Can only look at its own status.", zh: "只能查看自己的状态。" },
    messaging: { en: "Chats and sessions; no files or commands.", zh: "收发消息、管理会话，不碰文件和命令。" },
    coding: { en: "Files, commands, the web and memory.", zh: "文件、命令、网络和记忆。" },
    full: { en: "The browser and devices too.", zh: "还包括浏览器和设备。" },
  },
};

export const HOOKS_MESSAGES = {
  title: { en: "Internal hooks", zh: "内部钩子" },
  active: { en: "Runs", zh: "会运行" },
  inactive: { en: "Does not run", zh: "不运行" },
  turnOn: { en: "Turn on", zh: "开启" },
  turnOff: { en: "Turn off", zh: "关闭" },
  alsoStarts: (names: string): LocalizedText => ({
    en: `Turning it on also starts ${names}.`,
    zh: `开启它会同时启动 ${names}。`,
  }),
  purposes: new Map<string, LocalizedText>([
    ["boot-md", { en: "Runs BOOT.md when the gateway starts.", zh: "网关启动时执行 BOOT.md。" }],
    [
      "session-memory",
      { en: "Saves the end of a conversation to memory at /new.", zh: "执行 /new 时，把对话的结尾存入记忆。" },
    ],
    ["command-logger", { en: "Writes chat commands to a log file.", zh: "把聊天命令记入日志文件。" }],
    [
      "bootstrap-extra-files",
      { en: "Injects further workspace files that you name.", zh: "额外注入你指定的工作区文件。" },
    ],
    [
      "compaction-notifier",
      { en: "Says in the chat when the context is compacted.", zh: "压缩上下文时在聊天中提示。" },
    ],
  ]),
};
