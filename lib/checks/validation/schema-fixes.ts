import {
  createSuggestion,
  suggestRemoval,
  suggestRenameKey,
  suggestReplacement,
  suggestSetValue,
} from "@/lib/checks/suggestions";
import { createSetChange } from "@/lib/formats/change";
import { formatPath, getValueAtPath, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getValueSourceText } from "@/lib/resolve/config/source-location";
import { getFullSchema } from "@/lib/resolve/plugins/full-schema";
import type { SchemaNode } from "@/lib/schema/node";
import { validateValue, type SchemaIssue } from "@/lib/schema/validate";
import { getSchemaAtPath } from "@/lib/schema/walk";
import { normalizeName } from "@/lib/util/closest-match";
import { isLiteralValue } from "../config-rule";
import type { Fix } from "../rule";
import { findSystemPrompt, suggestMoveToSoul } from "../system-prompts";
import { buildMergeChanges, findIntendedPath } from "./misplaced-key";

function suggestKeyFix(root: SchemaNode, config: JsonObject, { path, suggestion }: SchemaIssue): Fix {
  const suggestedPath = suggestion ? [...path.slice(0, -1), suggestion] : undefined;
  if (suggestion && getValueAtPath(config, suggestedPath!) === undefined) {
    return {
      ...suggestRenameKey(path, suggestion),
      isAutoFixable: normalizeName(suggestion) === normalizeName(String(path.at(-1))),
    };
  }
  for (const toPath of [findIntendedPath(root, config, path), suggestedPath]) {
    const changes = toPath && buildMergeChanges(config, path, toPath);
    if (changes)
      return createSuggestion({ en: `Move it to ${formatPath(toPath)}`, zh: `移到 ${formatPath(toPath)}` }, ...changes);
  }
  return suggestRemoval(path);
}

/**
 * Returns `value` converted to other types. A number is converted using `spelling`, its source text, so that `+1555`
 * retains its sign.
 */
function getTypeConversions(value: unknown, spelling: string): unknown[] {
  if (typeof value === "number") {
    // Unsafe integers are not converted here, because the `rounded-id` rule reports their loss of precision.
    if (!spelling || (!Number.isSafeInteger(value) && /^-?\d+$/.test(spelling))) return [];
    return spelling === String(value) ? [spelling, [value], [spelling]] : [spelling, [spelling]];
  }
  if (typeof value !== "string") return [];
  const normalized = normalizeScalar(value);
  const number = /^-?\d{1,15}(\.\d+)?$/.test(normalized) ? [Number(normalized)] : [];
  return [...number, ...(normalized === "true" || normalized === "false" ? [normalized === "true"] : []), [value]];
}

const normalizeScalar = (text: string) => text.normalize("NFKC").trim().toLowerCase();

function suggestTypeFix(node: SchemaNode, path: JsonPath, value: unknown, spelling: string): Fix | undefined {
  if (value === null) return suggestRemoval(path);
  const convertedValue = getTypeConversions(value, spelling).find(
    (candidate) => validateValue(node, candidate).length === 0,
  );
  if (convertedValue === undefined) return undefined;
  const changes = [createSetChange(path, convertedValue)];
  if (Array.isArray(convertedValue))
    return createSuggestion({ en: "Make it a list of one", zh: "改成只有一项的列表" }, ...changes);
  if (typeof convertedValue === "string")
    return { label: { en: "Put it in quotes", zh: "加上引号" }, changes, isAutoFixable: true };
  if (String(convertedValue) === value)
    return { label: { en: "Remove the quotes", zh: "去掉引号" }, changes, isAutoFixable: true };
  // Strings such as "007" and "1.10" lose digits when converted to numbers, so those conversions are not applied
  // automatically.
  return {
    ...suggestSetValue(path, convertedValue as number | boolean),
    isAutoFixable: String(convertedValue) === normalizeScalar(String(value)),
  };
}

export function suggestSchemaFix(installation: Installation, config: JsonObject, issue: SchemaIssue): Fix | undefined {
  const { path, code, suggestion } = issue;
  const root = getFullSchema(installation);
  if (code === "unknown-key") {
    const prompt = findSystemPrompt(installation, path);
    return prompt ? suggestMoveToSoul(installation, { ...prompt, path }) : suggestKeyFix(root, config, issue);
  }
  if (code === "repeat") return suggestRemoval(path);
  const value = getValueAtPath(config, path);
  const node = getSchemaAtPath(root, path, config);
  if (!node || !isLiteralValue(installation, path)) return undefined;
  const replacementFix = suggestReplacement(path, suggestion);
  if (replacementFix && code !== "key-name")
    return { ...replacementFix, isAutoFixable: normalizeName(String(suggestion)) === normalizeName(String(value)) };
  if (code === "type" || code === "choice")
    return suggestTypeFix(node, path, value, getValueSourceText(installation, path));
  if (code !== "range" || typeof value !== "number") return undefined;
  const limit = value > (node.maximum ?? Infinity) ? node.maximum : node.minimum;
  return limit === undefined || (value >= limit && limit === node.minimum) ? undefined : suggestSetValue(path, limit);
}
