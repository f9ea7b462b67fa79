import { formatCount } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const MODELS_PAGE_MESSAGES = {
  title: { en: "Models", zh: "模型" },
  lead: {
    en: "Which model answers, which take over when it fails, and where they are reached.",
    zh: "用哪个模型回答、失败时换哪个，以及各供应商的连接信息。",
  },
  registry: { en: "Registry and aliases", zh: "模型注册表与别名" },
  registryHint: {
    en: "Give a model a short name for /model in a chat.",
    zh: "给模型起个简短的别名，方便在聊天中用 /model 切换。",
  },
  subagents: { en: "Sub-agents", zh: "子 agent" },
  subagentsHint: { en: "The helpers that an agent starts for a task.", zh: "由 agent 启动，负责完成它派发的任务。" },
  allSettings: { en: "All its settings", zh: "全部设置" },
  seeAll: (count: number): LocalizedText => ({ en: `See all ${count}`, zh: `查看全部 ${count} 项` }),
};

export const MODEL_CHAIN_MESSAGES = {
  title: { en: "Primary model and fallbacks", zh: "主模型与 fallback 链" },
  hint: { en: "Tried in this order until one answers.", zh: "按这个顺序依次尝试，直到有模型给出回答。" },
  primary: { en: "Primary", zh: "主模型" },
  fallback: (position: number): LocalizedText => ({ en: `Fallback ${position}`, zh: `Fallback ${position}` }),
  moveEarlier: (ref: string): LocalizedText => ({ en: `Try ${ref} earlier`, zh: `把 ${ref} 前移` }),
  moveLater: (ref: string): LocalizedText => ({ en: `Try ${ref} later`, zh: `把 ${ref} 后移` }),
  addPrimary: { en: "Primary model, as provider/model", zh: "主模型，写成 provider/model" },
  addFallback: { en: "Another fallback, as provider/model", zh: "新的 fallback，写成 provider/model" },
  none: (model: string): LocalizedText => ({
    en: `No primary model is set. OpenClaw's own choice is ${model}.`,
    zh: `还没有设置主模型。OpenClaw 默认使用 ${model}。`,
  }),
  unknownProvider: { en: "Provider not defined", zh: "供应商未定义" },
  unknownModel: { en: "Not among the provider's models", zh: "供应商没有这个模型" },
  builtIn: { en: "Built-in provider", zh: "内置供应商" },
  agentOverrides: { en: "With a model of their own:", zh: "单独指定了模型的 agent：" },
};

export const PROVIDER_MESSAGES = {
  title: { en: "Providers", zh: "模型供应商" },
  hint: {
    en: "A preset fills in the address and adapter, and keeps your key in .env.",
    zh: "选用预设会自动填好地址和 adapter，密钥保存在 .env 中。",
  },
  none: { en: "No provider is defined yet.", zh: "还没有定义任何供应商。" },
  remove: { en: "Remove provider", zh: "删除供应商" },
  columns: {
    model: { en: "Model", zh: "模型" },
    context: { en: "Context", zh: "上下文" },
    answer: { en: "Longest answer", zh: "最大输出" },
  },
  reasoning: { en: "thinks", zh: "思考" },
  imageInput: { en: "sees images", zh: "识图" },
  newModel: (provider: string): LocalizedText => ({
    en: `Another model ID of ${provider}`,
    zh: `${provider} 的新模型 ID`,
  }),
  count: (count: number): LocalizedText => ({ en: formatCount(count, "model"), zh: `${count} 个模型` }),
  keyFrom: (provider: string, name: string): LocalizedText => ({
    en: `${provider} needs no entry here. Its key comes from ${name}.`,
    zh: `${provider} 无需在此定义，密钥取自 ${name}。`,
  }),
  noKey: (provider: string): LocalizedText => ({
    en: `${provider} needs no entry here. No variable holds its key, so it depends on a stored login or the gateway's own environment.`,
    zh: `${provider} 无需在此定义。没有找到存放其密钥的环境变量，只能依靠已存储的认证配置或网关自己的环境。`,
  }),
  needsPlugin: (name: string): LocalizedText => ({ en: `It needs the plugin ${name}.`, zh: `需要安装插件 ${name}。` }),
};

export const NEW_PROVIDER_MESSAGES = {
  title: { en: "Add a provider", zh: "添加供应商" },
  submit: { en: "Add provider", zh: "添加" },
  preset: { en: "Service", zh: "服务" },
  other: { en: "Another service", zh: "其他服务" },
  groups: {
    china: { en: "China", zh: "国内" },
    international: { en: "International", zh: "国外" },
    local: { en: "On this machine", zh: "本机" },
  },
  id: { en: "Name", zh: "名称" },
  idHint: { en: "The first half of provider/model.", zh: "即 provider/model 的前半部分。" },
  baseUrl: { en: "API address", zh: "API 地址" },
  otherUrls: {
    en: "A key works only in its own region and plan. Also:",
    zh: "密钥只在所属的地区和套餐中有效。其他地址：",
  },
  api: { en: "Adapter", zh: "API adapter" },
  apiKey: { en: "API key", zh: "API 密钥" },
  apiKeyHint: {
    en: "It goes to .env, and the config only refers to it. Leave it empty if it is there already.",
    zh: "密钥写入 .env，配置里只写引用。如果 .env 中已经有了，留空即可。",
  },
  models: { en: "Model IDs", zh: "模型 ID" },
  modelsHint: {
    en: "Separated by commas. Check them against the provider's current list.",
    zh: "用逗号分隔。请以供应商当前的模型列表为准。",
  },
};
