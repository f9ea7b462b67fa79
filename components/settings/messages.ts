import type { LocalizedText } from "@/lib/i18n/localized-text";

export const SETTINGS_PAGE_MESSAGES = {
  title: { en: "All settings", zh: "全部设置" },
  lead: (version: string): LocalizedText => ({
    en: `Every setting of OpenClaw ${version}, by section. Press Ctrl-K or ⌘K to search them all.`,
    zh: `OpenClaw ${version} 的全部设置，按区块排列。按 Ctrl-K 或 ⌘K 可直接搜索。`,
  }),
  inUse: { en: "In your config", zh: "你已配置的区块" },
  notSet: { en: "Not set", zh: "尚未配置的区块" },
  sections: { en: "Sections", zh: "区块" },
  breadcrumbs: { en: "You are here", zh: "当前位置" },
  changedOnly: { en: "Changed only", zh: "只看已修改" },
  source: { en: "Source", zh: "源文件" },
  unknown: (path: string, version: string): LocalizedText => ({
    en: `OpenClaw ${version} has no setting ${path}.`,
    zh: `OpenClaw ${version} 没有 ${path} 这项设置。`,
  }),
};
