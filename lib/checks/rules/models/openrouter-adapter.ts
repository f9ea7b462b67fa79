import { suggestSetValue } from "@/lib/checks/suggestions";
import { getChildEntries, getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { defineConfigRule, findResolvedStrings } from "../../config-rule";

export const openrouterAdapter = defineConfigRule({
  id: "openrouter-adapter",
  title: { en: "OpenRouter with the responses adapter", zh: "OpenRouter 使用了 responses adapter" },
  description: {
    en: "OpenClaw's own OpenRouter provider uses openai-completions; openai-responses passes validation but is reported to fail.",
    zh: "OpenClaw 自带的 OpenRouter 供应商使用 openai-completions；openai-responses 能通过校验，但据反馈无法正常使用。",
  },
  *check(config) {
    for (const [id, provider] of getChildEntries(getValueAtPath(config, ["models", "providers"]))) {
      const baseUrl = getStringAtPath(provider, ["baseUrl"]);
      if (!/^openrouter$/i.test(String(id)) && !/\/\/openrouter\.ai(?:[:/]|$)/i.test(baseUrl ?? "")) continue;
      for (const api of findResolvedStrings(provider, "api", "models.*.api")) {
        if (api.value !== "openai-responses") continue;
        const path = ["models", "providers", id, ...api.path];
        yield {
          messageId: "unsupportedApi",
          data: {},
          severity: "warning",
          path,
          message: {
            en: "Requests to OpenRouter are reported to fail with openai-responses. Use openai-completions, as OpenClaw's own OpenRouter provider does.",
            zh: "据反馈，用 openai-responses 请求 OpenRouter 会失败。请改用 openai-completions，OpenClaw 自带的 OpenRouter 供应商用的就是它。",
          },
          fix: suggestSetValue(path, "openai-completions"),
        };
      }
    }
  },
});
