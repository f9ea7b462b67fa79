import { getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import type { SchemaNode } from "./node";

/** The schema of the children of a free-form object or array. */
const ANY_SCHEMA: SchemaNode = {};

export function getPropertySchema(node: SchemaNode | undefined, key: string | number): SchemaNode | undefined {
  return node?.properties && Object.hasOwn(node.properties, key) ? node.properties[key] : undefined;
}

/** Checks only the JSON type of `value` against `node`, ignoring other constraints. */
export function matchesSchemaType(node: SchemaNode, value: unknown): boolean {
  if (node.anyOf) return node.anyOf.some((branch) => matchesSchemaType(branch, value));
  const kind = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  if (node.type) return kind === (node.type === "integer" ? "number" : node.type);
  return node.enum?.some((choice) => (choice === null ? "null" : typeof choice) === kind) ?? true;
}

/**
 * Scores how far `value` is from `node`, one level deep. A wrong discriminator, such as `type: "route"`, weighs most.
 */
function scoreMismatch(node: SchemaNode, value: unknown): number {
  if (!matchesSchemaType(node, value)) return Infinity;
  if (node.enum) return node.enum.includes(value) ? -1 : 1;
  if (Array.isArray(value)) return value.filter((item) => !matchesSchemaType(node.items ?? ANY_SCHEMA, item)).length;
  if (!isObject(value)) return 0;
  let total = (node.required ?? []).filter((key) => getValueAtPath(value, [key]) === undefined).length;
  for (const [key, item] of Object.entries(value)) {
    const child = getChildSchema(node, key);
    if (!child || !matchesSchemaType(child, item)) total += 1;
    else if (child.enum && !child.enum.includes(item)) total += child.enum.length === 1 ? 100 : 1;
  }
  return total;
}

/** Returns the branches of a union, ordered by how closely `value` matches them. */
export function rankUnionBranches(node: SchemaNode, value: unknown): SchemaNode[] {
  return (node.anyOf ?? [node])
    .map((branch) => ({ branch, misfit: scoreMismatch(branch, value) }))
    .sort((a, b) => a.misfit - b.misfit || 0)
    .map(({ branch }) => branch);
}

/** Returns the union branch that `value` matches best, or `node` itself when it is not a union. */
export function findClosestBranch(node: SchemaNode, value: unknown): SchemaNode {
  return node.anyOf ? (rankUnionBranches(node, value)[0] ?? node) : node;
}

/**
 * Returns the schema of child `key`, or `undefined` when it is not allowed. `value` is the parent's value and selects
 * the union branch.
 */
export function getChildSchema(node: SchemaNode, key: string | number, value?: unknown): SchemaNode | undefined {
  if (node.anyOf) {
    return rankUnionBranches(node, value)
      .map((branch) => getChildSchema(branch, key))
      .find(Boolean);
  }
  if (node.type === "array") return /^\d+$/.test(String(key)) ? (node.items ?? ANY_SCHEMA) : undefined;
  if (node.enum || (node.type && node.type !== "object")) return undefined;
  return (
    getPropertySchema(node, key) ??
    (node.additionalProperties === false ? undefined : (node.additionalProperties ?? ANY_SCHEMA))
  );
}

/**
 * Derives the schema of `agents.list` when `root` describes only `agents.entries`. OpenClaw still reads and converts
 * the list.
 */
export function getLegacyAgentListSchema(root: SchemaNode): SchemaNode | undefined {
  const agents = getPropertySchema(root, "agents");
  const entry = getPropertySchema(agents, "entries")?.additionalProperties;
  if (!entry || getPropertySchema(agents, "list")) return undefined;
  const properties = { id: { type: "string" }, default: { type: "boolean" }, ...entry.properties } as const;
  return { type: "array", items: { ...entry, properties } };
}

/** Returns the schema at config `path`, or `undefined` when OpenClaw has no such setting. */
export function getSchemaAtPath(root: SchemaNode, path: JsonPath, rootValue?: unknown): SchemaNode | undefined {
  const agentListSchema = path[0] === "agents" && path[1] === "list" ? getLegacyAgentListSchema(root) : undefined;
  const start = agentListSchema ? 2 : 0;
  let node: SchemaNode | undefined = agentListSchema ?? root;
  let value = getValueAtPath(rootValue, path.slice(0, start));
  for (const key of path.slice(start)) {
    node = node && getChildSchema(node, key, value);
    value = getValueAtPath(value, [key]);
  }
  return node;
}
