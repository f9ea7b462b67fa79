import { suggestSetValue } from "@/lib/checks/suggestions";
import { getNumberAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { formatNumber } from "@/lib/i18n/format";
import { defineConfigRule, findValuesByPattern, getAgentAndDefaultsPatterns } from "../../config-rule";

const RECOMMENDED_MAX_TOKENS = 32_768;
/** Lower than `RECOMMENDED_MAX_TOKENS` because many models have an output limit of exactly 32,000 tokens. */
const SUFFICIENT_MAX_TOKENS = 32_000;
const LOW_MAX_TOKENS = 8_192;

const MAX_TOKENS_PATTERNS = [
  "models.providers.*.models.*.maxTokens",
  ...getAgentAndDefaultsPatterns("params.maxTokens"),
  ...getAgentAndDefaultsPatterns("models.*.params.maxTokens"),
];

export const smallMaxTokens = defineConfigRule({
  id: "small-max-tokens",
  title: { en: "maxTokens leaves little room to answer", zh: "maxTokens 太小，留给回答的空间不够" },
  description: {
    en: "A reasoning model pays for its thinking out of maxTokens, so a small limit cuts the answer short or leaves none.",
    zh: "推理模型的思考过程也计入 maxTokens，上限太小会让回答被截断，甚至没有回答。",
  },
  *check(config) {
    for (const { path, value } of findValuesByPattern(config, ...MAX_TOKENS_PATTERNS)) {
      const model = getValueAtPath(config, path.slice(0, -1));
      const reasoning = getValueAtPath(model, ["reasoning"]);
      if (
        typeof value !== "number" ||
        reasoning === false ||
        (reasoning ? value >= SUFFICIENT_MAX_TOKENS : value > LOW_MAX_TOKENS)
      )
        continue;
      const [limit, recommended] = [value, RECOMMENDED_MAX_TOKENS].map(formatNumber);
      const fitsContextWindow = (getNumberAtPath(model, ["contextWindow"]) ?? Infinity) > RECOMMENDED_MAX_TOKENS;
      yield {
        messageId: reasoning ? "reasoningModel" : "possibleReasoningModel",
        data: {},
        severity: reasoning && value <= LOW_MAX_TOKENS ? "warning" : "info",
        path,
        message: {
          en: `${reasoning ? "This model reasons, and" : "If this model reasons,"} its thinking counts towards the ${limit} tokens, so answers may be cut short. ${recommended} or more is advised, where the provider allows it.`,
          zh: `${reasoning ? "这是推理模型，" : "如果这是推理模型，"}思考过程也会占用这 ${limit} 个 token，回答可能被截断。在供应商允许的前提下，建议至少设为 ${recommended}。`,
        },
        fix: fitsContextWindow ? suggestSetValue(path, RECOMMENDED_MAX_TOKENS) : undefined,
      };
    }
  },
});
