import type { LocalizedText } from "@/lib/i18n/localized-text";

export const CREATE_SKILL_MESSAGES = {
  title: { en: "New skill", zh: "新建技能" },
  submit: { en: "Add to draft", zh: "加入草稿" },
  nameHint: { en: "Lower-case letters, digits and hyphens.", zh: "使用小写字母、数字和连字符。" },
  scope: { en: "For", zh: "供谁使用" },
  workspace: (id: string): LocalizedText => ({ en: `${id} only (its workspace)`, zh: `仅 ${id}（放在它的工作区）` }),
  global: { en: "All agents (global)", zh: "所有 agent（全局）" },
  addFile: { en: "Add a file", zh: "添加文件" },
  fileName: { en: "File name", zh: "文件名" },
};

export const SKILL_FIELD_LABELS = {
  name: { en: "Name", zh: "名称" },
  description: { en: "Description", zh: "描述" },
  bins: { en: "Programs, all of", zh: "所需程序（缺一不可）" },
  anyBins: { en: "Programs, one of", zh: "所需程序（任选其一）" },
  env: { en: "Variables", zh: "所需环境变量" },
  primaryEnv: { en: "Variable that apiKey sets", zh: "apiKey 对应的变量" },
  config: { en: "Settings that must be on", zh: "须开启的设置项" },
  os: { en: "Systems", zh: "适用系统" },
  userInvocable: { en: "People can call it as a slash command", zh: "可以用斜杠命令调用" },
  hidden: { en: "Hide it from the model", zh: "对模型隐藏" },
  always: { en: "Offer it even when something it needs is missing", zh: "缺少依赖时也照常提供" },
};

export const SKILL_DESCRIPTION_HINT = {
  en: "The model decides from this alone whether to read the skill. Say when to use it.",
  zh: "模型只凭这段话决定要不要读这个技能，请写清楚什么时候该用。",
};
