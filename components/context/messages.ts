import { formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const CONTEXT_MESSAGES = {
  injected: { en: "Injected, in order", zh: "按顺序注入的文件" },
  notInjected: { en: "Not injected", zh: "不注入" },
  noFiles: { en: "No workspace file is injected.", zh: "不注入任何工作区文件。" },
  compliance: { en: "Compliance", zh: "依从性" },
  loadedAt: (position: number): LocalizedText => ({ en: `Loaded no. ${position}`, zh: `第 ${position} 个加载` }),
  onDemand: { en: "Read on demand", zh: "按需读取" },
  notLoaded: { en: "Not loaded", zh: "未加载" },
  noIssues: { en: "Nothing works against it here.", zh: "目前没有发现影响依从性的问题。" },
  remaining: (chars: number): LocalizedText => ({
    en: `${formatNumber(chars)} free`,
    zh: `剩余 ${formatNumber(chars)}`,
  }),
  usage: (chars: number, limit: number): LocalizedText => ({
    en: `${formatNumber(chars)} / ${formatNumber(limit)} characters`,
    zh: `${formatNumber(chars)} / ${formatNumber(limit)} 字符`,
  }),
};
