import { buildMoveToEnvChanges } from "@/lib/changes/move-to-env";
import { createSuggestion } from "@/lib/checks/suggestions";
import { getStringAtPath, matchesPattern, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import { findVariableReferences } from "@/lib/resolve/variables";
import { findLiteralSpans } from "@/lib/secrets/names";
import { findSecretPatterns } from "@/lib/secrets/patterns";
import { defineConfigRule } from "../../config-rule";
import { getRawConfigStrings, getSecretSettings, isPlaceholder, parseIntendedVariable } from "./secret-settings";

const FILE_PATH = /^~?\/[\w./-]+\.\w{2,5}$/;
const LOCAL_ADDRESS = /^\w+:\/\/(?:localhost|127\.[\d.]+|\[::1\]|host\.docker\.internal)(?:[:/]|$)/;

/**
 * Whether `text` is a dummy `apiKey` such as "ollama-local". The config requires a key even when a local server or a
 * stored login needs none.
 */
function isDummyKey(config: JsonObject, path: JsonPath, text: string): boolean {
  if (path.at(-1) !== "apiKey") return false;
  return (
    /^[a-z/_-]{1,19}$/i.test(text) ||
    LOCAL_ADDRESS.test(getStringAtPath(config, [...path.slice(0, -1), "baseUrl"]) ?? "")
  );
}

/**
 * Returns the settings that contain a plaintext secret, detected by key name or by value format, such as a URL with a
 * password.
 */
export const getPlaintextSecrets = memoizeByInstallation((installation) => {
  const secretSettings = new Set(getSecretSettings(installation));
  return getRawConfigStrings(installation).filter((setting) => {
    const { path, text } = setting;
    if ((!secretSettings.has(setting) && text.length < 16) || isPlaceholder(text) || parseIntendedVariable(text))
      return false;
    if (FILE_PATH.test(text)) return false;
    if (findSecretPatterns(text, true).length > 0) return true;
    const isLiteral = secretSettings.has(setting) && !/[$＄][{｛]/.test(text) && findLiteralSpans(text).length > 0;
    return isLiteral && !isDummyKey(getConfig(installation).value, path, text);
  });
});

export const plainSecret = defineConfigRule({
  id: "plain-secret",
  title: { en: "A secret written in the config", zh: "配置里有明文密钥" },
  description: {
    en: "A key in openclaw.json goes wherever the file goes: backups, git, screenshots and bug reports.",
    zh: "写在 openclaw.json 里的密钥会随文件一起进入备份、git、截图和问题反馈。",
  },
  *check(_config, installation) {
    for (const { path, text } of getPlaintextSecrets(installation)) {
      const canMove = findVariableReferences(text).length === 0;
      yield {
        // OpenClaw's setup writes the gateway token into the config, so that token is only "info".
        messageId: "plaintext",
        data: {},
        severity: matchesPattern(path, "gateway.*.token") ? "info" : "warning",
        path,
        message: {
          en: "This secret is in plain text, so it goes along whenever the config is shared or backed up. Move it to .env.",
          zh: "这个密钥是明文，分享或备份配置时容易泄露。请把它移到 .env。",
        },
        fix: canMove
          ? createSuggestion({ en: "Move to .env", zh: "移到 .env" }, ...buildMoveToEnvChanges(installation, path))
          : undefined,
      };
    }
  },
});
