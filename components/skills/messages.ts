import { BUNDLED_SKILLS_UNKNOWN } from "@/lib/content/bundled-skills";
import { formatCount, formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { SkillExclusionReason } from "@/lib/resolve/skills";

export const SKILL_EXCLUSION_LABELS: Record<SkillExclusionReason["kind"], LocalizedText> = {
  shadowed: { en: "shadowed", zh: "被覆盖" },
  "front-matter": { en: "bad front matter", zh: "文件头有误" },
  unreadable: { en: "unreadable", zh: "无法读取" },
  misplaced: { en: "overlooked", zh: "未被识别" },
  "over-limit": { en: "over the limit", zh: "超出上限" },
  disabled: { en: "disabled", zh: "已停用" },
  "not-allowlisted": { en: "not allowlisted", zh: "不在白名单" },
  os: { en: "other system", zh: "系统不符" },
  program: { en: "needs a program", zh: "缺少程序" },
  variable: { en: "needs a variable", zh: "缺少变量" },
  config: { en: "needs a setting", zh: "缺少设置" },
  hidden: { en: "hidden from the model", zh: "对模型隐藏" },
};

export const EMPTY_ROOT_LABEL: LocalizedText = { en: "None", zh: "暂无" };
export const UNKNOWN_ROOT_LABEL: LocalizedText = {
  en: "Unknown without an installed OpenClaw",
  zh: "未找到已安装的 OpenClaw，无法得知",
};

export const SKILLS_PAGE_MESSAGES = {
  lead: {
    en: "The model sees only a list of names and descriptions, and decides for itself whether to read a SKILL.md.",
    zh: "模型只看到名称和描述的列表，读不读 SKILL.md 由它自己决定。",
  },
  precedence: { en: "Precedence", zh: "优先级" },
  precedenceHint: {
    en: "When skills share a name, the one highest in this list wins.",
    zh: "同名技能以排在上面的为准。",
  },
  searched: { en: "Every folder searched, in order", zh: "依次查找的全部目录" },
  moreRoots: {
    en: "There are more than the three that are often stated. Plugins can add skills too, and we see those only once a newer OpenClaw has linked them.",
    zh: "实际目录比常见资料说的三个要多。插件也能带来技能，但只有较新的 OpenClaw 建好链接后这里才看得到。",
  },
  filter: { en: "Skills to show", zh: "显示哪些技能" },
  none: { en: "No skills of this kind.", zh: "没有这类技能。" },
  offered: { en: "Offered", zh: "已提供" },
  omitted: { en: "Cut from the list", zh: "列表放不下" },
  enable: (name: string): LocalizedText => ({ en: `Enable ${name}`, zh: `启用 ${name}` }),
  toReview: (count: number): LocalizedText => ({
    en: `${formatCount(count, "line")} to review`,
    zh: `${count} 处待审查`,
  }),
  environment: {
    en: "Programs and variables are judged by this dashboard's environment. The gateway's may differ.",
    zh: "程序和变量按本面板的运行环境判断，网关的环境可能不同。",
  },
  allowlists: { en: "Allowlists", zh: "白名单" },
  settings: { en: "All skill settings", zh: "全部技能设置" },
  install: { en: "Install from ClawHub", zh: "从 ClawHub 安装" },
  installHint: {
    en: "Public skills can be malicious. Read one here before an agent does.",
    zh: "公开技能可能含有恶意内容。请先在这里读一遍，再交给 agent。",
  },
};

export const SKILL_FILTER_LABELS = {
  all: { en: "All", zh: "全部" },
  offered: SKILLS_PAGE_MESSAGES.offered,
  withheld: { en: "Not offered", zh: "未提供" },
};

export const SKILL_PROMPT_MESSAGES = {
  title: { en: "What the model sees", zh: "模型看到的列表" },
  size: (count: number, chars: number, budget: number): LocalizedText => ({
    en: `${formatCount(count, "skill")}, ${formatNumber(chars)} of ${formatNumber(budget)} characters`,
    zh: `${count} 个技能，${formatNumber(chars)} / ${formatNumber(budget)} 字符`,
  }),
  empty: { en: "No list is sent.", zh: "不会发送技能列表。" },
  short: { en: "The list is over its budget, so descriptions are shortened.", zh: "列表超出预算，描述被截短了。" },
  bare: {
    en: "The list is over its budget, so the model gets no descriptions.",
    zh: "列表超出预算，模型看不到任何描述。",
  },
  omitted: (count: number): LocalizedText => ({
    en: `No room is left for ${formatCount(count, "skill")} (skills.limits).`,
    zh: `还有 ${count} 个技能放不下（skills.limits）。`,
  }),
  noRead: {
    en: "This agent's read tool is blocked, so it cannot open a skill that way.",
    zh: "这个 agent 的 read 工具被禁用，无法用它打开技能。",
  },
  noBundled: BUNDLED_SKILLS_UNKNOWN,
};

export const SKILL_DETAIL_MESSAGES = {
  all: { en: "All skills", zh: "全部技能" },
  missing: { en: "This agent has no such skill.", zh: "这个 agent 没有这个技能。" },
  offeredTo: (id: string): LocalizedText => ({ en: `Offered to ${id}.`, zh: `已提供给 ${id}。` }),
  excludedFor: (id: string): LocalizedText => ({ en: `Not offered to ${id}. `, zh: `未提供给 ${id}。` }),
  enabled: { en: "Enabled for all agents", zh: "启用（对所有 agent 生效）" },
  openShadowingSkill: { en: "Open the one that wins", zh: "打开生效的那个" },
  allow: { en: "Add it to the list", zh: "加入白名单" },
  readOnly: {
    en: "It ships with OpenClaw or a plugin, and is read-only. A copy of its text files in the workspace overrides it.",
    zh: "它随 OpenClaw 或插件一起发布，只能查看。把它的文本文件复制到工作区即可覆盖。",
  },
  copy: { en: "Copy to the workspace", zh: "复制到工作区" },
  frontMatter: { en: "Front matter", zh: "文件头" },
  repairFirst: { en: "The form opens once the front matter can be read.", zh: "文件头修好之后才能用表单编辑。" },
  metadataIgnored: {
    en: "OpenClaw ignores this metadata, and the requirements in it. Starting on its key's line, it must be complete JSON on that line.",
    zh: "OpenClaw 会忽略这段 metadata 及其中的依赖条件：如果与键名写在同一行，就必须是单行完整的 JSON。",
  },
  requirements: { en: "Needs and keys", zh: "依赖与密钥" },
  noRequirements: { en: "It needs nothing.", zh: "没有任何依赖。" },
  met: { en: "Met", zh: "已满足" },
  unmet: { en: "Missing", zh: "未满足" },
  settings: { en: "Its settings", zh: "它的设置" },
  files: { en: "Files", zh: "文件" },
};

export const SKILL_SCAN_MESSAGES = {
  title: { en: "Review", zh: "审查" },
  hint: {
    en: "Its text is matched against known tricks. Nothing is run.",
    zh: "只对照已知手法检查文本，不会运行任何内容。",
  },
  noMatches: {
    en: "No line is marked. That does not make it safe: read it yourself.",
    zh: "没有标出可疑的行。这不代表它安全，请自己读一遍。",
  },
  unreadable: (names: string): LocalizedText => ({
    en: `Could not be read as text, so not reviewed: ${names}`,
    zh: `无法按文本读取，因此未审查：${names}`,
  }),
  incomplete: {
    en: "Some of the folder was not reviewed: node_modules, links that lead out of it, or files beyond the first 200.",
    zh: "文件夹里有部分内容未审查：node_modules、指向外部的链接，或前 200 个之后的文件。",
  },
  more: (count: number): LocalizedText => ({ en: `and ${count} more`, zh: `另有 ${count} 处` }),
};
