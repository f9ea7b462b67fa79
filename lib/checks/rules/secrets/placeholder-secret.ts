import { createSuggestion } from "@/lib/checks/suggestions";
import { createSetChange } from "@/lib/formats/change";
import { formatPath, getStringAtPath, type JsonPath } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import type { Installation } from "@/lib/installation";
import { getOpenClawBackups } from "@/lib/resolve/config/backups";
import { defineConfigRule } from "../../config-rule";
import type { Fix } from "../../rule";
import { getCredentials, getRawConfigStrings, isPlaceholder, REDACTED_PLACEHOLDER } from "./secret-settings";

function suggestRestoreFromBackup(installation: Installation, path: JsonPath): Fix | undefined {
  // Skip paths inside arrays: the same index may refer to a different item in a backup.
  if (path.some((segment) => typeof segment === "number")) return undefined;
  for (const { name, text } of getOpenClawBackups(installation)) {
    const value = getStringAtPath(parseJson5(text).value, path);
    if (value && !isPlaceholder(value))
      return createSuggestion({ en: `Take it from ${name}`, zh: `从 ${name} 取回` }, createSetChange(path, value));
  }
}

export const placeholderSecret = defineConfigRule({
  id: "placeholder-secret",
  title: { en: "A placeholder saved as a secret", zh: "把占位符存成了密钥" },
  description: {
    en: "OpenClaw's masking placeholder, a starred-out key or a tutorial's YOUR_KEY_HERE sits where the real value belongs.",
    zh: "本该是真实值的位置，存的却是 OpenClaw 的掩码占位符、打了星号的密钥或教程里的 YOUR_KEY_HERE。",
  },
  *check(_config, installation) {
    const credentials = getCredentials(installation);
    const redactedCredentials = [
      ...getRawConfigStrings(installation).map(({ path, text }) => ({
        name: formatPath(path.slice(-1)),
        text,
        location: { path },
      })),
      ...credentials.filter(({ location }) => location.file),
    ].filter(({ text }) => text.trim() === REDACTED_PLACEHOLDER);
    for (const { name, location } of redactedCredentials) {
      yield {
        ...location,
        messageId: "redacted",
        data: { name },
        severity: "error",
        fix: location.path && suggestRestoreFromBackup(installation, location.path),
        message: {
          en: `${name} holds the placeholder that OpenClaw shows instead of a secret, saved over the real one. Enter it again, or restore it from a backup.`,
          zh: `${name} 里存的是 OpenClaw 用来遮盖密钥的占位符，真实的值已被覆盖。请重新填写，或从备份恢复。`,
        },
      };
    }
    for (const { name, text, location } of credentials) {
      if (text.trim() === REDACTED_PLACEHOLDER || !isPlaceholder(text)) continue;
      yield {
        ...location,
        messageId: "placeholder",
        data: { name },
        severity: "warning",
        message: {
          en: `${name} looks like a placeholder or a masked copy, and not a secret. Enter the real value.`,
          zh: `${name} 看起来是占位符或被遮盖过的副本，不是真正的密钥。请填写真实的值。`,
        },
      };
    }
  },
});
