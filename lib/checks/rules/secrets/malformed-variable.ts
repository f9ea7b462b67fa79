import { buildSetViaEnvChanges } from "@/lib/changes/move-to-env";
import { createSuggestion } from "@/lib/checks/suggestions";
import { createSetChange } from "@/lib/formats/change";
import { hasRandomSegment, isVariableName } from "@/lib/formats/variable-name";
import { getVariables } from "@/lib/resolve/variables";
import { isSecretPath } from "@/lib/secrets";
import { defineConfigRule } from "../../config-rule";
import { getRawConfigStrings } from "./secret-settings";

const LOOSE_REFERENCE_PATTERN = /(?<![$＄])[$＄][{｛] *([A-Za-z_][\w.-]{0,80}) *(:?[-=?][^{}｛｝]{0,200})?[}｝]/g;
const VALID_REFERENCE_PATTERN = /^\$\{[A-Z_][A-Z0-9_]*\}$/;

/** Keys whose `${…}` syntax may be intended for a shell or a template engine instead of OpenClaw. */
const SCRIPT_KEY = /^(?:args|command|cmd|script)$|(?:Command|Template|[pP]rompt)$/;

export const malformedVariable = defineConfigRule({
  id: "malformed-variable",
  title: { en: "A variable that is never replaced", zh: "不会被替换的变量写法" },
  description: {
    en: "OpenClaw replaces only ${UPPER_CASE}. Lower case, spaces, full-width brackets and ${NAME:-default} stay as they are.",
    zh: "OpenClaw 只替换 ${UPPER_CASE} 这种写法。小写、空格、全角括号和 ${NAME:-默认值} 都会原样保留。",
  },
  *check(_config, installation) {
    for (const { path, text } of getRawConfigStrings(installation)) {
      const content = /^\$\{([^{}:]+)\}$/.exec(text)?.[1];
      if (content && !isVariableName(content) && hasRandomSegment(content) && isSecretPath(path)) {
        yield {
          messageId: "secretInReference",
          data: {},
          severity: "warning",
          path,
          message: {
            en: "A key is written inside ${…}, where a variable's name belongs, so OpenClaw sends it with the brackets.",
            zh: "${…} 里写的是密钥而不是变量名，OpenClaw 会连同括号一起发送。",
          },
          fix: createSuggestion(
            { en: "Move to .env", zh: "移到 .env" },
            ...buildSetViaEnvChanges(installation, path, content),
          ),
        };
        continue;
      }
      const malformedMatch = [...text.matchAll(LOOSE_REFERENCE_PATTERN)].find(
        ([matchedText]) => !VALID_REFERENCE_PATTERN.test(matchedText),
      );
      if (!malformedMatch || path.some((key) => SCRIPT_KEY.test(String(key)))) continue;
      const [matchedText, rawName = "", fallback] = malformedMatch;
      const name = rawName.toUpperCase().replace(/[.-]/g, "_");
      const isDefined = getVariables(installation).has(name) || getVariables(installation).has(rawName);
      if (matchedText !== text && !isDefined && name !== rawName && !isSecretPath(path)) continue;
      const reference = `\${${name}}`;
      yield {
        messageId: fallback ? "defaultValue" : "invalidSyntax",
        data: {},
        severity: "warning",
        path,
        message: fallback
          ? {
              en: `OpenClaw has no default values for variables, and uses this text as it stands. Write ${reference}, and set it in .env.`,
              zh: `OpenClaw 的变量不支持默认值，这段文字会被原样使用。请写成 ${reference}，并在 .env 中设置它。`,
            }
          : {
              en: "OpenClaw uses this text as it stands. It replaces only ${NAME}, in capitals, with plain brackets and no spaces.",
              zh: "这段文字会被原样使用。OpenClaw 只替换 ${NAME} 这种写法：全部大写、半角括号、不带空格。",
            },
        fix: createSuggestion(
          { en: `Write ${reference}`, zh: `改为 ${reference}` },
          createSetChange(
            path,
            text.replace(matchedText, () => reference),
          ),
        ),
      };
    }
  },
});
