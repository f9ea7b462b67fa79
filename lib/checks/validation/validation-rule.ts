import { formatPath, getStringAtPath, isSamePath, type JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getConvertedConfig } from "@/lib/resolve/converted-config";
import { findVariableReferences } from "@/lib/resolve/variables";
import { defineConfigRule, truncateQuote } from "../config-rule";
import type { Fix, Rule, RuleReport } from "../rule";

/**
 * Defines a rule that mirrors OpenClaw's validator. `check` receives the config with legacy structures converted, and
 * each report is mapped back to its path in the file.
 */
export function defineValidationRule({ check, ...metadata }: Parameters<typeof defineConfigRule>[0]): Rule {
  return defineConfigRule({
    ...metadata,
    *check(_, installation) {
      const { config, getOriginalPath } = getConvertedConfig(installation);
      for (const report of check(config, installation)) {
        const path = getOriginalPath(report.path ?? []);
        const name = formatPath(path.map((key) => (typeof key === "string" ? truncateQuote(key) : key)));
        const [unsetVariable] = findVariableReferences(getStringAtPath(config, report.path ?? []) ?? "");
        const message = {
          en: `${name}: ${report.message.en}${unsetVariable ? ` The variable ${unsetVariable} is not set here.` : ""}`,
          zh: `${name}：${report.message.zh}${unsetVariable ? `变量 ${unsetVariable} 在当前环境中没有设置。` : ""}`,
        };
        // Drop the fix when the path was converted, because the fix targets a path that the file does not contain.
        yield { ...report, path, message, fix: isSamePath(path, report.path ?? []) ? report.fix : undefined };
      }
    },
  });
}

export function createValidationError(
  messageId: string,
  path: JsonPath,
  message: LocalizedText,
  fix?: Fix,
): RuleReport {
  return { messageId, data: {}, severity: "error", rejected: true, path, message, fix };
}

/** Creates a validation error when `isRejected` is true, and a warning otherwise. */
export function createValidationReport(
  messageId: string,
  isRejected: boolean,
  path: JsonPath,
  message: LocalizedText,
  fix?: Fix,
): RuleReport {
  return isRejected
    ? createValidationError(messageId, path, message, fix)
    : { messageId, data: {}, severity: "warning", path, message, fix };
}
