import * as z from "zod/mini";
import type { SchemaIssue } from "./issue";
import {
  CHARACTERS,
  describeExpectedType,
  describeFormatError,
  describeMaximumCount,
  describeMinimumCount,
  describeNumberRange,
  TOO_LARGE,
} from "./messages";
import type { SchemaNode } from "./node";

const createOptionalCheck = <Limit, Check>(limit: Limit | undefined, check: (limit: Limit) => Check) =>
  limit === undefined ? [] : [check(limit)];

function createPatternCheck(pattern: string) {
  try {
    // The emitted schema omits regular expression flags, and only `\p{…}` escapes need the `u` flag.
    return [z.regex(new RegExp(pattern, pattern.includes("\\p{") ? "u" : ""))];
  } catch {
    return []; // A plugin's `pattern` that does not compile is ignored.
  }
}

function buildValidator(node: SchemaNode, kind: "string" | "number"): z.ZodMiniType {
  if (kind === "string") {
    return z
      .string()
      .check(
        ...createOptionalCheck(node.minLength, z.minLength),
        ...createOptionalCheck(node.maxLength, z.maxLength),
        ...(node.format === "uri" ? [z.url()] : []),
        ...createOptionalCheck(node.pattern, createPatternCheck).flat(),
      );
  }
  return (node.type === "integer" ? z.int() : z.number()).check(
    ...createOptionalCheck(node.minimum, z.gte),
    ...createOptionalCheck(node.exclusiveMinimum, z.gt),
    ...createOptionalCheck(node.maximum, z.lte),
    ...createOptionalCheck(node.exclusiveMaximum, z.lt),
  );
}

const validatorCache = {
  string: new WeakMap<SchemaNode, z.ZodMiniType>(),
  number: new WeakMap<SchemaNode, z.ZodMiniType>(),
};

/** Returns the first constraint of `node` that `value` violates. */
export function validateScalar(node: SchemaNode, value: string | number): Omit<SchemaIssue, "path"> | undefined {
  const kind = typeof value === "string" ? "string" : "number";
  if (!validatorCache[kind].has(node)) validatorCache[kind].set(node, buildValidator(node, kind));
  const issue = validatorCache[kind].get(node)!.safeParse(value).error?.issues[0];
  if (!issue) return undefined;
  if (issue.code === "invalid_format") {
    return {
      code: "format",
      message: describeFormatError(
        node,
        node.format && (issue.format === "url" || node.format !== "uri") ? "format" : "pattern",
      ),
    };
  }
  if (issue.code !== "too_small" && issue.code !== "too_big")
    return { code: "type", message: describeExpectedType(node) };
  if (kind === "number")
    return { code: "range", message: issue.origin === "int" ? TOO_LARGE : describeNumberRange(node) };
  const message =
    issue.code === "too_small"
      ? describeMinimumCount(Number(issue.minimum), CHARACTERS)
      : describeMaximumCount(Number(issue.maximum), CHARACTERS);
  return { code: "range", message };
}
