import { formatCount, formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const PANORAMA_MESSAGES = {
  title: { en: "Your OpenClaw, in six layers", zh: "OpenClaw 配置全景图" },
  documentTitle: { en: "OpenClaw Panorama", zh: "OpenClaw 配置全景图" },
  lead: (agent: string, version: string): LocalizedText => ({
    en: `What ${agent} is made of, and what OpenClaw ${version} does with each part.`,
    zh: `${agent} 由哪些部分组成，OpenClaw ${version} 又会怎样使用它们。`,
  }),
  layers: { en: "The six layers", zh: "六个层级" },
  directory: { en: "Directory", zh: "目录结构" },
  more: (count: number): LocalizedText => ({
    en: `and ${formatNumber(count)} more`,
    zh: `另有 ${formatNumber(count)} 项`,
  }),
  problems: (count: number): LocalizedText => ({ en: formatCount(count, "problem"), zh: `${count} 个问题` }),
  unset: { en: "Not set", zh: "未设置" },
  configUnparsed: { en: "Unknown until the config parses", zh: "配置修好后才能读出" },
  loadOrder: { en: "Load order", zh: "加载顺序" },
  ratings: { en: "Loaded first does not mean obeyed most", zh: "加载顺序 ≠ 依从性" },
  days: (count: number): LocalizedText => ({ en: `Daily notes, last ${count} days`, zh: `最近 ${count} 天的每日记录` }),
  today: { en: "today", zh: "今天" },
  week: { en: "The week ahead", zh: "未来一周" },
  precedence: { en: "Which skill wins", zh: "技能优先级" },
};

export const FILE_CARD_MESSAGES = {
  present: { en: "Present", zh: "已存在" },
  missing: { en: "Missing", zh: "不存在" },
  retired: { en: "Retired in this version", zh: "此版本已废弃" },
  locked: { en: "Locked", zh: "已锁定" },
};

export const WELCOME_MESSAGES = {
  title: { en: "Welcome to OpenClaw Panorama", zh: "欢迎使用 OpenClaw 配置全景图" },
  lead: (directory: string): LocalizedText => ({
    en: `There is no OpenClaw setup at ${directory} yet. Look around a sample, or make your own.`,
    zh: `${directory} 下还没有 OpenClaw 的配置。可以先逛逛示例，也可以直接开始配置。`,
  }),
  demo: { en: "Explore the demo", zh: "浏览示例" },
  demoHint: {
    en: "A temporary copy of a sample with three agents, skills, memory and a few planted mistakes. Nothing of yours is touched.",
    zh: "一份临时的示例环境：三个 agent、若干技能和记忆，还埋了几处常见错误。不会碰你的任何文件。",
  },
  setup: { en: "Start a new setup", zh: "开始配置" },
  setupHint: {
    en: "Pick a provider and a model, name your assistant, and review the files before they are written.",
    zh: "选好供应商和模型，给助手起个名字，确认无误后再写入文件。",
  },
  otherDirectoryHint: {
    en: "Is yours somewhere else? Start again with --state-dir DIR or --profile NAME.",
    zh: "配置在别的位置？请加上 --state-dir <目录> 或 --profile <名称> 重新启动。",
  },
};
