import { formatNumber } from "@/lib/i18n/format";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { defineConfigRule, findValuesByPattern } from "../../config-rule";

export const smallContextWindow = defineConfigRule({
  id: "small-context-window",
  title: { en: "A context window that OpenClaw refuses", zh: "上下文窗口小于 OpenClaw 的下限" },
  description: {
    en: "OpenClaw will not run a turn on a model whose declared context window is below its minimum.",
    zh: "模型声明的上下文窗口低于下限时，OpenClaw 不会用它来对话。",
  },
  *check(config, { version }) {
    const { minContextWindow } = getReleaseFacts(version).startup;
    for (const { path, value } of findValuesByPattern(config, "models.providers.*.models.*.contextWindow")) {
      if (typeof value !== "number" || value <= 0 || value >= minContextWindow) continue;
      const [size, minimum] = [value, minContextWindow].map(formatNumber);
      yield {
        messageId: "belowMinimum",
        data: {},
        severity: "warning",
        path,
        message: {
          en: `Every turn on this model will fail: its context window is ${size} tokens, and OpenClaw needs at least ${minimum}. Enter the model's real size.`,
          zh: `用这个模型的每一轮对话都会失败：上下文窗口只有 ${size} 个 token，而 OpenClaw 至少需要 ${minimum} 个。请填写模型的真实大小。`,
        },
      };
    }
  },
});
