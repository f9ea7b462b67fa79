import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { SchemaNode } from "./node";
import { normalizeSchema } from "./normalize";
import { getPropertySchema } from "./walk";

/**
 * Returns a copy of `node` with `replacement` at the given segments. `*` selects an array's items or a map's values.
 */
export function amendSchema(node: SchemaNode, [key, ...rest]: readonly string[], replacement: SchemaNode): SchemaNode {
  if (key === undefined) return replacement;
  const amendChild = (child: SchemaNode | false | undefined) =>
    amendSchema(child || { type: "object" }, rest, replacement);
  if (key !== "*")
    return {
      type: "object",
      ...node,
      properties: { ...node.properties, [key]: amendChild(getPropertySchema(node, key)) },
    };
  if (node.type === "array") return { ...node, items: amendChild(node.items) };
  return { ...node, additionalProperties: amendChild(node.additionalProperties) };
}

/** Adds the settings that OpenClaw accepts but omits from the output of `config schema`. */
export function addOmittedSettings(root: SchemaNode, version: string): SchemaNode {
  return getReleaseFacts(version).schemaPatches.reduce(
    (schema, [pattern, raw]) => amendSchema(schema, pattern.split("."), normalizeSchema(raw)),
    root,
  );
}
