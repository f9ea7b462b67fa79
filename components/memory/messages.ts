import { formatCount, formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const MEMORY_MESSAGES = {
  lead: {
    en: "What the agent writes down for itself: a diary of daily notes, and the few facts worth keeping.",
    zh: "agent 自己记下的东西：每日记录是流水账，MEMORY.md 只留值得长期记住的事。",
  },
  edit: { en: "Edit", zh: "编辑" },
  create: { en: "Create", zh: "创建" },
  read: { en: "Read", zh: "阅读" },
  views: { en: "View", zh: "视图" },
  notes: { en: "Daily notes", zh: "每日记录" },
  count: (count: number, timeZone: string): LocalizedText => ({
    en: `${formatCount(count, "note")} · days in ${timeZone}`,
    zh: `共 ${formatNumber(count)} 篇 · 时区 ${timeZone}`,
  }),
  today: { en: "Today", zh: "今天" },
  yesterday: { en: "Yesterday", zh: "昨天" },
  hasNote: { en: "Has a note", zh: "有记录" },
  hasMatch: { en: "Matches", zh: "有匹配" },
  previousMonth: { en: "Previous month", zh: "上个月" },
  nextMonth: { en: "Next month", zh: "下个月" },
  previousYear: { en: "Previous year", zh: "上一年" },
  nextYear: { en: "Next year", zh: "下一年" },
  months: { en: "Months", zh: "月份" },
  otherNotes: { en: "Other notes", zh: "其他记录" },
  sameDay: { en: "Notes of this day", zh: "当天的记录" },
  andMore: (count: number): LocalizedText => ({
    en: `Search to find the other ${formatNumber(count)}.`,
    zh: `另有 ${formatNumber(count)} 篇，可通过搜索查找。`,
  }),
  search: { en: "Search the notes", zh: "搜索记录" },
  resultCount: (count: number, visibleCount: number): LocalizedText => ({
    en: `${formatCount(count, "note")} found${count > visibleCount ? `; the newest ${visibleCount} are shown` : ""}.`,
    zh: `找到 ${formatNumber(count)} 篇${count > visibleCount ? `，显示最近的 ${visibleCount} 篇` : ""}。`,
  }),
  noNote: { en: "Nothing is written here yet.", zh: "这里还没有记录。" },
  promote: { en: "Promote to MEMORY.md", zh: "收录到 MEMORY.md" },
  promoteShort: { en: "Promote", zh: "收录" },
  promoted: { en: "In MEMORY.md", zh: "已在 MEMORY.md" },
  earlier: { en: "Earlier", zh: "上一页" },
  later: { en: "Later", zh: "下一页" },
  last: { en: "End", zh: "末尾" },
  range: (from: number, to: number, count: number): LocalizedText => ({
    en: `Passages ${formatNumber(from)}–${formatNumber(to)} of ${formatNumber(count)}`,
    zh: `第 ${formatNumber(from)}–${formatNumber(to)} 段，共 ${formatNumber(count)} 段`,
  }),
  append: { en: "Append", zh: "追加" },
  appendTo: (name: string): LocalizedText => ({ en: `Add a line to ${name}`, zh: `给 ${name} 追加一条` }),
  appendHint: {
    en: "It is saved after whatever the agent adds in the meantime.",
    zh: "保存时会接在文件末尾，不会覆盖 agent 在此期间写入的内容。",
  },
};
