import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const MODELS_HELP: SettingHelpTable = {
  models: {
    label: { en: "Model providers", zh: "模型供应商" },
    help: { en: "Where models are reached, and with which keys.", zh: "各供应商的 API 地址和密钥。" },
    common: true,
  },
  "models.mode": {
    label: { en: "Built-in providers", zh: "内置供应商" },
    help: {
      en: "“merge” adds yours to OpenClaw's own; “replace” uses only yours.",
      zh: "merge 在内置供应商之外加上你的，replace 只用你的。",
    },
  },
  "models.pricing": {
    label: { en: "Price lists", zh: "价格表" },
    help: { en: "Used to estimate what a session costs.", zh: "用来估算会话的费用。" },
  },
  "models.pricing.enabled": {
    label: { en: "Download prices", zh: "下载价格表" },
    help: { en: "Fetches public price lists when the gateway starts.", zh: "网关启动时下载公开的价格表。" },
  },
  "models.providers": {
    label: { en: "Providers", zh: "供应商" },
    help: {
      en: "Each name here is the first half of provider/model.",
      zh: "这里的名称就是 provider/model 的前半部分。",
    },
    common: true,
  },
  ...prefixTableKeys(["models.providers.*"], {
    baseUrl: {
      label: { en: "API address", zh: "API 地址" },
      help: { en: "For OpenAI-style services it usually ends in /v1.", zh: "OpenAI 兼容的服务通常以 /v1 结尾。" },
      meaning: "url",
      common: true,
    },
    apiKey: {
      label: { en: "API key", zh: "API 密钥" },
      help: {
        en: "Keep it in .env and write ${NAME} here. A bare variable name is usually sent as the key itself.",
        zh: "建议放进 .env，这里写 ${NAME}。只写变量名通常会被当作密钥原样发出。",
      },
      common: true,
    },
    api: {
      label: { en: "Adapter", zh: "API adapter" },
      help: {
        en: "The protocol that the service speaks. Most, OpenRouter included, need openai-completions.",
        zh: "服务使用的协议。包括 OpenRouter 在内，大多数服务都用 openai-completions。",
      },
      common: true,
    },
    auth: {
      label: { en: "Kind of login", zh: "认证方式" },
      help: {
        en: "An API key, a token, OAuth, or the AWS credentials on this machine.",
        zh: "API 密钥、令牌、OAuth，或本机的 AWS 凭据。",
      },
    },
    authHeader: {
      label: { en: "Send as Authorization", zh: "通过 Authorization 发送" },
      help: {
        en: "Puts the key in that header even if the adapter would use another.",
        zh: "即使 adapter 默认用别的请求头，也把密钥放进 Authorization。",
      },
    },
    headers: {
      label: { en: "Extra request headers", zh: "附加请求头" },
      help: { en: "Added to each request to this provider.", zh: "附加在发给这个供应商的每个请求上。" },
    },
    models: {
      label: { en: "Models", zh: "模型列表" },
      help: { en: "The models that this provider serves.", zh: "这个供应商提供的模型。" },
      common: true,
    },
  }),
  ...prefixTableKeys(["models.providers.*.models.*"], {
    id: {
      label: { en: "Model ID", zh: "模型 ID" },
      help: { en: "Exactly as the provider's API spells it.", zh: "须与供应商 API 中的写法完全一致。" },
      common: true,
    },
    name: {
      label: { en: "Name", zh: "名称" },
      help: { en: "Shown in model lists.", zh: "显示在模型列表中。" },
      common: true,
    },
    api: {
      label: { en: "Adapter", zh: "API adapter" },
      help: {
        en: "Set it only if this model needs a different one from its provider's.",
        zh: "仅当这个模型与供应商的设置不同时才需要填写。",
      },
    },
    reasoning: {
      label: { en: "Can think", zh: "支持思考" },
      help: { en: "Lets thinking levels apply to this model.", zh: "开启后，思考级别才对这个模型生效。" },
      common: true,
    },
    input: {
      label: { en: "Accepts", zh: "输入类型" },
      help: { en: "Without “image”, pictures are not sent to it.", zh: "不含 image 时，图片不会发给它。" },
    },
    contextWindow: {
      label: { en: "Context window", zh: "上下文窗口" },
      help: {
        en: "Compaction is timed by this, so use the real figure.",
        zh: "上下文压缩的时机取决于它，请填真实数值。",
      },
      unit: "tokens",
      common: true,
    },
    maxTokens: {
      label: { en: "Longest answer", zh: "最大输出" },
      help: {
        en: "Thinking counts too, so a thinking model may need 32,768 or more.",
        zh: "思考内容也计算在内，推理模型建议至少 32,768。",
      },
      unit: "tokens",
      common: true,
    },
    cost: {
      label: { en: "Prices", zh: "价格" },
      help: { en: "US dollars per million tokens, for estimates only.", zh: "每百万 token 的美元价格，仅用于估算。" },
    },
    "cost.input": {
      label: { en: "Input", zh: "输入" },
      help: { en: "Per million tokens sent.", zh: "每百万输入 token 的价格。" },
    },
    "cost.output": {
      label: { en: "Output", zh: "输出" },
      help: { en: "Per million tokens written.", zh: "每百万输出 token 的价格。" },
    },
    "cost.cacheRead": {
      label: { en: "Cache read", zh: "缓存读取" },
      help: { en: "Per million tokens found in the cache.", zh: "每百万命中缓存的 token 的价格。" },
    },
    "cost.cacheWrite": {
      label: { en: "Cache write", zh: "缓存写入" },
      help: { en: "Per million tokens put in the cache.", zh: "每百万写入缓存的 token 的价格。" },
    },
    compat: {
      label: { en: "Quirks", zh: "兼容性" },
      help: {
        en: "For a service that rejects parts of the standard protocol.",
        zh: "服务不接受标准协议的某些部分时，在这里调整。",
      },
    },
    "compat.maxTokensField": {
      label: { en: "Name of the length limit", zh: "长度上限的字段名" },
      help: { en: "Older services know only max_tokens.", zh: "较旧的服务只认 max_tokens。" },
    },
    "compat.supportsDeveloperRole": {
      label: { en: "Knows the developer role", zh: "支持 developer 角色" },
      help: { en: "When off, instructions are sent with the system role.", zh: "关闭后，指令改用 system 角色发送。" },
    },
    "compat.supportsReasoningEffort": {
      label: { en: "Knows reasoning_effort", zh: "支持 reasoning_effort" },
      help: {
        en: "When off, the thinking level is not sent in that field.",
        zh: "关闭后，不通过这个字段发送思考级别。",
      },
    },
    "compat.supportsPromptCacheKey": {
      label: { en: "Knows prompt_cache_key", zh: "支持 prompt_cache_key" },
      help: {
        en: "When on, requests carry a key that helps them hit the cache.",
        zh: "开启后，请求会带上有助于命中缓存的键。",
      },
    },
    "compat.supportsStore": {
      label: { en: "Knows store", zh: "支持 store" },
      help: { en: "When off, that field is left out.", zh: "关闭后，请求中不带这个字段。" },
    },
    "compat.supportsStrictMode": {
      label: { en: "Knows strict tools", zh: "支持严格模式的工具" },
      help: { en: "When off, tool definitions carry no strict flag.", zh: "关闭后，工具定义中不带 strict 标记。" },
    },
    "compat.supportsTools": {
      label: { en: "Can call tools", zh: "支持工具调用" },
      help: { en: "When off, the model is offered no tools.", zh: "关闭后，不向模型提供任何工具。" },
    },
    "compat.supportsUsageInStreaming": {
      label: { en: "Reports usage while streaming", zh: "流式输出时报告用量" },
      help: { en: "When off, token counts are not asked for.", zh: "关闭后，不再请求 token 用量。" },
    },
    "compat.requiresStringContent": {
      label: { en: "Needs plain text content", zh: "只接受纯文本内容" },
      help: {
        en: "Sends each message as a string instead of a list of parts.",
        zh: "把每条消息作为字符串发送，而不是分段列表。",
      },
    },
    "compat.thinkingFormat": {
      label: { en: "Thinking format", zh: "思考参数格式" },
      help: { en: "Whose convention switches thinking on.", zh: "按哪一家的约定开启思考。" },
    },
  }),
};
