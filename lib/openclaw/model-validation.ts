import { splitOnWhitespace } from "@/lib/util/split-on-whitespace";
import { updateList, type FactHistory } from "./history";

interface ModelValidationRules {
  /** Providers whose entry may omit `baseUrl` and `models`. Empty when the schema requires both for every provider. */
  providersWithDefaults: readonly string[];
  /** Model references that make a config invalid. */
  withdrawnModels: readonly string[];
}

const QWEN_LOGIN_PROVIDERS = ["qwen-cli", "qwen-oauth", "qwen-portal"];
const COMMON_PROVIDERS = splitOnWhitespace(`
  amazon-bedrock amazon-bedrock-mantle anthropic anthropic-vertex arcee azure-openai-responses byteplus
  byteplus-plan cerebras chutes claude-cli cloudflare-ai-gateway codex comfy copilot-proxy dashscope deepinfra
  deepseek fal fireworks github-copilot gmi gmi-cloud gmicloud google google-antigravity google-gemini-cli
  google-vertex groq huggingface kilocode kimi kimi-coding litellm lmstudio meta microsoft-foundry minimax
  minimax-portal mistral modelstudio moonshot moonshot-ai moonshotai nvidia novita novita-ai novitaai ollama
  ollama-cloud openai opencode opencode-go openrouter qianfan qwen qwencloud sglang stepfun stepfun-plan synthetic
  tencent-tokenhub tencent-tokenplan together venice vercel-ai-gateway vllm volcengine volcengine-plan vydra xai
  xiaomi xiaomi-token-plan z.ai z-ai zai
`);

// gemini-3-pro-preview is also withdrawn, but OpenClaw maps it to its successor before validation.
const WITHDRAWN_GEMINI_IDS = splitOnWhitespace(`
  gemini-1.5-flash gemini-1.5-flash-8b gemini-1.5-pro gemini-2.0-flash-exp gemini-2.0-flash-exp-image-generation
  gemini-2.0-flash-live-001 gemini-2.0-flash-lite-preview gemini-2.0-flash-lite-preview-02-05
  gemini-2.0-flash-preview-image-generation gemini-2.0-flash-thinking-exp gemini-2.0-flash-thinking-exp-01-21
  gemini-2.0-flash-thinking-exp-1219 gemini-2.0-pro-exp gemini-2.0-pro-exp-02-05
  gemini-2.5-flash-exp-native-audio-thinking-dialog gemini-2.5-flash-image-preview
  gemini-2.5-flash-lite-preview-06-17 gemini-2.5-flash-lite-preview-09-25 gemini-2.5-flash-lite-preview-09-2025
  gemini-2.5-flash-preview-04-17 gemini-2.5-flash-preview-05-20 gemini-2.5-flash-preview-09-25
  gemini-2.5-flash-preview-09-2025 gemini-2.5-flash-preview-native-audio-dialog gemini-2.5-pro-exp-03-25
  gemini-2.5-pro-preview-03-25 gemini-2.5-pro-preview-05-06 gemini-2.5-pro-preview-06-05
  gemini-3.1-pro-preview-customtools gemini-live-2.5-flash gemini-live-2.5-flash-preview
  gemini-live-2.5-flash-preview-native-audio
`);

const WITHDRAWN_GROK_IDS = splitOnWhitespace(`
  grok-4.20-multi-agent-0309 grok-4.20-multi-agent grok-4.20-multi-agent-latest grok-4.20-multi-agent-beta-latest
  grok-4.20-multi-agent-experimental-beta-0304 grok-4.20-multi-agent-experimental-beta-latest
  grok-4.20-multi-agent-beta-0309
`);

const listGeminiRefs = (ids: string[]) =>
  ["google", "google-gemini-cli", "google-vertex"].flatMap((provider) => ids.map((id) => `${provider}/${id}`));

export const MODEL_VALIDATION_HISTORY: FactHistory<ModelValidationRules> = [
  { providersWithDefaults: [], withdrawnModels: [] },
  {
    since: "2026.6.1",
    providersWithDefaults: updateList({ add: [...COMMON_PROVIDERS, ...QWEN_LOGIN_PROVIDERS] }),
    withdrawnModels: updateList({
      add: [
        ...listGeminiRefs(WITHDRAWN_GEMINI_IDS),
        ...WITHDRAWN_GROK_IDS.map((id) => `xai/${id}`),
        "azure-openai-responses/gpt-5.3-codex-spark",
      ],
    }),
  },
  {
    since: "2026.8.1",
    providersWithDefaults: updateList({ add: ["clawrouter", "qwen-token-plan", "x-ai"], remove: QWEN_LOGIN_PROVIDERS }),
    withdrawnModels: updateList({
      add: listGeminiRefs([
        "gemini-2.0-flash",
        "gemini-2.0-flash-001",
        "gemini-2.0-flash-lite",
        "gemini-2.0-flash-lite-001",
      ]),
    }),
  },
];
