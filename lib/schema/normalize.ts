import { dequal } from "dequal";
import {
  getArrayAtPath,
  getObjectAtPath,
  getStringsAtPath,
  getValueAtPath,
  isObject,
  type JsonObject,
} from "@/lib/formats/json-path";
import { CASE_INSENSITIVE_PATTERNS } from "@/lib/openclaw/schema-gaps";
import type { JsonType, SchemaNode } from "./node";

const LIMITS = [
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength"],
  ...["minItems", "maxItems", "minProperties", "maxProperties"],
];

interface NormalizeContext {
  keepWording: boolean;
  /** The nearest ancestor with `$defs`. Plugin schemas reference their own `$defs` as if those were at the root. */
  definitionsOwner: JsonObject;
  /** The `$ref` targets being expanded, used to stop at a recursive reference. */
  activeReferences: readonly unknown[];
}

/** Reduces the output of `openclaw config schema` to a `SchemaNode`. `not`, `if` and `then` are dropped. */
export function normalizeSchema(raw: unknown, options: { keepWording?: boolean } = {}): SchemaNode {
  return normalizeNode(raw, {
    keepWording: options.keepWording ?? false,
    definitionsOwner: isObject(raw) ? raw : {},
    activeReferences: [],
  });
}

function normalizeNode(raw: unknown, parentScope: NormalizeContext): SchemaNode {
  if (!isObject(raw)) return {};
  const scope = raw.$defs || raw.definitions ? { ...parentScope, definitionsOwner: raw } : parentScope;
  const ownKeywords = { ...getScalarKeywords(raw), ...getObjectKeywords(raw, scope), ...getArrayKeywords(raw, scope) };
  // In 2026.3, `channels` has `properties` but no `type`.
  const type = raw.type ?? (ownKeywords.properties && "object");
  const types = typeof type === "string" ? [type] : getStringsAtPath(type, []);
  const branches = [...getArrayAtPath(raw, ["anyOf"]), ...getArrayAtPath(raw, ["oneOf"])];
  const parts = [
    types.length > 0
      ? createUnion(types.flatMap((item) => restrictToType(ownKeywords, item as JsonType)))
      : ownKeywords,
    createUnion(branches.map((branch) => normalizeNode(branch, scope))),
    ...getArrayAtPath(raw, ["allOf"]).map((part) => normalizeNode(part, scope)),
    resolveReference(raw, scope),
  ];
  const annotations = pickKeywords(raw, scope.keepWording ? ["default", "title", "description"] : ["default"]);
  return { ...parts.reduce(intersectNodes), ...annotations };
}

function pickKeywords(raw: JsonObject, keys: string[]): SchemaNode {
  return Object.fromEntries(keys.filter((key) => raw[key] !== undefined).map((key) => [key, raw[key]]));
}

function restrictToType(node: SchemaNode, type: JsonType): SchemaNode[] {
  // When `type` is an array, each type keeps only the `enum` values of that type.
  const values = node.enum?.filter(
    (value) => type === "array" || (value === null ? "null" : typeof value) === type.replace("integer", "number"),
  );
  return values?.length === 0 ? [] : [{ type, ...node, ...(values && { enum: values }) }];
}

function resolveReference(raw: JsonObject, scope: NormalizeContext): SchemaNode {
  if (typeof raw.$ref !== "string") return {};
  const target = getValueAtPath(scope.definitionsOwner, raw.$ref.split("/").slice(1));
  return scope.activeReferences.includes(target)
    ? {}
    : normalizeNode(target, { ...scope, activeReferences: [...scope.activeReferences, target] });
}

function getScalarKeywords(raw: JsonObject): SchemaNode {
  const limits = LIMITS.filter((key) => Math.abs(Number(raw[key])) < Number.MAX_SAFE_INTEGER);
  const pattern = typeof raw.pattern === "string" && (CASE_INSENSITIVE_PATTERNS.get(raw.pattern) ?? raw.pattern);
  return {
    ...pickKeywords(raw, ["enum", "format", ...limits]),
    ...(pattern && { pattern }),
    ...("const" in raw && { enum: [raw.const] }),
  };
}

function getObjectKeywords(raw: JsonObject, scope: NormalizeContext): SchemaNode {
  const properties = Object.entries(getObjectAtPath(raw, ["properties"])).map(
    ([key, child]) => [key, normalizeNode(child, scope)] as const,
  );
  // OpenClaw's schema describes the parsed config with defaults applied, so a key with a default is optional in the
  // file.
  const required = getStringsAtPath(raw, ["required"]).filter(
    (key) => getValueAtPath(raw, ["properties", key, "default"]) === undefined,
  );
  const additionalProperties =
    raw.additionalProperties === false ? false : normalizeNode(raw.additionalProperties, scope);
  const names = normalizeNode(raw.propertyNames, scope);
  return {
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
    ...(required.length > 0 && { required }),
    ...(!dequal(additionalProperties, {}) && { additionalProperties: additionalProperties }),
    ...(Object.keys(names).some((key) => key !== "type") && { propertyNames: names }),
  };
}

function getArrayKeywords(raw: JsonObject, scope: NormalizeContext): SchemaNode {
  const items = createUnion([raw.items ?? []].flat().map((item) => normalizeNode(item, scope)));
  return {
    ...(!dequal(items, {}) && { items }),
    ...(Array.isArray(raw.items) && { minItems: raw.items.length, maxItems: raw.items.length }),
    ...(raw.uniqueItems === true && { uniqueItems: true }),
  };
}

/** Creates a flat union without duplicate branches, with all literal branches merged into one `enum`. */
function createUnion(nodes: SchemaNode[]): SchemaNode {
  const flat = nodes.flatMap((node) => node.anyOf ?? [node]);
  const literals = flat.filter((node) => node.enum);
  const type = literals.every((node) => node.type === literals[0]?.type) ? literals[0]?.type : undefined;
  const mergedEnum = { ...(type && { type }), enum: [...new Set(literals.flatMap((node) => node.enum))] };
  const branches = flat
    .map((node) => (node.enum && literals.length > 1 ? mergedEnum : node))
    .filter((node, index, all) => all.findIndex((other) => dequal(other, node)) === index);
  return branches.length > 1 ? { anyOf: branches } : (branches[0] ?? {});
}

function intersectNodes(a: SchemaNode, b: SchemaNode): SchemaNode {
  if (dequal(b, {})) return a;
  if (dequal(a, {})) return b;
  if (a.anyOf) return createUnion(a.anyOf.map((branch) => intersectNodes(branch, b)));
  if (b.anyOf) return createUnion(b.anyOf.map((branch) => intersectNodes(a, branch)));
  const shared = Object.entries(b.properties ?? {}).map(
    ([key, child]) => [key, intersectNodes((getValueAtPath(a.properties, [key]) ?? {}) as SchemaNode, child)] as const,
  );
  return {
    ...a,
    ...b,
    ...(a.properties && { properties: { ...a.properties, ...Object.fromEntries(shared) } }),
    ...(a.required && b.required && { required: [...new Set([...a.required, ...b.required])] }),
    ...(a.pattern && b.pattern && { pattern: `^(?=[^]*?(?:${a.pattern}))[^]*?(?:${b.pattern})` }),
  };
}
