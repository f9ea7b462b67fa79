import { getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { BUNDLED_RELEASES, type BundledRelease } from "@/lib/openclaw/releases";
import { getBundledSchema } from "@/lib/schema/bundled";
import type { SchemaNode } from "@/lib/schema/node";
import { getSchemaAtPath, matchesSchemaType } from "@/lib/schema/walk";
import { VALIDATION_RULES } from "../validation";

export const serializePathKey = (path: JsonPath): string => JSON.stringify(path.map(String));

function acceptsValue(node: SchemaNode, value: unknown): boolean {
  if (node.anyOf) return node.anyOf.some((branch) => acceptsValue(branch, value));
  return node.enum ? node.enum.includes(value) : matchesSchemaType(node, value);
}

/**
 * Whether `schema` declares `path` and accepts the type or enum value found there. An unconstrained schema node
 * declares nothing.
 */
export function isDeclaredInSchema(schema: SchemaNode, config: unknown, path: JsonPath): boolean {
  const node = getSchemaAtPath(schema, path, config);
  return node !== undefined && Object.keys(node).length > 0 && acceptsValue(node, getValueAtPath(config, path));
}

export function findDeclaringReleases(config: unknown, path: JsonPath): BundledRelease[] {
  return BUNDLED_RELEASES.filter((version) => isDeclaredInSchema(getBundledSchema(version), config, path));
}

/**
 * Returns the paths that config validation rejects. Upgrade rules only explain these rejections, so validity has a
 * single source.
 */
export const getRejectedPaths = memoizeByInstallation((installation): Map<string, JsonPath> => {
  const reports = VALIDATION_RULES.flatMap((rule) => getValidationReports(installation, rule.id));
  return new Map(reports.flatMap(({ rejected, path }) => (rejected && path ? [[serializePathKey(path), path]] : [])));
});

/** Returns the reports of the validation rule `ruleId`, including those that an upgrade rule replaces. */
export const getValidationReports = memoizeByInstallation((installation, ruleId: string) => [
  ...(VALIDATION_RULES.find(({ id }) => id === ruleId)?.check(installation) ?? []),
]);

export function isPathRejected(installation: Installation, path: JsonPath): boolean {
  return getRejectedPaths(installation).has(serializePathKey(path));
}
