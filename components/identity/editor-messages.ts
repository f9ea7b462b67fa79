import { formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const WORKSPACE_EDITOR_MESSAGES = {
  showTruncation: { en: "Show where", zh: "查看位置" },
  otherSections: { en: "Other sections", zh: "其他章节" },
  preamble: { en: "Text before any heading", zh: "标题之前的内容" },
  heading: (position: number): LocalizedText => ({ en: `Heading ${position}`, zh: `第 ${position} 个标题` }),
  sectionBody: (title: string): LocalizedText => ({ en: `Text of “${title}”`, zh: `“${title}”的内容` }),
  remove: (title: string): LocalizedText => ({ en: `Remove “${title}”`, zh: `删除“${title}”` }),
  add: { en: "Add a section", zh: "添加章节" },
  newSection: { en: "New section", zh: "新章节" },
  more: (count: number): LocalizedText => ({
    en: `Show more (${formatNumber(count)} left)`,
    zh: `显示更多（还有 ${formatNumber(count)} 节）`,
  }),
  tooLong: {
    en: "This section is too long for a form. Edit it in the source view.",
    zh: "这一节太长，请在源文件视图中编辑。",
  },
  fullyTruncated: { en: "Cut", zh: "会被截掉" },
  partlyTruncated: { en: "Partly cut", zh: "部分被截掉" },
  rewrite: { en: "Rewrite the line", zh: "改写这一行" },
  unknownLinesPreserved: {
    en: "Lines that the form does not know are kept as they are.",
    zh: "表单无法识别的行会原样保留。",
  },
  image: (description: string): LocalizedText => ({
    en: `Image not loaded: ${description}`,
    zh: `未加载的图片：${description}`,
  }),
  previewTruncated: (count: number): LocalizedText => ({
    en: `The preview stops after ${formatNumber(count)} characters.`,
    zh: `预览只显示前 ${formatNumber(count)} 个字符。`,
  }),
};

export const TOKEN_ESTIMATE_MESSAGES = {
  estimate: { en: "Estimate tokens", zh: "估算 token" },
  loading: { en: "Loading the tokenizer…", zh: "正在加载分词器…" },
  approximateCount: (count: number): LocalizedText => ({
    en: `About ${formatNumber(count)} tokens`,
    zh: `约 ${formatNumber(count)} 个 token`,
  }),
  atLimit: (count: number): LocalizedText => ({
    en: `, of about ${formatNumber(count)} that the total limit would hold`,
    zh: `，用满总预算约为 ${formatNumber(count)} 个`,
  }),
  caveat: {
    en: "An estimate with OpenAI's o200k tokenizer. Other models count differently.",
    zh: "按 OpenAI 的 o200k 分词器估算，其他模型的计数会有出入。",
  },
};
