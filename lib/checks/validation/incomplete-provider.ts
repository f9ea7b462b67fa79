import { isObject } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { findValuesByPattern } from "../config-rule";
import { createValidationError, defineValidationRule } from "./validation-rule";

export const incompleteProvider = defineValidationRule({
  id: "incomplete-provider",
  title: { en: "A custom provider without baseUrl or models", zh: "自定义供应商缺少 baseUrl 或 models" },
  description: {
    en: "Only the providers that OpenClaw knows may leave out their address and their list of models.",
    zh: "只有 OpenClaw 内置的供应商才可以省略地址和模型列表。",
  },
  *check(config, { version }) {
    const builtInIds = getReleaseFacts(version).modelValidation.providersWithDefaults;
    for (const { path, value } of builtInIds.length > 0 ? findValuesByPattern(config, "models.providers.*") : []) {
      const id = String(path.at(-1)).trim().toLowerCase();
      if (!isObject(value) || builtInIds.includes(id)) continue;
      const message = {
        en: "Required, because this is not one of OpenClaw's own providers.",
        zh: "此项必填，因为这不是 OpenClaw 内置的供应商。",
      };
      for (const key of ["baseUrl", "models"].filter((key) => value[key] === undefined)) {
        yield createValidationError(
          "required",
          [...path, key],
          appendSuggestion(message, findClosestMatch(id, builtInIds)),
        );
      }
    }
  },
});
