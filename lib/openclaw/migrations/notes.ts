import type { LocalizedText } from "@/lib/i18n/localized-text";

export const HARDCODED_NOTE: LocalizedText = {
  en: "OpenClaw now uses a fixed value.",
  zh: "OpenClaw 现在使用固定的内置值。",
};

export const INTERNAL_METADATA_NOTE: LocalizedText = {
  en: "OpenClaw wrote it for its own records.",
  zh: "它只是 OpenClaw 自己写下的记录。",
};

export const MOVED_TO_DATABASE_NOTE: LocalizedText = {
  en: 'OpenClaw now keeps this in its database. Run "openclaw doctor --fix" to carry it over; removing it here loses it.',
  zh: "OpenClaw 现在把它存在数据库里。请运行“openclaw doctor --fix”完成导入；在这里直接删除会丢失该值。",
};

export const BUILT_IN_PROMPT_NOTE: LocalizedText = {
  en: "OpenClaw now writes this prompt itself.",
  zh: "这段提示词现在由 OpenClaw 自己生成。",
};

export const createPluginInstallNote = (packageName: string): LocalizedText => ({
  en: `Its plugin no longer comes with OpenClaw: run "openclaw plugins install ${packageName}".`,
  zh: `对应的插件不再随 OpenClaw 自带，请运行“openclaw plugins install ${packageName}”安装。`,
});
