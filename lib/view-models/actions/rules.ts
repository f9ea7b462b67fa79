import * as z from "zod/mini";
import type { LocalizedText } from "@/lib/i18n/localized-text";

const REQUIRED = { en: "This cannot be empty.", zh: "此项不能为空。" };
const UNSUPPORTED_VALUE = { en: "This value is not supported.", zh: "不支持这个值。" };

const EXPECTED_TYPES: Readonly<Record<string, LocalizedText>> = {
  string: { en: "Expected a string.", zh: "应为字符串。" },
  number: { en: "Expected a number.", zh: "应为数字。" },
  int: { en: "Expected an integer.", zh: "应为整数。" },
  boolean: { en: "Expected true or false.", zh: "应为 true 或 false。" },
  array: { en: "Expected an array.", zh: "应为数组。" },
  object: { en: "Expected an object.", zh: "应为对象。" },
};

/** Returns the message of a zod issue in both languages. It never contains the input, which may be a secret. */
export function describeInputIssue(issue: z.core.$ZodIssue | z.core.$ZodRawIssue): LocalizedText {
  if (issue.code === "custom") return issue.params!.message;
  return (issue.code === "invalid_type" && EXPECTED_TYPES[issue.expected]) || UNSUPPORTED_VALUE;
}

/** Creates a check that reports each message that `validate` returns, at the field whose name is its key. */
export function checkFields<Values>(
  validate: (values: Values) => Record<string, LocalizedText | undefined>,
): z.core.$ZodCheck<Values> {
  return z.check<Values>(({ value, issues }) => {
    for (const [field, message] of Object.entries(validate(value))) {
      if (message) issues.push({ code: "custom", input: value, path: [field], params: { message }, continue: true });
    }
  });
}

export function validateRequired(text: string | undefined): LocalizedText | undefined {
  return text?.trim() ? undefined : REQUIRED;
}

export const requiredText = z
  .string()
  .check(z.refine((text) => !validateRequired(text), { params: { message: REQUIRED } }));

export const optionalText = z.optional(z.string());
