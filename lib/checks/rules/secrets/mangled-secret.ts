import { defineConfigRule } from "../../config-rule";
import type { IdentifiedText } from "../../rule";
import { getCredentials, isPlaceholder } from "./secret-settings";

const PASTE_ERRORS: [RegExp, IdentifiedText][] = [
  [
    /^["'“‘「]|["'”’」]$/,
    { messageId: "quoted", en: "has quotes that are part of the value", zh: "两端的引号也成了值的一部分" },
  ],
  [
    /^Bearer /i,
    {
      messageId: "bearerPrefix",
      en: 'starts with "Bearer", which OpenClaw adds itself',
      zh: "以“Bearer”开头，而 OpenClaw 会自己加上它",
    },
  ],
  [/[^\s!-~]/, { messageId: "nonAscii", en: "has a full-width or invisible character", zh: "含有全角或不可见字符" }],
  [/\S\s+\S/, { messageId: "whitespace", en: "has a space or line break in the middle", zh: "中间有空格或换行" }],
];

/**
 * Only service-issued keys and tokens are checked, because passwords, headers and certificates may contain any
 * character.
 */
const SERVICE_CREDENTIAL_NAME = /(?:api_?key|(?:bot|app)_?token|app_?secret)$/i;

export const mangledSecret = defineConfigRule({
  id: "mangled-secret",
  title: { en: "A key damaged in pasting", zh: "密钥粘贴有误" },
  description: {
    en: "An API key or bot token has quotes, a space, a Bearer prefix or a character that no issued key has.",
    zh: "API 密钥或机器人令牌里混入了引号、空格、Bearer 前缀，或正常密钥不会有的字符。",
  },
  *check(_config, installation) {
    for (const { name, text, location } of getCredentials(installation)) {
      if (!SERVICE_CREDENTIAL_NAME.test(name) || /[$＄][{｛(]/.test(text) || isPlaceholder(text)) continue;
      const [, pasteError] = PASTE_ERRORS.find(([pattern]) => pattern.test(text.trim())) ?? [];
      if (!pasteError) continue;
      yield {
        ...location,
        messageId: pasteError.messageId,
        data: { name },
        severity: "warning",
        message: {
          en: `${name} ${pasteError.en}, so the service may refuse it. Paste it again.`,
          zh: `${name} ${pasteError.zh}，服务方可能会拒绝。请重新粘贴。`,
        },
      };
    }
  },
});
