import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const PLUGINS_HELP: SettingHelpTable = {
  ...prefixTableKeys(["plugins"], {
    "": {
      label: { en: "Plugins", zh: "插件" },
      help: {
        en: "Code that adds channels, providers and tools. It runs inside the gateway.",
        zh: "用来增加渠道、供应商和工具的代码，在网关进程内运行。",
      },
      common: true,
    },
    enabled: {
      label: { en: "Load plugins", zh: "加载插件" },
      help: { en: "Most channels and providers are plugins too.", zh: "大多数渠道和供应商本身也是插件。" },
    },
    allow: {
      label: { en: "Only these plugins", zh: "仅限这些插件" },
      help: {
        en: "A plugin that is not listed does not load, even when it is switched on.",
        zh: "不在列表中的插件即使已启用也不会加载。",
      },
    },
    deny: {
      label: { en: "Never these plugins", zh: "禁用这些插件" },
      help: { en: "Wins over everything else.", zh: "优先于其他所有设置。" },
    },
    bundledDiscovery: {
      label: { en: "Bundled providers and the list", zh: "内置供应商是否受白名单限制" },
      help: {
        en: "With “compat” they load even when they are not listed.",
        zh: "选 compat 时，即使不在列表中也会加载。",
      },
    },
    load: {
      label: { en: "Finding plugins", zh: "插件加载" },
      help: { en: "Places besides the usual folder.", zh: "默认目录之外的位置。" },
    },
    "load.paths": {
      label: { en: "More places", zh: "额外路径" },
      help: { en: "Files or folders that hold a plugin.", zh: "包含插件的文件或目录。" },
      meaning: "path",
    },
    slots: {
      label: { en: "Exclusive roles", zh: "独占角色" },
      help: { en: "Jobs that only one plugin can do at a time.", zh: "同一时间只能由一个插件承担的职责。" },
    },
    "slots.memory": {
      label: { en: "Memory plugin", zh: "记忆插件" },
      help: { en: "Its ID, or none.", zh: "插件的 ID，或 none。" },
      suggestions: ["memory-core", "memory-lancedb", "none"],
    },
    "slots.contextEngine": {
      label: { en: "Context plugin", zh: "上下文引擎插件" },
      help: {
        en: "Assembles and compacts conversations. The built-in one is called “legacy”.",
        zh: "负责组装和压缩对话。内置的叫 legacy。",
      },
    },
    entries: {
      label: { en: "Plugins by id", zh: "各个插件" },
      help: { en: "A switch and settings for each.", zh: "每个插件的开关和设置。" },
      common: true,
    },
    installs: {
      label: { en: "Install records", zh: "安装记录" },
      help: {
        en: "Kept by OpenClaw's plugin commands for updating.",
        zh: "由 OpenClaw 的插件命令维护，供更新时使用。",
      },
    },
  }),
  ...prefixTableKeys(["plugins.entries.*"], {
    enabled: {
      label: { en: "Load this plugin", zh: "启用此插件" },
      help: { en: "When off, its settings are kept.", zh: "关闭后，它的设置仍会保留。" },
      common: true,
    },
    config: {
      label: { en: "Settings", zh: "插件设置" },
      help: { en: "Defined by the plugin itself.", zh: "由插件自己定义。" },
      common: true,
    },
    hooks: {
      label: { en: "Permissions", zh: "钩子权限" },
      help: { en: "What its hooks may see and change.", zh: "它的钩子可以看到和修改什么。" },
    },
    "hooks.allowConversationAccess": {
      label: { en: "May read conversations", zh: "允许读取对话" },
      help: { en: "Its hooks then see what is said.", zh: "开启后，它的钩子能看到对话内容。" },
    },
    "config.webSearch": {
      label: { en: "Web search", zh: "网络搜索" },
      help: { en: "Used when this plugin is the search provider.", zh: "这个插件作为搜索供应商时使用。" },
      common: true,
    },
    "config.webSearch.apiKey": {
      label: { en: "Search key", zh: "搜索密钥" },
      help: { en: "When unset, the provider's usual variable is read.", zh: "未设置时，读取该供应商惯用的环境变量。" },
      common: true,
    },
    "config.webSearch.baseUrl": {
      label: { en: "Search address", zh: "搜索服务地址" },
      help: { en: "Where search requests are sent.", zh: "搜索请求发往的地址。" },
      meaning: "url",
    },
  }),
  ...prefixTableKeys(["plugins.installs.*"], {
    source: {
      label: { en: "Came from", zh: "来源" },
      help: { en: "npm, an archive, a folder or a marketplace.", zh: "npm、压缩包、目录或插件市场。" },
    },
    spec: {
      label: { en: "Asked for", zh: "安装时填写的名称" },
      help: { en: "The name and version given when installing.", zh: "安装时指定的名称和版本。" },
    },
    version: {
      label: { en: "Version", zh: "版本" },
      help: { en: "The version that is installed.", zh: "当前安装的版本。" },
    },
    installPath: {
      label: { en: "Installed in", zh: "安装位置" },
      help: { en: "The plugin's folder.", zh: "插件所在的目录。" },
      meaning: "path",
    },
    installedAt: {
      label: { en: "Installed at", zh: "安装时间" },
      help: { en: "When it was last installed or updated.", zh: "最近一次安装或更新的时间。" },
    },
    resolvedName: {
      label: { en: "Package", zh: "实际包名" },
      help: { en: "The package that the registry gave.", zh: "仓库实际返回的包。" },
    },
    resolvedVersion: {
      label: { en: "Package version", zh: "实际版本" },
      help: { en: "The version that the registry gave.", zh: "仓库实际返回的版本。" },
    },
    resolvedSpec: {
      label: { en: "Exact package", zh: "完整包标识" },
      help: { en: "Its name and exact version together.", zh: "包名加上确切的版本。" },
    },
    resolvedAt: {
      label: { en: "Looked up at", zh: "解析时间" },
      help: { en: "When the registry was asked.", zh: "向仓库查询的时间。" },
    },
    integrity: {
      label: { en: "Integrity hash", zh: "完整性校验值" },
      help: {
        en: "Shows if the same version later has other contents.",
        zh: "同一版本的内容日后若有变化，可据此发现。",
      },
    },
    shasum: {
      label: { en: "Checksum", zh: "校验和" },
      help: { en: "The registry's older kind of hash.", zh: "仓库提供的旧式校验值。" },
    },
  }),
};
