import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const MEMORY_HELP: SettingHelpTable = {
  memory: {
    label: { en: "Memory", zh: "记忆" },
    help: { en: "How the agent searches what it has written down.", zh: "agent 如何检索自己记下的内容。" },
  },
  "memory.citations": {
    label: { en: "Cite sources", zh: "标注出处" },
    help: { en: "Whether recalled text comes with its file and line.", zh: "检索到的内容是否附上文件名和行号。" },
  },
  "memory.backend": {
    label: { en: "Search engine", zh: "检索引擎" },
    help: { en: "OpenClaw's own, or the separate program QMD.", zh: "OpenClaw 内置的引擎，或独立程序 QMD。" },
  },
  ...prefixTableKeys(["memory.search", "agents.defaults.memorySearch"], {
    "": {
      label: { en: "Memory search", zh: "记忆搜索" },
      help: { en: "The index behind the memory_search tool.", zh: "memory_search 工具使用的索引。" },
    },
    enabled: {
      label: { en: "Search memory", zh: "启用记忆搜索" },
      help: { en: "When off, the agent can only open notes by name.", zh: "关闭后，agent 只能按文件名打开记录。" },
      common: true,
    },
    provider: {
      label: { en: "Embedding provider", zh: "向量化供应商" },
      help: {
        en: "Your notes are sent to it for indexing, unless it is local.",
        zh: "除非使用本地模型，否则记录会发给它来建立索引。",
      },
      common: true,
      suggestions: ["openai", "gemini", "voyage", "mistral", "ollama", "local"],
    },
    model: {
      label: { en: "Embedding model", zh: "向量化模型" },
      help: { en: "Changing it rebuilds the index.", zh: "更换后需要重建索引。" },
    },
    fallback: {
      label: { en: "Second provider", zh: "备用供应商" },
      help: { en: "Used when the first fails; “none” turns this off.", zh: "首选供应商失败时使用，填 none 表示不设。" },
    },
    sources: {
      label: { en: "What to index", zh: "索引范围" },
      help: { en: "Memory files, past sessions, or both.", zh: "记忆文件、历史会话，或两者都要。" },
    },
    local: {
      label: { en: "Local model", zh: "本地模型" },
      help: { en: "Used when the provider is “local”.", zh: "供应商为 local 时使用。" },
    },
    "local.modelPath": {
      label: { en: "Model file", zh: "模型文件" },
      help: { en: "A GGUF file, or an hf: address.", zh: "GGUF 文件的路径，或 hf: 地址。" },
    },
    experimental: {
      label: { en: "Experiments", zh: "实验功能" },
      help: { en: "These may change between releases.", zh: "这些功能可能随版本变化。" },
    },
    "experimental.sessionMemory": {
      label: { en: "Index past sessions", zh: "索引历史会话" },
      help: { en: "Sessions must also be among the sources.", zh: "还需要把 sessions 加入索引范围。" },
    },
    query: {
      label: { en: "Ranking", zh: "结果排序" },
      help: { en: "How matches are scored and how many are returned.", zh: "如何给结果打分，返回多少条。" },
    },
  }),
  ...prefixTableKeys(["agents.defaults.memorySearch.query.hybrid"], {
    "": {
      label: { en: "Meaning and keywords", zh: "混合检索" },
      help: { en: "Combines the two kinds of search.", zh: "把语义检索和关键词检索结合起来。" },
    },
    enabled: {
      label: { en: "Match keywords too", zh: "同时匹配关键词" },
      help: { en: "Helps with names, IDs and error messages.", zh: "有助于查找人名、ID 和报错信息。" },
    },
    mmr: {
      label: { en: "Variety", zh: "结果去重" },
      help: { en: "Keeps near-copies from filling the results.", zh: "避免结果被内容相近的条目占满。" },
    },
    "mmr.enabled": {
      label: { en: "Prefer varied results", zh: "优先返回不同的内容" },
      help: { en: "Useful when daily notes repeat themselves.", zh: "每日记录重复较多时很有用。" },
    },
    temporalDecay: {
      label: { en: "Recency", zh: "时间衰减" },
      help: { en: "Lets older daily notes fade.", zh: "让较早的每日记录逐渐靠后。" },
    },
    "temporalDecay.enabled": {
      label: { en: "Prefer recent notes", zh: "优先返回近期记录" },
      help: { en: "MEMORY.md does not fade.", zh: "MEMORY.md 不受影响。" },
    },
    "temporalDecay.halfLifeDays": {
      label: { en: "Half-life", zh: "半衰期" },
      help: { en: "A note of this age scores half.", zh: "每经过这个天数，记录的得分减半。" },
      unit: "days",
    },
  }),
  ...prefixTableKeys(["memory.qmd"], {
    "": {
      label: { en: "QMD", zh: "QMD" },
      help: { en: "Used when the search engine is qmd.", zh: "检索引擎为 qmd 时使用。" },
    },
    command: {
      label: { en: "Program", zh: "程序" },
      help: { en: "The path of qmd, if it is not on PATH.", zh: "qmd 不在 PATH 中时，填写它的路径。" },
      meaning: "path",
    },
    searchMode: {
      label: { en: "Kind of search", zh: "检索方式" },
      help: {
        en: "Keywords (search), meaning (vsearch), or both with reranking (query), the slowest.",
        zh: "search 按关键词，vsearch 按语义，query 两者兼用并重排，速度最慢。",
      },
    },
    includeDefaultMemory: {
      label: { en: "Index the memory files", zh: "索引记忆文件" },
      help: { en: "MEMORY.md and the daily notes.", zh: "即 MEMORY.md 和每日记录。" },
    },
    paths: {
      label: { en: "More folders", zh: "其他目录" },
      help: { en: "Further documents to index.", zh: "另外需要索引的文档。" },
    },
    "paths.*.name": {
      label: { en: "Name", zh: "名称" },
      help: { en: "What this collection is called in results.", zh: "这组文档在结果中的名称。" },
    },
    "paths.*.path": {
      label: { en: "Folder", zh: "目录" },
      help: { en: "Where the documents are.", zh: "文档所在的位置。" },
      meaning: "path",
    },
    "paths.*.pattern": {
      label: { en: "Files", zh: "文件匹配" },
      help: { en: "A pattern such as **/*.md.", zh: "通配模式，如 **/*.md。" },
    },
    limits: {
      label: { en: "Limits", zh: "限制" },
      help: { en: "How much one search returns, and how long it may take.", zh: "一次检索返回多少、最多用多久。" },
    },
    "limits.maxResults": {
      label: { en: "Results per search", zh: "每次检索的结果数" },
      help: { en: "More results cost more tokens.", zh: "结果越多，消耗的 token 越多。" },
    },
    "limits.timeoutMs": {
      label: { en: "Search timeout", zh: "检索超时" },
      help: { en: "Raise it on a slow machine.", zh: "机器较慢时请调大。" },
      unit: "ms",
    },
    scope: {
      label: { en: "In which chats", zh: "作用域" },
      help: { en: "Keeps private notes out of groups.", zh: "避免私人记录出现在群聊中。" },
    },
    "scope.default": {
      label: { en: "When no rule fits", zh: "没有规则匹配时" },
      help: { en: "Allow or deny the search.", zh: "允许还是拒绝检索。" },
    },
    sessions: {
      label: { en: "Past sessions", zh: "历史会话" },
      help: { en: "Indexing conversations as well as notes.", zh: "除记录之外，也为对话建立索引。" },
    },
    "sessions.enabled": {
      label: { en: "Index past sessions", zh: "索引历史会话" },
      help: { en: "Exports their text for QMD.", zh: "把会话文字导出给 QMD。" },
    },
    "sessions.retentionDays": {
      label: { en: "Keep exports for", zh: "导出内容保留时间" },
      help: { en: "Older conversations leave the index.", zh: "更早的对话会移出索引。" },
      unit: "days",
    },
    update: {
      label: { en: "Refreshing", zh: "索引更新" },
      help: { en: "When QMD looks for changed files.", zh: "QMD 何时检查文件的变化。" },
    },
    "update.interval": {
      label: { en: "Every", zh: "周期" },
      help: { en: "Such as 5m.", zh: "如 5m。" },
      meaning: "duration",
    },
    "update.debounceMs": {
      label: { en: "Least time between", zh: "最短间隔" },
      help: { en: "Keeps a burst of edits from refreshing again and again.", zh: "避免连续修改引发反复更新。" },
      unit: "ms",
    },
    "update.onBoot": {
      label: { en: "Refresh on opening", zh: "打开时更新" },
      help: { en: "Refreshes once when the index is opened.", zh: "索引打开时先更新一次。" },
    },
    "update.startup": {
      label: { en: "Open at startup", zh: "启动时打开" },
      help: {
        en: "Only on first use (off), once the gateway is idle, or at once.",
        zh: "off 等到首次使用，idle 等网关空闲，immediate 立即打开。",
      },
    },
  }),
};
