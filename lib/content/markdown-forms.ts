import {
  addField,
  findField,
  isPlaceholderValue,
  relabelField,
  setFieldValue,
  type MarkdownField,
} from "@/lib/formats/markdown/fields";
import { matchesLabel } from "@/lib/formats/markdown/sections";
import type { Locale, LocalizedText } from "@/lib/i18n/localized-text";
import { parseIdentityFile, parseIdentityLine, type IdentityRules } from "@/lib/openclaw/identity";
import { getProfileFields } from "./profile-fields";

/** A labelled line or a section for which the form has a control. */
export interface MarkdownFieldDefinition {
  label: LocalizedText;
  /** Alternative spellings and translations of `label`. */
  aliases: readonly string[];
  hint?: LocalizedText;
}

export interface MarkdownFormDefinition {
  fields: readonly MarkdownFieldDefinition[];
  sections: readonly MarkdownFieldDefinition[];
  /** True when OpenClaw parses the fields, which requires exact labels and syntax. */
  isParsed?: boolean;
}

const defineField = (en: string, zh: string, aliases: string[], hint?: LocalizedText): MarkdownFieldDefinition => ({
  label: { en, zh },
  aliases,
  hint,
});

export const AVATAR_FIELD = defineField("Avatar", "头像", ["頭像"], {
  en: "A picture in the workspace, such as avatars/me.png, or an https: or data: address.",
  zh: "工作区内的图片（如 avatars/me.png），或 https:、data: 地址。",
});

const FORMS_BY_FILE_NAME: Readonly<Record<string, MarkdownFormDefinition>> = {
  "IDENTITY.md": {
    isParsed: true,
    fields: [
      defineField("Name", "名字", ["名称", "姓名", "昵称", "名稱"]),
      defineField("Emoji", "表情", ["表情符号", "图标"]),
      defineField("Creature", "形象", ["生物", "生物类型", "角色类型", "物种"]),
      defineField("Vibe", "气质", ["风格", "语气", "氛围"]),
      defineField("Theme", "主题", ["主題"]),
      AVATAR_FIELD,
    ],
    sections: [],
  },
  "USER.md": {
    fields: [
      defineField("Name", "姓名", ["名字", "Full name"]),
      defineField("What to call them", "称呼", [
        "Call me",
        "Nickname",
        "Preferred address",
        "昵称",
        "怎么称呼",
        "称呼方式",
        "称呼偏好",
      ]),
      defineField("Pronouns", "代词", ["人称"]),
      defineField("Timezone", "时区", ["TZ", "時區"]),
      defineField("Language", "语言", ["Languages", "語言"]),
      defineField("Work", "职业", ["Job", "Role", "Occupation", "工作"]),
      defineField("Notes", "备注", ["Note"]),
    ],
    sections: [],
  },
  "SOUL.md": {
    fields: [],
    sections: [
      defineField(
        "Core Truths",
        "核心信念",
        ["Values", "Core Values", "核心价值观", "价值观", "核心原则", "核心准则", "核心真理"],
        {
          en: "What the agent holds to when no rule applies.",
          zh: "没有现成规则时，agent 凭什么做判断。",
        },
      ),
      defineField("Boundaries", "边界", ["Limits", "硬边界", "底线", "红线"], {
        en: "What it never does, whoever asks.",
        zh: "无论谁要求都不做的事。",
      }),
      defineField("Vibe", "风格", ["The Vibe", "Tone", "Style", "语气", "气质"], {
        en: "How it sounds.",
        zh: "说话的口吻。",
      }),
    ],
  },
};

export const getMarkdownForm = (name: string): MarkdownFormDefinition =>
  Object.hasOwn(FORMS_BY_FILE_NAME, name) ? FORMS_BY_FILE_NAME[name]! : { fields: [], sections: [] };

export const getLabelVariants = ({ label, aliases }: MarkdownFieldDefinition): string[] => [
  label.en,
  label.zh,
  ...aliases,
];

const hasValue = ({ value }: MarkdownField) => value !== "" && !isPlaceholderValue(value);

/**
 * Returns the line of `text` that each of `form.fields` edits, ignoring lines about other people. If `form.isParsed` is
 * true, the result is the last line that OpenClaw recognizes; otherwise it is the first line with a value.
 */
export function findFieldLines(
  text: string,
  form: MarkdownFormDefinition,
  identityRules: IdentityRules,
): (MarkdownField | undefined)[] {
  if (form.fields.length === 0) return [];
  const nameLabels = getLabelVariants(form.fields[0]!);
  const fields = getProfileFields(text, { all: form.fields.flatMap(getLabelVariants), name: nameLabels });
  if (form.isParsed) {
    const recognizedFields = fields.filter(({ line }) => parseIdentityLine(line.text, identityRules));
    return form.fields.map(
      (definition) =>
        findField(recognizedFields, getLabelVariants(definition)) ?? findField(fields, getLabelVariants(definition)),
    );
  }
  // A second name field with the same label marks the start of another person's fields, which are excluded.
  const names = fields.filter((field) => matchesLabel(field.label, nameLabels) && hasValue(field));
  const secondName = names.slice(1).find(({ label }) => matchesLabel(label, [names[0]!.label]));
  const ownFields = secondName ? fields.slice(0, fields.indexOf(secondName)) : fields;
  return form.fields.map((definition) => {
    const matching = ownFields.filter(({ label }) => matchesLabel(label, getLabelVariants(definition)));
    return matching.find(hasValue) ?? matching[0];
  });
}

export function setMarkdownField(
  text: string,
  {
    form,
    field,
    identityRules,
    locale,
  }: { form: MarkdownFormDefinition; field: MarkdownFieldDefinition; identityRules: IdentityRules; locale: Locale },
  value: string,
): string {
  const lines = findFieldLines(text, form, identityRules);
  const index = form.fields.indexOf(field);
  const existingLine = lines[index];
  // OpenClaw must be able to parse the line after its value is set, which is not true of some empty fields, such as
  // those in the Chinese template.
  if (existingLine && value && form.isParsed && !hasValue(existingLine)) {
    const filledLine = setFieldValue(text, existingLine, "x")
      .slice(existingLine.line.start)
      .split(/[\r\n]/, 1)[0]!;
    if (!parseIdentityLine(filledLine, identityRules))
      return relabelField(text, { ...existingLine, value }, field.label.en);
  }
  if (existingLine) return setFieldValue(text, existingLine, value);
  const sibling = lines.slice(0, index).findLast(Boolean) ?? lines.find(Boolean);
  return value ? addField(text, field.label[form.isParsed ? "en" : locale], value, sibling) : text;
}

/**
 * Returns a warning if a line after `line` in IDENTITY.md sets the same field, because OpenClaw uses the last
 * occurrence.
 */
export function getOverrideWarning(
  text: string,
  line: MarkdownField | undefined,
  { label }: MarkdownFieldDefinition,
  identityRules: IdentityRules,
): LocalizedText | undefined {
  const laterValues = parseIdentityFile(text.slice(line?.line.end), identityRules);
  const value = Object.entries(laterValues).find(([key]) => key === label.en.toLowerCase())?.[1];
  if (value === undefined) return undefined;
  return {
    en: `OpenClaw uses “${value}”, from the last “${label.en}:” line in the file. Reword that line below.`,
    zh: `OpenClaw 采用的是文件中最后一行“${label.en}:”的值“${value}”。请在下方改写那一行。`,
  };
}

/**
 * Explains why OpenClaw skips or misparses an IDENTITY.md `line`. Returns `undefined` when OpenClaw parses the value
 * that the form shows.
 */
export function getIdentityLineWarning(
  line: MarkdownField,
  { label }: MarkdownFieldDefinition,
  identityRules: IdentityRules,
): LocalizedText | undefined {
  const parseValue = (text: string) => parseIdentityLine(text, identityRules)?.[1];
  const expectedValue = parseValue(`${label.en}: ${line.value}`);
  if (expectedValue === undefined || parseValue(line.line.text) === expectedValue) return undefined;
  const createSkipMessage = (en: string, zh: string) => ({
    en: `OpenClaw skips this line: ${en}.`,
    zh: `OpenClaw 不会读取这一行：${zh}。`,
  });
  if (line.label.toLowerCase() !== label.en.toLowerCase()) {
    return createSkipMessage(`it knows only the label “${label.en}”`, `它只认英文标签“${label.en}”`);
  }
  if (/[:：]/.exec(line.line.text)?.[0] === "：") return createSkipMessage("the colon is full-width", "冒号是全角的");
  const parsedValue = parseValue(line.line.text);
  return parsedValue
    ? { en: `OpenClaw reads this as “${parsedValue}”.`, zh: `OpenClaw 会把它读成“${parsedValue}”。` }
    : createSkipMessage("it does not know this way of writing it", "它不认识这种写法");
}
