import { suggestRemoval } from "@/lib/checks/suggestions";
import { getObjectAtPath, getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getModelRefs } from "@/lib/resolve/models";
import { findValuesByPattern, getAgentAndDefaultsPatterns } from "../config-rule";
import { createValidationError, defineValidationRule } from "./validation-rule";

const EXACT_REF = /^[^\s*/]+(\/[^\s*/]+)+$/;
const POLICY_REF = /^[^\s*/]+(\/[^\s*/]+)*\/(\*|[^\s*/]+)$|^openrouter:(auto|free)$/;

export const refusedModel = defineValidationRule({
  id: "refused-model",
  title: { en: "A model reference that OpenClaw refuses", zh: "OpenClaw 拒绝的模型引用" },
  description: {
    en: "A config may not name a withdrawn model, and some settings need the exact provider/model.",
    zh: "配置中不能出现已下线的模型；有些设置还必须写出完整的“供应商/模型”。",
  },
  *check(config, installation) {
    const withdrawnModels = new Set(getReleaseFacts(installation.version).modelValidation.withdrawnModels);
    for (const { path, ref, role } of getModelRefs(installation)) {
      if (!withdrawnModels.has(ref.trim().toLowerCase())) continue;
      const message = {
        en: "This model has been withdrawn, and OpenClaw refuses a config that names it. Choose a current one.",
        zh: "这个模型已下线，配置中只要出现它就会被 OpenClaw 拒绝。请换成现有的模型。",
      };
      yield createValidationError("withdrawn", path, message, role === "primary" ? undefined : suggestRemoval(path));
    }

    for (const { path, value } of findValuesByPattern(config, ...getAgentAndDefaultsPatterns("modelPolicy.allow.*"))) {
      const ref = typeof value === "string" ? value.trim().toLowerCase() : undefined;
      if (ref === undefined || POLICY_REF.test(ref)) continue;
      const models = [["agents", "defaults"], path.slice(0, -3)].flatMap((scopePath) =>
        Object.values(getObjectAtPath(config, [...scopePath, "models"])),
      );
      if (ref && models.some((model) => getStringAtPath(model, ["alias"])?.trim().toLowerCase() === ref)) continue;
      yield createValidationError("invalidPolicyRef", path, {
        en: 'Must be an alias, an exact "provider/model", or a prefix such as "provider/*".',
        zh: '必须是别名、完整的 "供应商/模型"，或 "供应商/*" 这样的前缀。',
      });
    }

    for (const { path, value } of findValuesByPattern(config, ...getAgentAndDefaultsPatterns("models.*"))) {
      if (EXACT_REF.test(String(path.at(-1)).trim())) continue;
      for (const key of ["codeMode", "pickerRuntimes"].filter((key) => getValueAtPath(value, [key]) !== undefined)) {
        const message = {
          en: 'Works only under an exact "provider/model".',
          zh: '只能写在完整的 "供应商/模型" 之下。',
        };
        yield createValidationError("requiresExactRef", [...path, key], message, suggestRemoval([...path, key]));
      }
    }
  },
});
