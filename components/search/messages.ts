import { formatCount } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const SEARCH_MESSAGES = {
  title: { en: "Search", zh: "搜索" },
  prompt: { en: "A setting, page, file or skill", zh: "设置项、页面、文件或技能" },
  results: { en: "Results", zh: "搜索结果" },
  count: (count: number): LocalizedText => ({ en: formatCount(count, "result"), zh: `${count} 条结果` }),
  noResults: {
    en: "Nothing matches. Try fewer words, or part of the key.",
    zh: "没有找到。试试少输几个词，或只输入键名的一部分。",
  },
  failed: { en: "Panorama did not answer. Is it still running?", zh: "Panorama 没有响应，请确认它仍在运行。" },
  keyboardHint: { en: "↑↓ to choose · Enter to open · Esc to close", zh: "↑↓ 选择 · Enter 打开 · Esc 关闭" },
  isSet: { en: "set", zh: "已设置" },
};

export const RESULT_KIND_LABELS = {
  page: { en: "Page", zh: "页面" },
  setting: { en: "Setting", zh: "设置" },
  file: { en: "File", zh: "文件" },
  skill: { en: "Skill", zh: "技能" },
};
