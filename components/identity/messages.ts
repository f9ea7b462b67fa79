import { formatNumber } from "@/lib/i18n/format";
import { createVerbatimText, type LocalizedText } from "@/lib/i18n/localized-text";
import type { IdentitySource } from "@/lib/openclaw/identity";
import type { IdentityCandidate, IdentityField } from "@/lib/resolve/context/identity";

export const IDENTITY_PAGE_MESSAGES = {
  lead: {
    en: "The workspace files that go into the system prompt, and exactly how much of each the model gets.",
    zh: "哪些工作区文件会写进 system prompt，以及模型实际收到了多少。",
  },
  session: { en: "Kind of session", zh: "会话类型" },
  loadOrder: { en: "Load order", zh: "加载顺序" },
  version: (version: string): LocalizedText => ({
    en: `As OpenClaw ${version} injects them.`,
    zh: `OpenClaw ${version} 的实际注入顺序。`,
  }),
  unreadableConfig: {
    en: "The config cannot be read, so this assumes the default workspace and limits.",
    zh: "配置无法解析，这里暂按默认的工作区和上限计算。",
  },
  ratings: { en: "Loaded first does not mean obeyed most", zh: "加载顺序 ≠ 依从性" },
  injectedText: { en: "What the model receives", zh: "模型实际收到的内容" },
  injectedTextHint: {
    en: "To the character, apart from masked secrets. It follows OpenClaw's own instructions and the list of skills.",
    zh: "除密钥已遮盖外，一字不差。这些内容排在 OpenClaw 自带的指令和技能列表之后。",
  },
  characters: (count: number): LocalizedText => ({
    en: `${formatNumber(count)} characters`,
    zh: `${formatNumber(count)} 字符`,
  }),
  truncated: (count: number): LocalizedText => ({
    en: `${formatNumber(count)} characters are cut here. Show what the model misses`,
    zh: `此处截掉了 ${formatNumber(count)} 个字符。查看模型看不到的内容`,
  }),
  seeAll: { en: "See all of it in the editor", zh: "在编辑器中查看全部" },
  limits: { en: "Limits", zh: "字符上限" },
  limitsHint: {
    en: "Every injected character is paid for at every turn, so shorten a file before you raise these.",
    zh: "注入的每个字符每轮都要计费。调高上限之前，先试着精简文件。",
  },
  precedence: { en: "Where the name comes from", zh: "身份解析优先级" },
  precedenceHint: {
    en: "For each of the three, the first source with a usable value wins.",
    zh: "名字、emoji 和头像各自从上往下找，取第一个可用的值。",
  },
  fromKey: (key: string): LocalizedText => ({ en: `its ${key}`, zh: `借用 ${key}` }),
  remoteAvatar: { en: "The avatar is on the web, so it is not loaded here.", zh: "头像是网络图片，这里不会加载。" },
  missingAvatar: {
    en: "The avatar is not a picture of up to 2 MiB inside the workspace, so it cannot be shown.",
    zh: "无法显示头像：它必须是工作区内不超过 2 MiB 的图片。",
  },
};

export const IDENTITY_ATTRIBUTE_LABELS: Record<IdentityField, LocalizedText> = {
  name: { en: "Name", zh: "名字" },
  emoji: createVerbatimText("Emoji"),
  avatar: { en: "Avatar", zh: "头像" },
};

export const IDENTITY_SOURCE_LABELS: Record<IdentitySource, LocalizedText> = {
  ui: { en: "Global ui.assistant", zh: "全局 ui.assistant" },
  agent: { en: "The agent's identity", zh: "agent 的 identity" },
  file: createVerbatimText("IDENTITY.md"),
  default: { en: "Built in", zh: "默认值" },
};

export const CANDIDATE_STATE_LABELS: Record<IdentityCandidate["state"], LocalizedText> = {
  wins: { en: "Wins", zh: "生效" },
  overridden: { en: "Overridden", zh: "被覆盖" },
  unusable: { en: "Not usable", zh: "不可用" },
  unset: { en: "Not set", zh: "未设置" },
};

export const FILE_PAGE_MESSAGES = {
  files: { en: "Workspace files", zh: "工作区文件" },
  views: { en: "View", zh: "视图" },
  form: { en: "Form", zh: "表单" },
  source: { en: "Source", zh: "源文件" },
  preview: { en: "Preview", zh: "预览" },
  lock: { en: "Lock", zh: "锁定" },
  unlock: { en: "Unlock", zh: "解锁" },
  locked: {
    en: "Locked (mode 444). Saving an edit asks first and leaves it locked. An agent with a shell can still lift the lock.",
    zh: "已锁定（权限 444）。保存改动前会先确认，保存后仍保持锁定。能执行命令的 agent 仍可自行解锁。",
  },
  missingFile: (name: string): LocalizedText => ({
    en: `There is no ${name} yet. Start from our template:`,
    zh: `还没有 ${name}。可以从模板开始：`,
  }),
  template: {
    en: { en: "Create in English", zh: "用英文模板创建" },
    zh: { en: "Create in Chinese", zh: "用中文模板创建" },
  },
  atLine: (line: number, { en, zh }: LocalizedText): LocalizedText => ({
    en: `Line ${line}: ${en}`,
    zh: `第 ${line} 行：${zh}`,
  }),
  nameOverridden: {
    en: "The name in this file is not shown: one in the config overrides it.",
    zh: "这个文件里的名字没有生效，被配置中的名字覆盖了。",
  },
  belongs: { en: "Belongs here", zh: "这里该写" },
  elsewhere: { en: "Belongs elsewhere", zh: "该写在别处" },
  sessions: { en: "Sessions that load it", zh: "哪些会话会加载" },
  loads: { en: "loads it", zh: "会加载" },
  skips: { en: "does not load it", zh: "不加载" },
};
