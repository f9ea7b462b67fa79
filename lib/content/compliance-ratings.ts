import { formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getPromptContext, isInjected, type PromptContext, type SessionKind } from "@/lib/resolve/context";
import { getContextFileStatus, getExclusionStatus } from "@/lib/resolve/context/file-states";
import {
  countLinesAndWords,
  findToolsSection,
  isSoulTooLong,
  RECOMMENDED_SOUL_LENGTH,
  RECOMMENDED_TOOL_NOTES_CHARS,
} from "@/lib/resolve/context/recommended-length";

export type RatedFileName = "SOUL.md" | "TOOLS.md" | "SKILL.md" | "AGENTS.md";

export interface ComplianceRating {
  name: RatedFileName;
  /** The star ratings as published. `when` is the condition under which a rating applies. */
  scores: readonly { stars: string; when?: LocalizedText }[];
  reason: LocalizedText;
}

export const RATINGS_SOURCE: LocalizedText = {
  en: "One practitioner's observation from early 2026, not a measurement. Other files were not rated.",
  zh: "来自一位实践者 2026 年初的使用观察，并非严格测量。其他文件没有评级。",
};

const COMPLIANCE_RATINGS: readonly ComplianceRating[] = [
  {
    name: "SOUL.md",
    scores: [{ stars: "★★★" }],
    reason: { en: "The model treats it as who it is, and holds to it.", zh: "模型把它当作自己的人格底线，很少违背。" },
  },
  {
    name: "TOOLS.md",
    scores: [{ stars: "★★★–★★★★" }],
    reason: {
      en: "Short, concrete orders are followed closely, and best when the file is nearly empty.",
      zh: "简短具体的指令执行得很到位，文件越空效果越好。",
    },
  },
  {
    name: "SKILL.md",
    scores: [
      { stars: "★★★★", when: { en: "triggered", zh: "触发后" } },
      { stars: "★", when: { en: "not triggered", zh: "未触发" } },
    ],
    reason: {
      en: "Never injected: the model sees a name and a description, and decides whether to read the file.",
      zh: "正文从不注入：模型只看到名称和描述，读不读由它自己决定。",
    },
  },
  {
    name: "AGENTS.md",
    scores: [{ stars: "★★☆" }],
    reason: {
      en: "Loaded first, but deep inside a long prompt, where rules fade (“lost in the middle”).",
      zh: "虽然最先加载，却埋在长提示词的中段，规则容易被稀释（Lost in the Middle）。",
    },
  },
];

export const findComplianceRating = (name: string): ComplianceRating | undefined =>
  COMPLIANCE_RATINGS.find((rating) => rating.name === name);

export interface RatedFile extends ComplianceRating {
  /** One-based position in the session's load order. Undefined when the session does not load the file. */
  position?: number;
  /** Conditions in this installation that reduce compliance with the file. */
  warnings: LocalizedText[];
}

export function getComplianceRatings(
  installation: Installation,
  agentId: string | undefined,
  kind: SessionKind,
): RatedFile[] {
  const context = getPromptContext(installation, agentId, kind);
  return COMPLIANCE_RATINGS.map((rating) => ({
    ...rating,
    position: context.files.findIndex(({ name }) => name === rating.name) + 1 || undefined,
    warnings: [...getLoadWarnings(context, rating.name), ...getLengthWarnings(installation, context, rating.name)],
  }));
}

function getLoadWarnings({ files, excluded }: PromptContext, name: RatedFileName): LocalizedText[] {
  const statuses = [
    ...files.filter((file) => file.name === name && file.state !== "injected").map(getContextFileStatus),
    ...excluded.filter((file) => file.name === name).map(getExclusionStatus),
  ];
  return statuses.map(({ label, detail }) => ({
    en: `${label.en}. ${detail?.en ?? ""}`.trim(),
    zh: `${label.zh}。${detail?.zh ?? ""}`,
  }));
}

function getLengthWarnings({ disk }: Installation, { files }: PromptContext, name: RatedFileName): LocalizedText[] {
  const getInjectedFileText = (fileName: RatedFileName) => {
    const file = files.find((file) => file.name === fileName && isInjected(file));
    return (file && disk.read(file.path)?.text?.trimEnd()) ?? "";
  };
  if (name === "SOUL.md") return getSoulLengthWarnings(getInjectedFileText(name));
  const toolNoteFiles = name === "SKILL.md" ? (["TOOLS.md", "AGENTS.md"] as const) : [name];
  return toolNoteFiles.flatMap((toolNoteFile) => getToolNotesWarnings(toolNoteFile, getInjectedFileText(toolNoteFile)));
}

function getSoulLengthWarnings(text: string): LocalizedText[] {
  if (!isSoulTooLong(text)) return [];
  const { lines, words } = countLinesAndWords(text);
  const [formattedWordCount, formattedWordLimit] = [words, RECOMMENDED_SOUL_LENGTH.words].map(formatNumber);
  return [
    {
      en: `${formatNumber(lines)} lines and ${formattedWordCount} words. Beyond ${RECOMMENDED_SOUL_LENGTH.lines} lines or ${formattedWordLimit} words, its rules get diluted.`,
      zh: `共 ${formatNumber(lines)} 行、${formattedWordCount} 字。超过 ${RECOMMENDED_SOUL_LENGTH.lines} 行或 ${formattedWordLimit} 字，重要规则会被稀释。`,
    },
  ];
}

function getToolNotesWarnings(toolNoteFile: "TOOLS.md" | "AGENTS.md", text: string): LocalizedText[] {
  const span = toolNoteFile === "TOOLS.md" ? { start: 0, end: text.length } : findToolsSection(text);
  const chars = span ? span.end - span.start : 0;
  if (chars <= RECOMMENDED_TOOL_NOTES_CHARS) return [];
  const locationLabel =
    toolNoteFile === "TOOLS.md"
      ? { en: toolNoteFile, zh: `${toolNoteFile} ` }
      : { en: "The Tools section of AGENTS.md", zh: "AGENTS.md 的 Tools 一节" };
  return [
    {
      en: `${locationLabel.en} holds ${formatNumber(chars)} characters, so the model may feel that it knows enough and skip the skills.`,
      zh: `${locationLabel.zh}写了 ${formatNumber(chars)} 个字符，模型可能觉得信息够用，不再去读技能。`,
    },
  ];
}
