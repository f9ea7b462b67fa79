import { getValueAtPath, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import { getVariableDefinitions } from "@/lib/resolve/variables";
import { appendSuggestion } from "@/lib/schema/messages";
import { getVariableReport } from "@/lib/secrets/variable-uses";
import { findClosestMatch } from "@/lib/util/closest-match";
import { defineConfigRule } from "../../config-rule";

const isInDisabledSection = (config: JsonObject, path: JsonPath) =>
  path.some((_, length) => getValueAtPath(config, [...path.slice(0, length), "enabled"]) === false);

export const missingVariable = defineConfigRule({
  id: "missing-variable",
  title: { en: "A variable that is not set", zh: "变量没有设置" },
  description: {
    en: "The config stays valid without it, and the text ${NAME} is used as the value. The gateway's own environment may still set it.",
    zh: "缺少变量时配置仍然有效，${NAME} 这串文字会被当作值使用。不过网关自己的环境里可能设置了它。",
  },
  *check(config, installation) {
    const report = getVariableReport(installation);
    const unusedNames = report.filter(({ uses }) => uses.length === 0).map(({ name }) => name);
    const definitionsByName = new Map(
      getVariableDefinitions(installation).map((definition) => [definition.name, definition]),
    );
    for (const { name, uses } of report.filter(({ status }) => status === "missing")) {
      const definition = definitionsByName.get(name);
      const state = !definition
        ? { en: "is not set", zh: "没有设置" }
        : definition.ignored
          ? { en: "is set only where OpenClaw ignores it", zh: "只在 OpenClaw 会忽略的位置设置过" }
          : { en: "is empty", zh: "是空的" };
      const suggestion = findClosestMatch(name, unusedNames);
      for (const { path, form } of uses) {
        const consequence =
          form === "reference"
            ? { en: `the text \${${name}} is used as the value`, zh: `\${${name}} 这串文字会被直接当作值` }
            : { en: "this secret cannot be read", zh: "读不到这个密钥" };
        const message = {
          en: `${name} ${state.en}, so ${consequence.en}. Set it in .env, unless the gateway's own environment has it.`,
          zh: `${name} ${state.zh}，${consequence.zh}。如果网关自己的环境里也没有，请在 .env 中设置。`,
        };
        yield {
          messageId: !definition ? "unset" : definition.ignored ? "ignored" : "empty",
          data: { name },
          severity: isInDisabledSection(config, path) ? "info" : "warning",
          path,
          message: appendSuggestion(message, suggestion),
        };
      }
    }
  },
});
