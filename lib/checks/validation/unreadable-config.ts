import { suggestTextEdit } from "@/lib/checks/suggestions";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getConfig, type ConfigProblem } from "@/lib/resolve/config";
import type { Fix, Rule } from "../rule";

/** A longer `replacement` is not named in the label, because it quotes the file's text, which may contain a secret. */
const getShortReplacement = ({ replacement = "" }: ConfigProblem) =>
  replacement.trim().length <= 5 ? replacement.trim() : "";

function describeReplacement(problem: ConfigProblem): LocalizedText {
  if (problem.replacement === "") return { en: "Delete this character", zh: "删除这个字符" };
  const text = getShortReplacement(problem);
  return text
    ? { en: `Write ${text} here`, zh: `在此处写 ${text}` }
    : { en: "Put it in straight quotes", zh: "用英文直引号括起来" };
}

function suggestSyntaxFix(installation: Installation, problem: ConfigProblem): Fix | undefined {
  const { file, start, end, replacement, isReplacementInferred } = problem;
  if (replacement === undefined) return undefined;
  return {
    ...suggestTextEdit(installation, file, describeReplacement(problem), { start, end, text: replacement }),
    isAutoFixable: !isReplacementInferred,
  };
}

export const unreadableConfig: Rule = {
  id: "unreadable-config",
  title: { en: "The config cannot be read", zh: "配置文件无法读取" },
  description: {
    en: "The config, or a file that it includes, is missing or is not valid JSON5. The gateway does not start.",
    zh: "配置文件或它引入的文件不存在，或不是合法的 JSON5。网关无法启动。",
  },
  check: (installation) =>
    getConfig(installation).problems.map((problem) => ({
      messageId: "unreadable",
      data: { replacement: getShortReplacement(problem) },
      severity: "error",
      rejected: true,
      message: problem.message,
      file: problem.file,
      span: { start: problem.start, end: problem.end },
      fix: suggestSyntaxFix(installation, problem),
    })),
};
