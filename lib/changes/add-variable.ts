import type { Change } from "@/lib/formats/change";
import { hasRandomSegment } from "@/lib/formats/variable-name";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getVariableDefinitions } from "@/lib/resolve/variables";

/**
 * Adds a variable to .env. Throws a `UserError` when .env already sets it, so that an existing value is never silently
 * overwritten.
 */
export function buildAddVariableChanges(installation: Installation, rawName: string, value: string): Change[] {
  const name = rawName.trim();
  if (hasRandomSegment(name)) {
    throw new UserError(
      {
        en: "The name looks like a key. Enter the key as the value, under a name such as MY_API_KEY.",
        zh: "名称看起来是密钥。请把密钥填在“值”里，名称写成 MY_API_KEY 这样的形式。",
      },
      "name",
    );
  }
  if (
    getVariableDefinitions(installation).some(
      (definition) => definition.name === name && definition.source === "global",
    )
  ) {
    throw new UserError(
      {
        en: `.env already sets ${name}. Change it in its row.`,
        zh: `.env 中已经有 ${name} 了，请在它所在的那一行修改。`,
      },
      "name",
    );
  }
  return [{ kind: "env", name, value: value.trim() }];
}
