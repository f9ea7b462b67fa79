import { createVerbatimText, type LocalizedText } from "@/lib/i18n/localized-text";

/** An item of `models.providers.*.models`. Unknown limits are omitted so that OpenClaw's defaults apply. */
interface PresetModel {
  id: string;
  contextWindow?: number;
  maxTokens?: number;
  reasoning?: boolean;
  input?: readonly ("text" | "image")[];
}

export interface ProviderPreset {
  id: string;
  name: LocalizedText;
  group: "china" | "international" | "local";
  baseUrl: string;
  /** Base URLs of the same service for other regions or plans. Each requires its own API key. */
  alternateUrls?: readonly string[];
  api: string;
  /** Dummy API key for a local server that needs none, because OpenClaw requires a value. */
  placeholderKey?: string;
  models: readonly PresetModel[];
}

const api = "openai-completions";

/**
 * `maxTokens` leaves room for a long answer after reasoning, and is within the output limit of every such preset model.
 */
const createReasoningModel = (id: string, contextWindow: number) => ({
  id,
  reasoning: true,
  contextWindow,
  maxTokens: 32_768,
});
const addImageInput = (model: PresetModel): PresetModel => ({ ...model, input: ["text", "image"] });

export const PROVIDER_PRESETS: readonly ProviderPreset[] = [
  {
    id: "deepseek",
    name: { en: "DeepSeek", zh: "DeepSeek 深度求索" },
    group: "china",
    baseUrl: "https://api.deepseek.com",
    api,
    models: [createReasoningModel("deepseek-v4-pro", 1_000_000), createReasoningModel("deepseek-v4-flash", 1_000_000)],
  },
  {
    id: "moonshot",
    name: { en: "Moonshot (Kimi)", zh: "月之暗面 Kimi" },
    group: "china",
    baseUrl: "https://api.moonshot.cn/v1",
    alternateUrls: ["https://api.moonshot.ai/v1"],
    api,
    models: [
      addImageInput(createReasoningModel("kimi-k3", 1_048_576)),
      addImageInput(createReasoningModel("kimi-k2.7-code", 262_144)),
    ],
  },
  {
    id: "qwen",
    name: { en: "Qwen (DashScope)", zh: "通义千问（阿里云百炼）" },
    group: "china",
    baseUrl: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    alternateUrls: [
      "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
      "https://coding.dashscope.aliyuncs.com/v1",
    ],
    api,
    models: ["qwen3.7-plus", "qwen3.5-plus"].map((id) =>
      addImageInput({ id, contextWindow: 1_000_000, maxTokens: 32_768 }),
    ),
  },
  {
    id: "zai",
    name: { en: "Zhipu (GLM)", zh: "智谱 GLM" },
    group: "china",
    baseUrl: "https://open.bigmodel.cn/api/paas/v4",
    alternateUrls: ["https://open.bigmodel.cn/api/coding/paas/v4", "https://api.z.ai/api/paas/v4"],
    api,
    models: [createReasoningModel("glm-5.2", 1_000_000), createReasoningModel("glm-5-turbo", 200_000)],
  },
  {
    id: "minimax",
    name: createVerbatimText("MiniMax"),
    group: "china",
    baseUrl: "https://api.minimaxi.com/anthropic",
    alternateUrls: ["https://api.minimax.io/anthropic"],
    api: "anthropic-messages",
    models: [createReasoningModel("MiniMax-M3", 1_000_000), createReasoningModel("MiniMax-M2.7", 204_800)],
  },
  {
    id: "volcengine",
    name: { en: "Volcengine (Doubao)", zh: "火山引擎（豆包）" },
    group: "china",
    baseUrl: "https://ark.cn-beijing.volces.com/api/v3",
    alternateUrls: ["https://ark.cn-beijing.volces.com/api/coding/v3"],
    api,
    models: [{ id: "doubao-seed-2-1-pro-260628" }, { id: "doubao-seed-2-1-turbo-260628" }],
  },
  {
    id: "siliconflow",
    name: { en: "SiliconFlow", zh: "硅基流动" },
    group: "china",
    baseUrl: "https://api.siliconflow.cn/v1",
    api,
    models: [{ id: "deepseek-ai/DeepSeek-V3" }],
  },
  {
    id: "qianfan",
    name: { en: "Baidu Qianfan", zh: "百度千帆" },
    group: "china",
    baseUrl: "https://qianfan.baidubce.com/v2",
    api,
    models: [
      addImageInput(createReasoningModel("ernie-5.0", 128_000)),
      { id: "ernie-5.1", contextWindow: 128_000, maxTokens: 32_768 },
    ],
  },
  {
    id: "anthropic",
    name: createVerbatimText("Anthropic"),
    group: "international",
    baseUrl: "https://api.anthropic.com",
    api: "anthropic-messages",
    models: [
      addImageInput(createReasoningModel("claude-sonnet-5", 1_000_000)),
      addImageInput(createReasoningModel("claude-haiku-4-5", 200_000)),
    ],
  },
  {
    id: "openai",
    name: createVerbatimText("OpenAI"),
    group: "international",
    baseUrl: "https://api.openai.com/v1",
    api: "openai-responses",
    models: [
      addImageInput(createReasoningModel("gpt-5.5", 1_050_000)),
      addImageInput(createReasoningModel("gpt-5.4-mini", 400_000)),
    ],
  },
  {
    id: "google",
    name: createVerbatimText("Google Gemini"),
    group: "international",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    api: "google-generative-ai",
    models: ["gemini-3.1-pro-preview", "gemini-3-flash-preview"].map((id) =>
      addImageInput(createReasoningModel(id, 1_048_576)),
    ),
  },
  {
    id: "openrouter",
    name: createVerbatimText("OpenRouter"),
    group: "international",
    baseUrl: "https://openrouter.ai/api/v1",
    api,
    models: [{ id: "moonshotai/kimi-k2.6" }],
  },
  {
    id: "ollama",
    name: createVerbatimText("Ollama"),
    group: "local",
    baseUrl: "http://127.0.0.1:11434",
    api: "ollama",
    placeholderKey: "ollama-local",
    models: [],
  },
];
