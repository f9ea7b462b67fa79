import { formatCount, formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { JsonType, SchemaNode } from "./node";

const TYPE_NAMES: Record<JsonType, LocalizedText> = {
  string: { en: "text", zh: "文本" },
  number: { en: "a number", zh: "数字" },
  integer: { en: "a whole number", zh: "整数" },
  boolean: { en: "true or false", zh: "布尔值（true 或 false）" },
  null: { en: "null", zh: "空值（null）" },
  array: { en: "a list in [ ]", zh: "列表（写在 [ ] 中）" },
  object: { en: "a group of settings in { }", zh: "一组设置（写在 { } 中）" },
};

const FORMAT_NAMES = new Map<string | undefined, LocalizedText>([
  ["uri", { en: "a full URL, such as https://example.com", zh: "完整的网址，例如 https://example.com" }],
  ["email", { en: "an email address", zh: "电子邮件地址" }],
  ["date-time", { en: "a time such as 2026-01-31T09:00:00Z", zh: "形如 2026-01-31T09:00:00Z 的时间" }],
]);

const formatMustBe = ({ en, zh }: LocalizedText): LocalizedText => ({ en: `Must be ${en}.`, zh: `必须是${zh}。` });

export function appendSuggestion(message: LocalizedText, suggestion: string | undefined): LocalizedText {
  if (suggestion === undefined) return message;
  return { en: `${message.en} Did you mean "${suggestion}"?`, zh: `${message.zh}是不是想写“${suggestion}”？` };
}

function describeType({ enum: choices, type = "object" }: SchemaNode): LocalizedText {
  if (!choices) return TYPE_NAMES[type];
  const literals = choices.map((choice) => JSON.stringify(choice));
  if (literals.length === 1) return { en: literals.join(), zh: ` ${literals.join()}` };
  return { en: `one of ${literals.join(", ")}`, zh: ` ${literals.join("、")} 之一` };
}

/** Describes the types or enum values that `node`, or each branch of a union, accepts. */
export function describeExpectedType(node: SchemaNode): LocalizedText {
  const names = (node.anyOf ?? [node]).map(describeType);
  const joinNames = (locale: keyof LocalizedText, separator: string) =>
    [...new Set(names.map((name) => name[locale]))].join(separator);
  return formatMustBe({ en: joinNames("en", ", or "), zh: joinNames("zh", "，或") });
}

export function describeNumberRange(node: SchemaNode): LocalizedText {
  const limits: [number | undefined, string, string][] = [
    [node.minimum, "at least", "不小于"],
    [node.exclusiveMinimum, "more than", "大于"],
    [node.maximum, "at most", "不大于"],
    [node.exclusiveMaximum, "less than", "小于"],
  ];
  const definedLimits = limits.flatMap(([limit, en, zh]) =>
    limit === undefined ? [] : [{ en: `${en} ${formatNumber(limit)}`, zh: `${zh} ${formatNumber(limit)}` }],
  );
  return {
    en: `Must be ${definedLimits.map(({ en }) => en).join(" and ")}.`,
    zh: `必须${definedLimits.map(({ zh }) => zh).join(" 且")}。`,
  };
}

export const CHARACTERS: LocalizedText = { en: "character", zh: "个字符" };
export const ITEMS: LocalizedText = { en: "item", zh: "项" };

export function describeMinimumCount(minimum: number, unit: LocalizedText): LocalizedText {
  if (minimum === 1) return { en: "Must not be empty.", zh: "不能为空。" };
  return { en: `Needs at least ${formatCount(minimum, unit.en)}.`, zh: `至少需要 ${minimum} ${unit.zh}。` };
}

export function describeMaximumCount(maximum: number, unit: LocalizedText): LocalizedText {
  return { en: `Takes at most ${formatCount(maximum, unit.en)}.`, zh: `最多 ${formatNumber(maximum)} ${unit.zh}。` };
}

export function describeFormatError({ format, pattern }: SchemaNode, failed: "format" | "pattern"): LocalizedText {
  const name = failed === "format" && FORMAT_NAMES.get(format);
  return name ? formatMustBe(name) : { en: `Must match the pattern ${pattern}`, zh: `必须符合格式 ${pattern}` };
}

export function describeKeyNameError({ en, zh }: LocalizedText): LocalizedText {
  return { en: `This name is not allowed. ${en}`, zh: `不能使用这个名称。${zh}` };
}

export const UNKNOWN_KEY: LocalizedText = { en: "OpenClaw has no such setting.", zh: "OpenClaw 没有这个设置项。" };
export const MISSING: LocalizedText = { en: "This is required.", zh: "此项必填。" };
export const REPEATED: LocalizedText = { en: "This is in the list already.", zh: "列表中已有这一项。" };
export const TOO_LARGE: LocalizedText = {
  en: "This number is too large to be exact.",
  zh: "这个数字太大，无法精确表示。",
};
