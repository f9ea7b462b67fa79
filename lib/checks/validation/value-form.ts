import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { ValueFormat } from "@/lib/openclaw/value-formats";
import { findValuesByPattern } from "../config-rule";
import { FORMAT_VALIDATORS } from "./formats";
import { createValidationError, defineValidationRule } from "./validation-rule";

export const valueForm = defineValidationRule({
  id: "value-form",
  title: { en: "Malformed duration, size, path or URL", zh: "时长、大小、路径或网址的格式不对" },
  description: {
    en: "Some settings take text of one form only, and OpenClaw refuses the config for any other.",
    zh: "有些设置只接受特定格式的文本，格式不对时 OpenClaw 会拒绝整份配置。",
  },
  *check(config, { version }) {
    for (const [name, patterns] of getReleaseFacts(version).valueFormats) {
      const { accepts, acceptsNumber, en, zh } = FORMAT_VALIDATORS[name as ValueFormat];
      for (const { path, value } of findValuesByPattern(config, ...patterns)) {
        const isInvalid =
          typeof value === "string" ? !accepts(value) : typeof value === "number" && acceptsNumber?.(value) === false;
        if (isInvalid) yield createValidationError(name, path, { en, zh });
      }
    }
  },
});
