import type { SchemaNode } from "@/lib/schema/node";

const listUnionBranches = (node: SchemaNode): SchemaNode[] => node.anyOf?.flatMap(listUnionBranches) ?? [node];

function getDeclaredChildren(node: SchemaNode, key: string): SchemaNode[] {
  const { properties = {}, items, additionalProperties } = node;
  const wildcardChildren = [items, additionalProperties].flatMap((child) => child || []);
  if (key === "*") return [...Object.values(properties), ...wildcardChildren];
  return Object.hasOwn(properties, key) ? [properties[key]!] : [];
}

/**
 * Returns the schema nodes that `root` declares for the dotted `pattern`. A named key that only `additionalProperties`
 * allows does not count as declared.
 */
export function findDeclaredNodes(root: SchemaNode, pattern: string): SchemaNode[] {
  return pattern
    .split(".")
    .reduce((nodes, key) => nodes.flatMap(listUnionBranches).flatMap((node) => getDeclaredChildren(node, key)), [root]);
}

/** Returns every path in `value` whose last key is declared in the `properties` of its schema node. */
export function listDeclaredPaths(node: SchemaNode, value: unknown): (string | number)[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    listUnionBranches(node).flatMap((branch) => {
      const declaredChild = key === "*" ? undefined : getDeclaredChildren(branch, key)[0];
      const child = declaredChild ?? (Array.isArray(value) ? branch.items : branch.additionalProperties);
      if (!child) return [];
      return [...(declaredChild ? [[key]] : []), ...listDeclaredPaths(child, item).map((rest) => [key, ...rest])];
    }),
  );
}
