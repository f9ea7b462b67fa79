import type { Line } from "@/lib/formats/lines";
import { parseFieldLine, type MarkdownField } from "@/lib/formats/markdown/fields";
import { iterateProseLines } from "@/lib/formats/markdown/lines";
import { matchesLabel, parseSections, type MarkdownSection } from "@/lib/formats/markdown/sections";

/**
 * The headings of sections that describe the file's subject (the user or the agent), regardless of their position in
 * the file.
 */
const PROFILE_HEADINGS = [
  ...["Basics", "Basic info", "Basic information", "Profile", "User profile", "Personal", "Personal info", "Identity"],
  ...["About", "About me", "About the user", "Details", "General", "Overview", "Preferences", "Communication"],
  ...["基本信息", "基础信息", "基本资料", "个人信息", "个人资料", "用户画像", "关于我", "身份", "偏好", "沟通偏好"],
];

/**
 * Matches the headings of sections that describe someone or something other than the file's subject, such as a partner
 * or a project.
 */
const OTHER_SUBJECT_HEADING =
  /\b(?:partner|spouse|wife|husband|family|kid|child|children|son|daughter|parent|mother|father|contact|team|colleague|manager|friend|people|pet|project)s?\b|伴侣|配偶|爱人|妻|丈夫|老婆|老公|家人|家庭|孩子|儿子|女儿|父|母|联系人|团队|同事|朋友|宠物|项目/i;

const LIST_ITEM = /^\s*(?:[-*+•·]|\d{1,3}[.)、])\s/;
const BOLD_LINE = /^\s*(\*\*|__)[^*_]+\1\s*$/;
const SETEXT_UNDERLINE = /^ {0,3}(?:-{2,}|={2,})\s*$/;

export interface ProfileLabels {
  /** The labels of all fields of the form, including their variants. */
  all: readonly string[];
  /** The label variants of the form's name field. */
  name: readonly string[];
}

/**
 * Returns the fields in `text` that match `labels.all` and describe the file's subject, excluding fields about another
 * person or a project.
 */
export function getProfileFields(text: string, labels: ProfileLabels): MarkdownField[] {
  const sections = parseSections(text);
  const profileFields: MarkdownField[] = [];
  /**
   * The level of the excluded heading whose subsections are being skipped, or `Infinity` when no section is excluded.
   */
  let excludedLevel = Infinity;
  for (const [index, lines] of groupLinesBySection(text, sections).entries()) {
    const { level, title } = sections[index]!;
    if (level > excludedLevel) continue;
    const fields = getLeadingFields(level > 0 ? lines.slice(1) : lines, labels.all);
    const isFirst = profileFields.length === 0;
    const isTitle = level === 0 || (index === 1 && level === 1 && isFirst);
    const isOtherSubject = OTHER_SUBJECT_HEADING.test(title);
    const isProfile =
      isTitle ||
      matchesLabel(title, PROFILE_HEADINGS) ||
      (isFirst && !isOtherSubject && fields.some(({ label }) => matchesLabel(label, labels.name)));
    if (isProfile) for (const field of fields) profileFields.push(field);
    excludedLevel = !isProfile && (isOtherSubject || !isFirst) ? level : Infinity;
  }
  return profileFields;
}

function groupLinesBySection(text: string, sections: readonly MarkdownSection[]): Line[][] {
  const groups = sections.map((): Line[] => []);
  let index = 0;
  for (const line of iterateProseLines(text)) {
    while (line.start >= (sections[index + 1]?.start ?? Infinity)) index++;
    groups[index]!.push(line);
  }
  return groups;
}

/**
 * Returns the top-level fields in `lines` that match `labels`, stopping at a line that acts as a heading, such as
 * "**Partner**" or "Partner:".
 */
function getLeadingFields(lines: readonly Line[], labels: readonly string[]): MarkdownField[] {
  const fields: MarkdownField[] = [];
  let listIndent = Infinity;
  for (const [index, line] of lines.entries()) {
    const indent = line.text.search(/\S/);
    if (indent < 0 || indent >= listIndent + 2 || (indent > listIndent && line.text.startsWith("\t"))) continue;
    const isListItem = LIST_ITEM.test(line.text);
    listIndent = isListItem ? indent : Infinity;
    const field = parseFieldLine(line);
    if (field && matchesLabel(field.label, labels)) {
      fields.push(field);
      continue;
    }
    const isHeading =
      !isListItem &&
      (field?.value === "" || BOLD_LINE.test(line.text) || SETEXT_UNDERLINE.test(lines[index + 1]?.text ?? ""));
    if (isHeading && (fields.length > 0 || OTHER_SUBJECT_HEADING.test(line.text))) break;
  }
  return fields;
}
