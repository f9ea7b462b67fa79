import { createSuggestion } from "@/lib/checks/suggestions";
import { createSetChange } from "@/lib/formats/change";
import { getStringAtPath } from "@/lib/formats/json-path";
import { defineConfigRule, findResolvedStrings, isLiteralValue } from "../../config-rule";
import type { RuleReport } from "../../rule";

/** The endpoint path that each API adapter appends to `baseUrl`. */
const ENDPOINTS = new Map([
  ["openai-completions", "/chat/completions"],
  ["openai-responses", "/responses"],
  ["anthropic-messages", "/v1/messages"],
]);

const OLLAMA_PORT = "11434";

function findBaseUrlProblem(baseUrl: string, api: string): (RuleReport & { correctedUrl?: string }) | undefined {
  const url = URL.parse(baseUrl);
  if (!url?.host || /YOUR[_-]/.test(baseUrl)) {
    return {
      messageId: "invalidUrl",
      data: {},
      severity: "warning",
      message: {
        en: "This is not a usable address. It needs the provider's real host, with http:// or https:// in front.",
        zh: "这不是可用的地址。请填写供应商的真实域名，并以 http:// 或 https:// 开头。",
      },
    };
  }
  const trimmedUrl = baseUrl.replace(/\/$/, "");
  const endpoint = ENDPOINTS.get(api);
  if (endpoint && trimmedUrl.endsWith(endpoint)) {
    return {
      messageId: "duplicateEndpoint",
      data: { endpoint },
      severity: "warning",
      message: {
        en: `OpenClaw adds ${endpoint} itself, so requests will go to a path that has it twice. End the address before it.`,
        zh: `OpenClaw 会自己加上 ${endpoint}，这样请求路径里就重复了两次。请把它从地址末尾去掉。`,
      },
      correctedUrl: trimmedUrl.slice(0, -endpoint.length),
    };
  }
  if (api.startsWith("openai-") && url.pathname === "/" && url.port) {
    return {
      messageId: "missingVersionPrefix",
      data: {},
      severity: url.port === OLLAMA_PORT ? "warning" : "info",
      message: {
        en: "Most self-hosted servers answer OpenAI-style requests only under /v1, and OpenClaw does not add that.",
        zh: "多数自建服务只在 /v1 下响应 OpenAI 格式的请求，而 OpenClaw 不会自动补上。",
      },
      correctedUrl: `${trimmedUrl}/v1`,
    };
  }
}

export const wrongBaseUrl = defineConfigRule({
  id: "wrong-base-url",
  title: { en: "A provider address that will not work", zh: "供应商地址不对" },
  description: {
    en: "baseUrl is a placeholder, lacks its scheme or /v1, or already ends in the part that OpenClaw adds.",
    zh: "baseUrl 仍是占位符、缺少协议头或 /v1，或者末尾已经带上了 OpenClaw 会自动添加的部分。",
  },
  *check(config, installation) {
    for (const { path, value } of findResolvedStrings(config, "models.providers.*.baseUrl")) {
      const problem =
        value.trim() && findBaseUrlProblem(value.trim(), getStringAtPath(config, [...path.slice(0, -1), "api"]) ?? "");
      if (!problem) continue;
      const { correctedUrl, ...report } = problem;
      // The label omits the URL, which may contain a password.
      const fix = createSuggestion({ en: "Correct the address", zh: "修正地址" }, createSetChange(path, correctedUrl));
      yield { ...report, path, fix: correctedUrl && isLiteralValue(installation, path) ? fix : undefined };
    }
  },
});
