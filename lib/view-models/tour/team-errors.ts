import type { LocalizedText } from "@/lib/i18n/localized-text";

const truncateText = (text: string) => text.slice(0, 80);

export const TEAM_WALKTHROUGH_ERRORS = {
  atLine: (file: string, line: number, { en, zh }: LocalizedText): LocalizedText => ({
    en: `${file}:${line}: ${en}`,
    zh: `${file}:${line}：${zh}`,
  }),
  missing: { en: "There is no such file.", zh: "找不到这个文件。" },
  tooLong: (limit: string): LocalizedText => ({
    en: `The file is over ${limit} characters, so none of it is shown. Shorten it.`,
    zh: `文件超过 ${limit} 个字符，整份都不会显示。请精简。`,
  }),
  noSteps: {
    en: "Nothing here is shown. Begin each step or note with “## ” and a title.",
    zh: "这里的内容都不会显示。每个步骤或备注都要以“## ”加标题开头。",
  },
  noTitle: { en: "This step needs a title in words.", zh: "这个步骤需要一个文字标题。" },
  noText: { en: "There is no text under this heading.", zh: "这个标题下面没有正文。" },
  duplicateTitle: (title: string): LocalizedText => ({
    en: `There is already a step called “${truncateText(title)}”. Give this one another title.`,
    zh: `已经有一个叫“${truncateText(title)}”的步骤了，请换个标题。`,
  }),
  unknownStep: (name: string, ids: string[]): LocalizedText => ({
    en: `There is no step “${truncateText(name)}”. Use one of: ${ids.join(", ")}.`,
    zh: `没有“${truncateText(name)}”这个步骤。可用的有：${ids.join("、")}。`,
  }),
  unknownTarget: (name: string, names: string[]): LocalizedText => ({
    en: `“${truncateText(name)}” is not on the panorama. Use one of: ${names.join(", ")}.`,
    zh: `全景图上没有“${truncateText(name)}”。可用的有：${names.join("、")}。`,
  }),
  invalidPage: (page: string): LocalizedText => ({
    en: `“${truncateText(page)}” is not a page of this dashboard. Write a path such as /skills.`,
    zh: `“${truncateText(page)}”不是本面板的页面。请写成 /skills 这样的路径。`,
  }),
  unknownOption: (label: string, suggestion: string): LocalizedText => ({
    en: `“${truncateText(label)}” is not an option. Did you mean “${suggestion}”?`,
    zh: `没有“${truncateText(label)}”这个选项，是不是想写“${suggestion}”？`,
  }),
};
