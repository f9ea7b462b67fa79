import type { LocalizedText } from "@/lib/i18n/localized-text";

export const BUNDLED_SKILLS_UNKNOWN: LocalizedText = {
  en: "Bundled skills are unknown and not counted: the OpenClaw package was not found, or another version is selected.",
  zh: "内置技能未知，没有计入：未找到 OpenClaw 的安装包，或者选择了其他版本。",
};
