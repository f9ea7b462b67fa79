import { getValueAtPath, isObject, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import { findClosestMatch } from "@/lib/util/closest-match";
import type { SchemaIssue } from "./issue";
import {
  appendSuggestion,
  describeExpectedType,
  describeKeyNameError,
  describeMaximumCount,
  describeMinimumCount,
  ITEMS,
  MISSING,
  REPEATED,
  UNKNOWN_KEY,
} from "./messages";
import type { SchemaNode } from "./node";
import { validateScalar } from "./scalar";
import { getChildSchema, getPropertySchema, matchesSchemaType, rankUnionBranches } from "./walk";

export type { SchemaIssue };

/** Returns every violation of `node` by `value`. Only the subschemas that `value` reaches are visited. */
export function validateValue(node: SchemaNode, value: unknown): SchemaIssue[] {
  return collectIssues(node, value, []);
}

function collectIssues(node: SchemaNode, value: unknown, path: JsonPath): SchemaIssue[] {
  if (value === undefined) return [];
  if (!matchesSchemaType(node, value)) return [createMismatchIssue(node, value, path, "type")];
  if (node.anyOf) return validateUnion(node, value, path);
  if (node.enum) return node.enum.includes(value) ? [] : [createMismatchIssue(node, value, path, "choice")];
  if (Array.isArray(value)) return validateArray(node, value, path);
  if (isObject(value)) return validateObject(node, value, path);
  const issue = (typeof value === "string" || typeof value === "number") && validateScalar(node, value);
  return issue ? [{ ...issue, path }] : [];
}

function createMismatchIssue(node: SchemaNode, value: unknown, path: JsonPath, code: string): SchemaIssue {
  const choices = (node.anyOf ?? [node])
    .flatMap((branch) => branch.enum ?? [])
    .filter((item) => typeof item === "string");
  const suggestion = typeof value === "string" ? findClosestMatch(value, choices) : undefined;
  return {
    path,
    code,
    message: appendSuggestion(describeExpectedType(node), suggestion),
    ...(suggestion && { suggestion }),
  };
}

function validateUnion(node: SchemaNode, value: unknown, path: JsonPath): SchemaIssue[] {
  const branches = rankUnionBranches(node, value).filter((branch) => matchesSchemaType(branch, value));
  let closestIssues: SchemaIssue[] | undefined;
  for (const branch of branches) {
    const issues = collectIssues(branch, value, path);
    if (issues.length === 0) return [];
    closestIssues ??= issues;
  }
  // An invalid enum value is reported against the values of all branches, not only those of the closest branch.
  return (closestIssues ?? []).map((issue) => {
    if (issue.code !== "choice" || issue.path.length > path.length + 1) return issue;
    const key = issue.path[path.length];
    if (key === undefined) return createMismatchIssue(node, value, path, "choice");
    const choices = [...new Set(branches.flatMap((branch) => getPropertySchema(branch, key)?.enum ?? []))];
    const actual = getValueAtPath(value, [key]);
    return choices.length === 0 || choices.includes(actual)
      ? issue
      : createMismatchIssue({ enum: choices }, actual, issue.path, "choice");
  });
}

function validateCount(count: number, path: JsonPath, minimum = 0, maximum = Infinity): SchemaIssue[] {
  if (count < minimum) return [{ path, code: "range", message: describeMinimumCount(minimum, ITEMS) }];
  return count > maximum ? [{ path, code: "range", message: describeMaximumCount(maximum, ITEMS) }] : [];
}

function validateArray(node: SchemaNode, items: unknown[], path: JsonPath): SchemaIssue[] {
  const seen = new Set<string>();
  const isDuplicate = (item: unknown) => seen.size === seen.add(JSON.stringify(item)).size;
  return [
    ...validateCount(items.length, path, node.minItems, node.maxItems),
    ...items.flatMap((item, index): SchemaIssue[] => {
      if (node.uniqueItems && isDuplicate(item)) return [{ path: [...path, index], code: "repeat", message: REPEATED }];
      return node.items ? collectIssues(node.items, item, [...path, index]) : [];
    }),
  ];
}

function validateObject(node: SchemaNode, value: JsonObject, path: JsonPath): SchemaIssue[] {
  const keys = Object.keys(value);
  const isAbsent = (key: string) => getValueAtPath(value, [key]) === undefined;
  const issues = keys.flatMap((key): SchemaIssue[] => {
    const child = getChildSchema(node, key);
    const childPath = [...path, key];
    if (!child) {
      const suggestion = findClosestMatch(key, Object.keys(node.properties ?? {}));
      const message = appendSuggestion(UNKNOWN_KEY, suggestion);
      return [{ path: childPath, code: "unknown-key", message, ...(suggestion && { suggestion }) }];
    }
    const [keyNameIssue] = node.propertyNames ? collectIssues(node.propertyNames, key, childPath) : [];
    if (keyNameIssue)
      return [{ ...keyNameIssue, code: "key-name", message: describeKeyNameError(keyNameIssue.message) }];
    return Object.keys(child).length === 0 ? [] : collectIssues(child, value[key], childPath);
  });
  // A misspelled required key is reported once, as unknown, and not also as missing.
  const isMisspelled = (key: string) =>
    issues.some((issue) => issue.suggestion === key && issue.path.length === path.length + 1);
  const missing = (node.required ?? []).filter((key) => isAbsent(key) && !isMisspelled(key));
  return [
    ...validateCount(keys.length, path, node.minProperties, node.maxProperties),
    ...issues,
    ...missing.map((key) => ({ path: [...path, key], code: "missing", message: MISSING })),
  ];
}
