import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const EXTENSIONS_HELP: SettingHelpTable = {
  ...prefixTableKeys(["skills"], {
    "": {
      label: { en: "Skills", zh: "技能" },
      help: {
        en: "Where skills are found, which are on, and their keys.",
        zh: "到哪里查找技能、启用哪些，以及它们的密钥。",
      },
      common: true,
    },
    entries: {
      label: { en: "Skills by name", zh: "各个技能" },
      help: { en: "A switch, a key and variables for each.", zh: "每个技能的开关、密钥和环境变量。" },
      meaning: "skill",
      common: true,
    },
    "entries.*.enabled": {
      label: { en: "Offer this skill", zh: "启用此技能" },
      help: { en: "When off, the agent is not told of it.", zh: "关闭后，agent 不会知道有这个技能。" },
      common: true,
    },
    "entries.*.apiKey": {
      label: { en: "Key", zh: "技能密钥" },
      help: { en: "Given to the skill as its main variable.", zh: "作为技能的主要环境变量传入。" },
      common: true,
    },
    "entries.*.env": {
      label: { en: "Variables", zh: "环境变量" },
      help: {
        en: "Set while the agent runs, unless they are set already.",
        zh: "在 agent 运行期间设置，已有的变量不会被覆盖。",
      },
    },
    allowBundled: {
      label: { en: "Only these bundled skills", zh: "仅限这些内置技能" },
      help: { en: "Your own skills are not affected.", zh: "不影响你自己的技能。" },
      meaning: "skill",
    },
    load: {
      label: { en: "Finding skills", zh: "技能加载" },
      help: { en: "Further folders, and watching them for changes.", zh: "额外的目录，以及是否监视变化。" },
    },
    "load.extraDirs": {
      label: { en: "More folders", zh: "额外目录" },
      help: { en: "They lose to every other place when names clash.", zh: "技能重名时，这里的优先级最低。" },
      meaning: "path",
    },
    install: {
      label: { en: "Installing", zh: "安装" },
      help: { en: "How a skill's programs are installed.", zh: "如何安装技能所需的程序。" },
    },
    "install.nodeManager": {
      label: { en: "Package manager", zh: "包管理器" },
      help: { en: "Used for programs from npm.", zh: "安装来自 npm 的程序时使用。" },
    },
    limits: {
      label: { en: "Limits", zh: "数量限制" },
      help: { en: "Skills beyond these are not listed to the model.", zh: "超出限制的技能不会列给模型。" },
    },
    "limits.maxSkillsInPrompt": {
      label: { en: "Limit on skills in the prompt", zh: "提示词中的技能数上限" },
      help: { en: "The rest are left out.", zh: "其余的不再列出。" },
    },
    "limits.maxSkillsPromptChars": {
      label: { en: "Characters for the skill list", zh: "技能列表的字符上限" },
      help: {
        en: "Over it, descriptions are dropped first, then whole skills.",
        zh: "超出时先省去描述，再省去整个技能。",
      },
      unit: "chars",
    },
  }),
  ...prefixTableKeys(["mcp"], {
    "": {
      label: { en: "MCP", zh: "MCP" },
      help: {
        en: "Tool servers that speak the Model Context Protocol.",
        zh: "使用 Model Context Protocol 的工具服务。",
      },
    },
    servers: {
      label: { en: "Servers", zh: "服务列表" },
      help: { en: "Each is a program to start or an address to call.", zh: "每一项是要启动的程序，或要连接的地址。" },
      common: true,
    },
    "servers.*.command": {
      label: { en: "Command", zh: "命令" },
      help: {
        en: "The program that is the server. It runs with your rights.",
        zh: "作为服务运行的程序，它拥有与你相同的权限。",
      },
      common: true,
    },
    "servers.*.args": {
      label: { en: "Arguments", zh: "参数" },
      help: { en: "One argument per item.", zh: "每项一个参数。" },
      common: true,
    },
    "servers.*.env": {
      label: { en: "Variables", zh: "环境变量" },
      help: { en: "Given to the program. Write keys as ${NAME}.", zh: "传给该程序。密钥请写成 ${NAME}。" },
    },
    "servers.*.url": {
      label: { en: "Address", zh: "地址" },
      help: { en: "For a server that runs elsewhere.", zh: "用于在别处运行的服务。" },
      meaning: "url",
      common: true,
    },
    "servers.*.transport": {
      label: { en: "Transport", zh: "传输方式" },
      help: {
        en: "Stdio for a command; sse or streamable-http for an address.",
        zh: "命令用 stdio，地址用 sse 或 streamable-http。",
      },
    },
    "servers.*.headers": {
      label: { en: "Request headers", zh: "请求头" },
      help: { en: "Such as Authorization. Write keys as ${NAME}.", zh: "如 Authorization。密钥请写成 ${NAME}。" },
    },
  }),
  ...prefixTableKeys(["browser"], {
    "": {
      label: { en: "Browser", zh: "浏览器" },
      help: { en: "The browser that the agent can drive.", zh: "agent 可以操控的浏览器。" },
    },
    enabled: {
      label: { en: "Allow browser control", zh: "允许操控浏览器" },
      help: {
        en: "The tool profile must include the browser tool too.",
        zh: "工具权限级别中还需要包含 browser 工具。",
      },
      common: true,
    },
    headless: {
      label: { en: "No window", zh: "无界面模式" },
      help: { en: "Needed on a machine without a screen.", zh: "在没有显示器的主机上需要开启。" },
      common: true,
    },
    noSandbox: {
      label: { en: "Without Chrome's sandbox", zh: "关闭 Chrome 沙箱" },
      help: {
        en: "Some containers need it, but a hostile page can then do more harm.",
        zh: "某些容器中必须关闭沙箱，但恶意网页的危害也会更大。",
      },
    },
    executablePath: {
      label: { en: "Browser program", zh: "浏览器程序" },
      help: {
        en: "When unset, an installed Chromium-based browser is looked for.",
        zh: "未设置时，自动查找已安装的 Chromium 内核浏览器。",
      },
      meaning: "path",
    },
    evaluateEnabled: {
      label: { en: "May run scripts in pages", zh: "允许在页面中运行脚本" },
      help: { en: "When off, the agent can only click, type and read.", zh: "关闭后，agent 只能点击、输入和阅读。" },
    },
    defaultProfile: {
      label: { en: "Default profile", zh: "默认浏览器配置" },
      help: { en: "Used when the agent names none.", zh: "agent 没有指定时使用。" },
    },
    profiles: {
      label: { en: "Profiles", zh: "浏览器配置" },
      help: { en: "Separate browsers, each with its own logins.", zh: "相互独立的浏览器，各有各的登录状态。" },
    },
    "profiles.*.cdpPort": {
      label: { en: "Debugging port", zh: "调试端口" },
      help: { en: "Each profile needs its own.", zh: "每个配置需要各自的端口。" },
    },
    "profiles.*.color": {
      label: { en: "Colour", zh: "颜色" },
      help: { en: "Tints the window, such as #FF4500.", zh: "窗口的主题色，如 #FF4500。" },
    },
  }),
};
