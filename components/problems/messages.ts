import type { Severity } from "@/lib/checks/rule";
import { formatCount, formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { ConfigBackup } from "@/lib/view-models/repair";

export const PROBLEMS_PAGE_MESSAGES = {
  title: { en: "Problems", zh: "问题" },
  lead: (version: string): LocalizedText => ({
    en: `What OpenClaw ${version} would refuse, and what it would accept and then quietly get wrong. Fixes wait in the draft until you save.`,
    zh: `OpenClaw ${version} 会拒绝的配置，以及它照单全收、却会悄悄出错的地方。修复先进入草稿，保存后才生效。`,
  }),
  none: { en: "Nothing found.", zh: "没有发现问题。" },
  fixAll: { en: "Apply all clear fixes", zh: "修复所有改法明确的问题" },
  dismiss: { en: "Dismiss", zh: "忽略" },
  restore: { en: "Bring back", zh: "取消忽略" },
  dismissed: (count: number): LocalizedText => ({
    en: `${formatNumber(count)} dismissed`,
    zh: `已忽略 ${formatNumber(count)} 项`,
  }),
  showAll: (count: number): LocalizedText => ({
    en: `Show all ${formatNumber(count)}`,
    zh: `查看全部 ${formatNumber(count)} 项`,
  }),
  more: (count: number): LocalizedText => ({
    en: `${formatNumber(count)} more will show as you deal with these.`,
    zh: `还有 ${formatNumber(count)} 项，处理完这些后会继续显示。`,
  }),
  allProblems: { en: "All problems", zh: "全部问题" },
};

export const VERSION_NOTICE = {
  withheld: {
    en: "Fixes that depend on the release are withheld. Confirm this release, or choose the one that you run in the header.",
    zh: "取决于版本的修复暂不提供。请确认这个版本，或在页头选择你实际运行的版本。",
  },
  confirm: (version: string): LocalizedText => ({ en: `I run ${version}`, zh: `我用的是 ${version}` }),
};

export const SEVERITY_MESSAGES: Record<Severity, { title: LocalizedText; hint: LocalizedText }> = {
  error: {
    title: { en: "Errors", zh: "错误" },
    hint: { en: "These cannot work as they are.", zh: "这些地方肯定无法正常工作。" },
  },
  warning: {
    title: { en: "Warnings", zh: "警告" },
    hint: { en: "These probably do not do what you meant.", zh: "这些地方多半和你的本意不符。" },
  },
  info: {
    title: { en: "Hints", zh: "提示" },
    hint: { en: "Worth a look. You know best.", zh: "值得看一眼，是否修改由你决定。" },
  },
};

export const REPAIR_MESSAGES = {
  title: { en: "What stops the gateway", zh: "网关无法启动的原因" },
  hint: (count: number): LocalizedText => ({
    en: `${formatCount(count, "thing")} to put right. One repair can reveal the next.`,
    zh: `共 ${formatNumber(count)} 处需要处理。修好一处后，可能还会发现下一处。`,
  }),
  unparsed: {
    en: "The other checks wait until the config can be read.",
    zh: "配置能够读取之后，才会进行其他检查。",
  },
  position: (line: number, column: number): LocalizedText => ({
    en: `line ${line}, column ${column}`,
    zh: `第 ${line} 行第 ${column} 列`,
  }),
  edit: { en: "Open at this line", zh: "在编辑器中打开" },
  repaired: {
    en: "With your draft, we see nothing that stops the gateway. Review and save it, and then start the gateway.",
    zh: "按当前草稿检查，已没有妨碍网关启动的问题。请查看改动并保存，然后启动网关。",
  },
};

export const BACKUP_MESSAGES = {
  title: { en: "Go back to an earlier copy", zh: "恢复到之前的副本" },
  link: { en: "Earlier copies", zh: "之前的副本" },
  hint: {
    en: "From our history and OpenClaw's own backups. Restoring also undoes every change made since.",
    zh: "来自 Panorama 的历史记录和 OpenClaw 自己的备份。恢复后，那之后的所有改动也会一并撤销。",
  },
  none: { en: "There is no earlier copy of the config.", zh: "没有找到配置之前的副本。" },
  valid: { en: "Valid", zh: "有效" },
  invalid: { en: "Invalid", zh: "无效" },
  restore: { en: "Restore this copy", zh: "恢复这份副本" },
  changes: { en: "What restoring it changes", zh: "恢复后的变化" },
};

export const BACKUP_KIND_LABELS: Record<ConfigBackup["kind"], LocalizedText> = {
  history: { en: "From our history", zh: "来自历史记录" },
  bak: { en: "Before one of OpenClaw's own writes", zh: "OpenClaw 某次写入之前的版本" },
  "last-good": { en: "The last that the gateway ran with", zh: "网关最近一次正常使用的版本" },
  clobbered: { en: "An edit that OpenClaw treated as damage", zh: "被 OpenClaw 判定为损坏的改动" },
  rejected: { en: "A write that OpenClaw refused", zh: "被 OpenClaw 拒绝的写入" },
};
