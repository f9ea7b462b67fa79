import { formatPath, getStringAtPath, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { NON_CHANNEL_KEYS } from "@/lib/openclaw/routing";
import { getConfig } from "@/lib/resolve/config";
import { skipsPluginChecks } from "@/lib/resolve/plugins";
import { getFullSchema } from "@/lib/resolve/plugins/full-schema";
import { findVariableReferences } from "@/lib/resolve/variables";
import { validateValue, type SchemaIssue } from "@/lib/schema/validate";
import { findIntendedPath } from "./misplaced-key";
import { suggestSchemaFix } from "./schema-fixes";
import { createValidationReport, defineValidationRule } from "./validation-rule";

/**
 * Whether OpenClaw skips validation of the channel or plugin settings at this path, and therefore accepts any value.
 */
function isValidationSkipped(installation: Installation, [section, id, , part, key]: JsonPath): boolean {
  const isPlugins = section === "plugins" && part === "config" && key !== undefined;
  if (isPlugins && getConfig(installation).value.plugins === undefined) return true;
  const isChannels = section === "channels" && id !== undefined && !NON_CHANNEL_KEYS.includes(String(id));
  return (isPlugins || isChannels) && skipsPluginChecks(installation);
}

function getIssueHint(
  installation: Installation,
  config: JsonObject,
  { path, code, suggestion }: SchemaIssue,
): LocalizedText | undefined {
  if (code === "unknown-key") {
    const intendedPath = suggestion ? undefined : findIntendedPath(getFullSchema(installation), config, path);
    return (
      intendedPath && {
        en: `It belongs at ${formatPath(intendedPath)}.`,
        zh: `它应该写在 ${formatPath(intendedPath)}。`,
      }
    );
  }
  const isVariable = findVariableReferences(getStringAtPath(getConfig(installation).value, path) ?? "").length > 0;
  return isVariable && code === "type"
    ? { en: "A ${VARIABLE} always gives text.", zh: "${变量} 替换的结果始终是文本。" }
    : undefined;
}

export const schema = defineValidationRule({
  id: "schema",
  title: { en: "Unknown or invalid setting", zh: "未知或无效的设置" },
  description: {
    en: "OpenClaw refuses the whole config for one key that it does not know, or one value of the wrong type or range.",
    zh: "只要有一个不认识的键，或一个类型、范围不对的值，OpenClaw 就会拒绝整份配置。",
  },
  *check(config, installation) {
    for (const issue of validateValue(getFullSchema(installation), config)) {
      const hint = getIssueHint(installation, config, issue);
      const message = hint ? { en: `${issue.message.en} ${hint.en}`, zh: issue.message.zh + hint.zh } : issue.message;
      yield createValidationReport(
        issue.code,
        !isValidationSkipped(installation, issue.path),
        issue.path,
        message,
        suggestSchemaFix(installation, config, issue),
      );
    }
  },
});
