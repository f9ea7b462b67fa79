import type { LocalizedText } from "@/lib/i18n/localized-text";

export const ENV_PAGE_MESSAGES = {
  title: { en: "Variables", zh: "环境变量" },
  lead: {
    en: "Keep keys in .env, and refer to them in the config as ${NAME}.",
    zh: "把密钥放进 .env，在配置里用 ${NAME} 引用。",
  },
  table: { en: "Table", zh: "表格" },
  source: { en: "Source", zh: "源文件" },
  views: { en: "Views of .env", zh: ".env 的视图" },
  none: { en: "No variable is defined or asked for yet.", zh: "还没有定义或引用任何变量。" },
  unreadable: {
    en: "The config cannot be read, so where each variable is used is unknown.",
    zh: "配置无法解析，因此无法判断各个变量用在哪里。",
  },
  more: (count: number): LocalizedText => ({
    en: `${count} more. The source view shows all of .env.`,
    zh: `还有 ${count} 个，完整内容请看源文件。`,
  }),
  precedence: { en: "Which source wins", zh: "优先级" },
  precedenceHint: {
    en: "The first that sets a variable wins. The first two are as this dashboard sees them: the gateway's process and folder may differ.",
    zh: "以最先设置该变量的来源为准。前两项是本面板看到的情况，网关的进程和当前目录可能不同。",
  },
};

export const ENV_SOURCE_LABELS = {
  process: { en: "Process environment", zh: "进程环境变量" },
  workingDirectory: { en: "Working directory's .env", zh: "当前目录的 .env" },
  global: { en: "State folder's .env", zh: "状态目录的 .env" },
  gatewayFile: { en: "gateway.env", zh: "gateway.env" },
  config: { en: "The config's env block", zh: "配置中的 env" },
};

export const ENV_VARIABLE_MESSAGES = {
  columns: [
    { en: "Name", zh: "名称" },
    { en: "Value and source", zh: "值与来源" },
    { en: "Used by", zh: "用在哪里" },
  ],
  statuses: {
    used: { en: "Used", zh: "已使用" },
    missing: { en: "Missing", zh: "缺失" },
    implicit: { en: "Read automatically", zh: "自动读取" },
    unused: { en: "Unused", zh: "未引用" },
  },
  empty: { en: "empty", zh: "空值" },
  overridden: { en: "overridden", zh: "被覆盖" },
  ignored: {
    name: { en: "ignored: this name may not be set there", zh: "被忽略：这个变量不允许在那里设置" },
    reference: { en: "ignored: its value uses another variable", zh: "被忽略：它的值引用了其他变量" },
  },
  providerKey: (providers: string): LocalizedText => ({ en: `The key of ${providers}`, zh: `${providers} 的密钥` }),
  fallbackForSetting: (path: string): LocalizedText => ({
    en: `Stands in for ${path} while that is unset`,
    zh: `${path} 未设置时使用此变量`,
  }),
  readByOpenClaw: { en: "OpenClaw, or the programs that it starts", zh: "OpenClaw 或它启动的程序" },
  unusedHint: {
    en: "Not by the config. A skill or a command may still read it.",
    zh: "配置中没有引用，但技能或命令仍可能读取它。",
  },
  moreUses: (count: number): LocalizedText => ({ en: `and ${count} more`, zh: `另有 ${count} 处` }),
  add: { en: "Add a variable", zh: "添加变量" },
  name: { en: "Name", zh: "名称" },
  nameHint: {
    en: "The config can refer only to names made of capitals, digits and _.",
    zh: "配置只能引用由大写字母、数字和 _ 组成的名称。",
  },
  value: { en: "Value", zh: "值" },
  set: (name: string): LocalizedText => ({ en: `Set ${name} in .env`, zh: `在 .env 中设置 ${name}` }),
  setShort: { en: "Set", zh: "设置" },
  submit: { en: "Add to draft", zh: "加入草稿" },
};
