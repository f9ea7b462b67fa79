import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const PLUGIN_SETTINGS_HELP: SettingHelpTable = {
  ...prefixTableKeys(["plugins.entries.memory-core.config.dreaming"], {
    "": {
      label: { en: "Dreaming", zh: "记忆整理（dreaming）" },
      help: {
        en: "A scheduled pass that moves lasting facts from daily notes into MEMORY.md.",
        zh: "定时把每日记录中值得长期保留的内容提炼进 MEMORY.md。",
      },
    },
    enabled: {
      label: { en: "Dream", zh: "启用记忆整理" },
      help: { en: "It changes MEMORY.md without asking.", zh: "它会自行修改 MEMORY.md。" },
    },
    frequency: {
      label: { en: "Schedule", zh: "运行时间" },
      help: { en: "A cron expression, such as 0 3 * * *.", zh: "cron 表达式，如 0 3 * * *。" },
    },
    timezone: {
      label: { en: "Time zone", zh: "时区" },
      help: { en: "The zone that the schedule is read in.", zh: "按这个时区解释运行时间。" },
      meaning: "timeZone",
    },
  }),
  ...prefixTableKeys(["plugins.entries.diffs.config.defaults"], {
    "": {
      label: { en: "Diff defaults", zh: "差异视图的默认值" },
      help: { en: "Used when the agent does not choose.", zh: "agent 没有指定时使用。" },
    },
    mode: {
      label: { en: "Deliver as", zh: "输出形式" },
      help: { en: "A page to view, a file, or both.", zh: "可查看的页面、文件，或两者都要。" },
    },
    layout: {
      label: { en: "Layout", zh: "布局" },
      help: { en: "One column, or side by side.", zh: "单栏，或左右对照。" },
    },
    theme: {
      label: { en: "Theme", zh: "主题" },
      help: { en: "Light or dark.", zh: "浅色或深色。" },
    },
    fileFormat: {
      label: { en: "File format", zh: "文件格式" },
      help: { en: "A picture or a PDF.", zh: "图片或 PDF。" },
    },
    fileQuality: {
      label: { en: "File quality", zh: "文件质量" },
      help: { en: "Higher makes larger files.", zh: "质量越高，文件越大。" },
    },
    fileScale: {
      label: { en: "Scale", zh: "缩放倍数" },
      help: { en: "2 suits sharp screens.", zh: "高分辨率屏幕适合用 2。" },
    },
    fileMaxWidth: {
      label: { en: "Greatest width", zh: "最大宽度" },
      help: { en: "In pixels.", zh: "单位为像素。" },
    },
  }),
  ...prefixTableKeys(["plugins.entries.memory-wiki.config"], {
    vaultMode: {
      label: { en: "Sources", zh: "内容来源" },
      help: {
        en: "Only its own (isolated), the memory plugin's too (bridge), or local paths that you name.",
        zh: "isolated 只用自己的内容，bridge 同时读取记忆插件，unsafe-local 读取你指定的本地路径。",
      },
    },
    vault: {
      label: { en: "Vault", zh: "知识库" },
      help: { en: "The folder of wiki pages.", zh: "存放 wiki 页面的目录。" },
    },
    "vault.path": {
      label: { en: "Folder", zh: "目录" },
      help: { en: "Where the pages are written.", zh: "页面写到哪里。" },
      meaning: "path",
    },
    "vault.renderMode": {
      label: { en: "Link style", zh: "页面格式" },
      help: { en: "Plain Markdown, or Obsidian's.", zh: "普通 Markdown，或 Obsidian 格式。" },
    },
    bridge: {
      label: { en: "From memory", zh: "从记忆导入" },
      help: { en: "What is read in bridge mode.", zh: "bridge 模式下读取哪些内容。" },
    },
    "bridge.enabled": {
      label: { en: "Import from memory", zh: "启用导入" },
      help: { en: "The sources must be set to bridge too.", zh: "内容来源也需要设为 bridge。" },
    },
    "bridge.readMemoryArtifacts": {
      label: { en: "Read its exports", zh: "读取导出内容" },
      help: { en: "The files that the memory plugin makes public.", zh: "记忆插件对外公开的文件。" },
    },
    "bridge.indexMemoryRoot": {
      label: { en: "Import MEMORY.md", zh: "导入 MEMORY.md" },
      help: { en: "Long-term memory becomes a source.", zh: "把长期记忆作为资料。" },
    },
    "bridge.indexDailyNotes": {
      label: { en: "Import daily notes", zh: "导入每日记录" },
      help: { en: "Each day's note becomes a source.", zh: "把每天的记录作为资料。" },
    },
    "bridge.indexDreamReports": {
      label: { en: "Import dream reports", zh: "导入记忆整理报告" },
      help: { en: "What dreaming wrote becomes a source.", zh: "把记忆整理的报告作为资料。" },
    },
    "bridge.followMemoryEvents": {
      label: { en: "Follow memory events", zh: "跟踪记忆事件" },
      help: { en: "Also reads the memory plugin's event log.", zh: "同时读取记忆插件的事件日志。" },
    },
    context: {
      label: { en: "In the prompt", zh: "提示词" },
      help: { en: "What the agent is told without asking.", zh: "不必查询就告诉 agent 的内容。" },
    },
    "context.includeCompiledDigestPrompt": {
      label: { en: "Include a digest", zh: "附上摘要" },
      help: { en: "Costs tokens on every turn.", zh: "每一轮都会消耗 token。" },
    },
    ingest: {
      label: { en: "Adding sources", zh: "添加资料" },
      help: { en: "How new material gets in.", zh: "新资料如何进入知识库。" },
    },
    "ingest.allowUrlIngest": {
      label: { en: "Accept web addresses", zh: "允许从网址添加" },
      help: { en: "When off, only local material is taken.", zh: "关闭后只接受本地资料。" },
    },
    "ingest.autoCompile": {
      label: { en: "Rebuild after adding", zh: "添加后自动重建" },
      help: { en: "Keeps the indexes current.", zh: "让索引保持最新。" },
    },
    "ingest.maxConcurrentJobs": {
      label: { en: "Tasks at once", zh: "并发任务数" },
      help: { en: "How many sources are added together.", zh: "同时添加多少份资料。" },
    },
    obsidian: {
      label: { en: "Obsidian", zh: "Obsidian" },
      help: { en: "Working with the Obsidian app.", zh: "与 Obsidian 应用配合使用。" },
    },
    "obsidian.enabled": {
      label: { en: "Use Obsidian", zh: "启用 Obsidian 集成" },
      help: { en: "The wiki works without it.", zh: "不启用也不影响 wiki 的使用。" },
    },
    "obsidian.useOfficialCli": {
      label: { en: "Use its command line", zh: "使用官方命令行" },
      help: { en: "The obsidian command must be on PATH.", zh: "obsidian 命令需要在 PATH 中。" },
    },
    "obsidian.vaultName": {
      label: { en: "Vault name", zh: "仓库名称" },
      help: { en: "As Obsidian shows it.", zh: "与 Obsidian 中显示的一致。" },
    },
    "obsidian.openAfterWrites": {
      label: { en: "Open changed pages", zh: "写入后打开页面" },
      help: { en: "Shows each page after it is written.", zh: "每写完一个页面就打开它。" },
    },
    render: {
      label: { en: "Pages", zh: "页面生成" },
      help: { en: "What is generated around your text.", zh: "在你的文字之外自动生成哪些内容。" },
    },
    "render.createBacklinks": {
      label: { en: "Add backlinks", zh: "生成反向链接" },
      help: { en: "Lists the pages that point here.", zh: "列出指向本页的页面。" },
    },
    "render.createDashboards": {
      label: { en: "Add overview pages", zh: "生成概览页" },
      help: { en: "Such as open questions and contradictions.", zh: "如待解决的问题、相互矛盾之处。" },
    },
    "render.preserveHumanBlocks": {
      label: { en: "Keep my notes", zh: "保留手写内容" },
      help: { en: "Your own blocks survive a rebuild.", zh: "重建时不覆盖你自己写的部分。" },
    },
    search: {
      label: { en: "Search", zh: "搜索" },
      help: { en: "How the wiki is searched.", zh: "如何搜索 wiki。" },
    },
    "search.backend": {
      label: { en: "Search with", zh: "搜索方式" },
      help: {
        en: "Memory's search (shared), or the wiki's own (local).",
        zh: "shared 借用记忆搜索，local 使用 wiki 自己的搜索。",
      },
    },
    "search.corpus": {
      label: { en: "Search in", zh: "搜索范围" },
      help: { en: "The wiki, memory, or both.", zh: "wiki、记忆，或两者都搜。" },
    },
  }),
};
