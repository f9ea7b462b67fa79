import { expect, test } from "vitest";
import { normalizeSchema } from "./normalize";
import { packSchema, unpackSchema } from "./pack";
import { validateValue } from "./validate";

const text = { type: "string" };

test.each([
  [
    {
      oneOf: [
        { ...text, const: "a" },
        { ...text, const: "b" },
      ],
    },
    { ...text, enum: ["a", "b"] },
  ],
  [
    { anyOf: [{ type: "boolean" }, { const: "a" }, { const: "b" }] },
    { anyOf: [{ type: "boolean" }, { enum: ["a", "b"] }] },
  ],
  [{ type: ["string", "null"] }, { anyOf: [text, { type: "null" }] }],
  [
    { type: "integer", minimum: 0, maximum: Number.MAX_SAFE_INTEGER },
    { type: "integer", minimum: 0 },
  ],
  [
    { properties: { a: { default: 1 }, b: {} }, required: ["a", "b"] },
    { type: "object", properties: { a: { default: 1 }, b: {} }, required: ["b"] },
  ],
  [
    { allOf: [{ properties: { a: text } }, { properties: { b: text } }, { not: {} }] },
    { type: "object", properties: { a: text, b: text } },
  ],
  [
    { properties: { own: { $defs: { t: text }, items: { $ref: "#/$defs/t" } } } },
    { type: "object", properties: { own: { items: text } } },
  ],
  [{ $defs: { tree: { items: { $ref: "#/$defs/tree" }, minItems: 1 } }, $ref: "#/$defs/tree" }, { minItems: 1 }],
  ["not a schema", {}],
])("normalizes %j", (raw, node) => {
  expect(normalizeSchema(raw)).toEqual(node);
});

test("requires both patterns of an allOf to match", () => {
  const node = normalizeSchema({ allOf: [{ ...text, pattern: "^a" }, { pattern: "z$" }] });
  expect(["az", "a", "z"].map((value) => validateValue(node, value).length)).toEqual([0, 1, 1]);
});

test("keeps title and description only with keepWording", () => {
  const raw = { ...text, title: "Name", description: "What it is called" };
  expect(normalizeSchema(raw)).toEqual(text);
  expect(normalizeSchema(raw, { keepWording: true })).toEqual(raw);
});

test("packSchema stores equal subtrees once", () => {
  const node = normalizeSchema({ properties: { a: { items: text }, b: { items: text } }, additionalProperties: false });
  expect(packSchema(node)).toHaveLength(3);
  expect(unpackSchema(packSchema(node))).toEqual(node);
});
