import fc from "fast-check";
import { getChildEntries, getValueAtPath, isObject, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import type { SchemaNode } from "@/lib/schema/node";
import { findClosestBranch, getSchemaAtPath } from "@/lib/schema/walk";

type RandomPicker = <T>(choices: readonly T[]) => T;

const STRING_VALUES = [
  ...["", " ", "x", "Main", "two words", "30m", "1 hour", "10mb", "25:00", "*", "host", "none", "open", "中文"],
  ...["/srv/data", "../up", "~/notes", "https://example.com", "ftp://example.com/a", "acme/model-1", "TOKEN_1"],
];
const NUMBER_VALUES = [0, 1, -1, 7, 0.5, 3000, 1e10];
const MIXED_VALUES = [null, true, false, 5, "x", "5", [], ["x"], [1], {}, { x: 1 }];

const listDescendantPaths = (value: unknown, path: JsonPath = []): JsonPath[] =>
  getChildEntries(value).flatMap(([key, child]) => [[...path, key], ...listDescendantPaths(child, [...path, key])]);

/**
 * Generates a value of the type that `union` declares. Its strings and numbers may violate other constraints, such as
 * patterns and ranges.
 */
function generateSchemaValue(union: SchemaNode, pickRandom: RandomPicker): unknown {
  const node = pickRandom(union.anyOf ?? [union]);
  if (node.enum) return pickRandom(node.enum);
  if (node.type === "string") return pickRandom(STRING_VALUES);
  if (node.type === "boolean") return pickRandom([true, false]);
  if (node.type === "number" || node.type === "integer") return pickRandom(NUMBER_VALUES);
  if (node.type === "array") return [generateSchemaValue(node.items ?? {}, pickRandom)];
  if (node.type !== "object") return structuredClone(pickRandom(MIXED_VALUES));
  if (!node.properties)
    return node.additionalProperties === false
      ? {}
      : { one: generateSchemaValue(node.additionalProperties ?? {}, pickRandom) };
  const keys = [...(node.required ?? []), pickRandom(Object.keys(node.properties))];
  return Object.fromEntries(keys.map((key) => [key, generateSchemaValue(node.properties![key] ?? {}, pickRandom)]));
}

function mergeDeep(target: JsonObject, source: JsonObject) {
  for (const [key, value] of Object.entries(source)) {
    if (isObject(value) && isObject(target[key])) mergeDeep(target[key], value);
    else target[key] = structuredClone(value);
  }
}

/**
 * Returns a copy of `original` with one typical user error: a wrong type or value, a misspelled, removed or added key,
 * or a merge with another example.
 */
function mutateConfig(
  original: JsonObject,
  examples: readonly JsonObject[],
  schema: SchemaNode,
  pickRandom: RandomPicker,
): JsonObject {
  const config = structuredClone(original);
  const path = pickRandom(listDescendantPaths(config));
  const key = path.at(-1)!;
  const parent = getValueAtPath(config, path.slice(0, -1)) as any;
  const parentNode = findClosestBranch(getSchemaAtPath(schema, path.slice(0, -1), config) ?? {}, parent);
  const removeSetting = () => (Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key]);
  const addSetting = () => {
    const [name, node] = pickRandom(
      Object.entries(parentNode.properties ?? { [Array.isArray(parent) ? key : "extra"]: {} }),
    );
    parent[name] = generateSchemaValue(node, pickRandom);
  };
  pickRandom([
    () => (parent[key] = structuredClone(pickRandom(MIXED_VALUES))),
    () => (parent[key] = pickRandom<unknown>(typeof parent[key] === "number" ? NUMBER_VALUES : STRING_VALUES)),
    () => (parent[key] = generateSchemaValue(getSchemaAtPath(schema, path, config) ?? {}, pickRandom)),
    () => {
      if (typeof key === "number") return parent.push(parent[key]);
      parent[pickRandom([key.slice(0, -1), `${key}s`, key.toUpperCase()])] = parent[key];
      removeSetting();
    },
    removeSetting,
    addSetting,
    addSetting,
    () => mergeDeep(config, pickRandom(examples)),
  ])();
  return config;
}

/**
 * Returns `count` configs, each one of `examples` with one mutation. The result is deterministic for a given `seed`.
 */
export function generateMutations(
  examples: readonly JsonObject[],
  schema: SchemaNode,
  count: number,
  seed: number,
): JsonObject[] {
  const randomStreams = fc.noBias(fc.infiniteStream(fc.nat()));
  return fc.sample(randomStreams, { seed, numRuns: count }).map((randomNumbers) => {
    const pickRandom: RandomPicker = (choices) => choices[randomNumbers.next().value % choices.length]!;
    return mutateConfig(pickRandom(examples), examples, schema, pickRandom);
  });
}
