import { formatNumber } from "@/lib/i18n/format";
import { isSoulTooLong, RECOMMENDED_SOUL_LENGTH } from "@/lib/resolve/context/recommended-length";
import { defineConfigRule } from "../../config-rule";
import { readWorkspaceFiles } from "../files/workspaces";

export const longSoul = defineConfigRule({
  id: "long-soul",
  title: { en: "A SOUL.md longer than advised", zh: "SOUL.md 超出建议长度" },
  description: {
    en: "The longer SOUL.md is, the less each of its rules weighs. OpenClaw does not enforce this.",
    zh: "SOUL.md 越长，每条规则的分量就越轻。这只是建议，OpenClaw 并不强制。",
  },
  *check(_config, installation) {
    const [maxLines, maxWords] = [RECOMMENDED_SOUL_LENGTH.lines, RECOMMENDED_SOUL_LENGTH.words].map(formatNumber);
    for (const { file, text } of readWorkspaceFiles(installation, "SOUL.md")) {
      if (!isSoulTooLong(text)) continue;
      yield {
        messageId: "tooLong",
        data: {},
        severity: "info",
        file,
        message: {
          en: `SOUL.md is past the advised ${maxLines} lines or ${maxWords} words, which dilutes the rules that matter.`,
          zh: `SOUL.md 超过了建议的 ${maxLines} 行或 ${maxWords} 字，重要的规则会被稀释。`,
        },
      };
    }
  },
});
