import * as z from "zod/mini";
import { formatPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import { describeInputIssue } from "./rules";

// The input of an action is an object with one property per parameter. The values of a form are under `form`. Schemas only
// validate: the action uses its arguments as they arrived, so a transform or a default would have no effect.

export const emptyInput = z.object({});
export const jsonPathSchema = z.readonly(z.array(z.union([z.string(), z.int()])));
export const pathInput = z.object({ path: jsonPathSchema });
export const idInput = z.object({ id: z.string() });
export const versionInput = z.object({ version: z.string() });
export const findingKeyInput = z.object({ findingKey: z.string() });

/** Throws a `UserError` that names the first invalid field of `input` and omits its value. */
export function assertValidInput(schema: z.ZodMiniType, input: unknown): void {
  const result = schema.safeParse(input);
  if (result.success) return;
  const issue = result.error.issues[0]!;
  const path = issue.path as (string | number)[];
  const field = formatPath(path[0] === "form" && path.length > 1 ? path.slice(1) : path);
  const cause = describeInputIssue(issue);
  const message: LocalizedText =
    issue.code === "custom"
      ? { en: `${field}: ${cause.en}`, zh: `${field}：${cause.zh}` }
      : {
          en: `The field ${field} was not understood. ${cause.en} Reload the page.`,
          zh: `无法识别字段 ${field}。${cause.zh}请刷新页面。`,
        };
  throw new UserError(message, field);
}
