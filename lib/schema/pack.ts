import type { SchemaNode } from "./node";

/** Each distinct node once, children first and the root last. A child is stored as its index in this array. */
export type PackedSchema = readonly object[];

/** Returns a copy of the schema `node` in which each child schema is replaced by the result of `convert`. */
function mapChildren<From, To>(node: object, convert: (child: From) => To): object {
  const copy: Record<string, unknown> = { ...node };
  for (const key of ["items", "propertyNames", "additionalProperties"]) {
    if (copy[key] !== undefined && copy[key] !== false) copy[key] = convert(copy[key] as From);
  }
  if (copy.anyOf) copy.anyOf = (copy.anyOf as From[]).map(convert);
  if (copy.properties) {
    const properties = Object.entries(copy.properties as Record<string, From>);
    copy.properties = Object.fromEntries(properties.map(([key, child]) => [key, convert(child)]));
  }
  return copy;
}

export function packSchema(root: SchemaNode): PackedSchema {
  const packed: object[] = [];
  const indexes = new Map<string, number>();
  const addNode = (node: SchemaNode): number => {
    const flat = mapChildren(node, addNode);
    const text = JSON.stringify(flat);
    if (!indexes.has(text)) indexes.set(text, packed.push(flat) - 1);
    return indexes.get(text)!;
  };
  addNode(root);
  return packed;
}

/** Restores the tree. Equal subtrees share one object. */
export function unpackSchema(packed: PackedSchema): SchemaNode {
  const nodes: SchemaNode[] = [];
  for (const flat of packed) nodes.push(mapChildren(flat, (index: number) => nodes[index]));
  return nodes.at(-1) ?? {};
}
