import { getValueAtPath, isObject } from "@/lib/formats/json-path";
import type { SchemaNode } from "./node";
import { findClosestBranch, matchesSchemaType } from "./walk";

/** The variants offered for a setting without a declared type. */
const UNTYPED_VARIANTS: readonly SchemaNode[] = [
  { type: "string" },
  { type: "number" },
  { type: "boolean" },
  { type: "array" },
  { type: "object" },
];

export const isUntypedNode = (node: SchemaNode): boolean => !node.type && !node.enum && !node.anyOf && !node.properties;
export const isContainerNode = ({ type }: SchemaNode): boolean => type === "object" || type === "array";

/** Returns the variants that the user can choose between. `null` is excluded, because Reset has the same effect. */
export function getSchemaVariants(node: SchemaNode): readonly SchemaNode[] {
  if (isUntypedNode(node)) return UNTYPED_VARIANTS;
  // In 2026.3, `channels` has `properties` but no `type`.
  if (node.properties && !node.type) return [{ ...node, type: "object" }];
  const variants = node.anyOf?.filter(({ type }) => type !== "null").flatMap(getSchemaVariants) ?? [];
  return variants.length > 0 ? variants : [node];
}

/** Returns every value that `node` accepts, or `undefined` when the set is not finite. */
export function getEnumChoices(node: SchemaNode): unknown[] | undefined {
  const lists = getSchemaVariants(node).map(
    (variant) => variant.enum ?? (variant.type === "boolean" ? [true, false] : undefined),
  );
  return lists.every(Boolean) ? [...new Set(lists.flat())] : undefined;
}

/**
 * Selects the variant to render. A `value` of the wrong type is rendered by its actual type, so that it stays visible
 * and can be reset.
 */
export function selectSchemaVariant(node: SchemaNode, value: unknown): SchemaNode {
  const variants = getSchemaVariants(node);
  if (value === undefined || value === null) {
    // A string variant is usually shorthand for the single object variant, so the object variant is preferred.
    const objects = variants.filter(({ properties }) => properties);
    return objects.length === 1 && variants[0]?.type === "string" && !variants[0].enum ? objects[0]! : variants[0]!;
  }
  const matching = variants.filter((variant) => matchesSchemaType(variant, value));
  if (matching.length > 0) return findClosestBranch({ anyOf: matching }, value);
  const scalar = typeof value === "object" ? undefined : variants.find((variant) => !isContainerNode(variant));
  return scalar ?? UNTYPED_VARIANTS.find((variant) => matchesSchemaType(variant, value))!;
}

/** Returns the key and value that distinguish an object variant from the others, such as `type: "cli"`. */
export function getDiscriminator({ properties = {} }: SchemaNode): [string, unknown] | undefined {
  const [key, discriminator] = Object.entries(properties).find(([, property]) => property.enum?.length === 1) ?? [];
  return key === undefined ? undefined : [key, discriminator?.enum?.[0]];
}

/** Creates the minimal value for `node`, reusing the parts of `previous` that match it. */
export function createInitialValue(node: SchemaNode, previous?: unknown): unknown {
  const variant = selectSchemaVariant(node, undefined);
  if (variant.enum) return variant.enum[0];
  if (variant.type === "boolean") return true;
  if (variant.type === "number" || variant.type === "integer")
    return variant.minimum ?? (variant.exclusiveMinimum ?? -1) + 1;
  if (variant.type === "array") return typeof previous === "string" && previous ? [previous] : [];
  if (variant.type !== "object") {
    return (
      [previous, getValueAtPath(previous, ["primary"]), getValueAtPath(previous, [0])].find(
        (value) => typeof value === "string",
      ) ?? ""
    );
  }
  const retained = isObject(previous) ? previous : { primary: previous || undefined };
  const discriminator = getDiscriminator(variant);
  return Object.fromEntries(
    Object.entries(variant.properties ?? {}).flatMap(([key, property]) => {
      const value = getValueAtPath(retained, [key]);
      if (key === discriminator?.[0] && (value !== undefined || variant.required?.includes(key)))
        return [discriminator];
      if (value !== undefined && matchesSchemaType(property, value)) return [[key, value]];
      return variant.required?.includes(key) ? [[key, createInitialValue(property)]] : [];
    }),
  );
}

/** Returns only the scalar variants of `node`, without annotations, to keep the browser payload small. */
export function getScalarSchema(node: SchemaNode): SchemaNode {
  const variants = getSchemaVariants(node).filter((variant) => !isContainerNode(variant));
  const stripped = variants.map(({ title, description, default: _, ...rest }) => rest);
  if (stripped.length === 0) return { type: getSchemaVariants(node)[0]?.type };
  return stripped.length === 1 ? stripped[0]! : { anyOf: stripped };
}
