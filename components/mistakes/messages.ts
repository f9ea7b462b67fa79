import type { LocalizedText } from "@/lib/i18n/localized-text";

export const MISTAKE_MESSAGES = {
  title: { en: "Common mistakes", zh: "常见错误" },
  summary: (foundCount: number, totalCount: number): LocalizedText => ({
    en: `${foundCount} of ${totalCount} found here`,
    zh: `${totalCount} 条中发现 ${foundCount} 条`,
  }),
  found: { en: "Found here", zh: "已发现" },
  clear: { en: "Not found", zh: "未发现" },
  dismissed: { en: "Dismissed", zh: "已忽略" },
  unchecked: { en: "Not checked", zh: "未检查" },
  all: { en: "All problems", zh: "查看全部问题" },
};
