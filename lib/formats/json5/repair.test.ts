import fc from "fast-check";
import JSON5 from "json5";
import { describe, expect, test } from "vitest";
import { applySplices, createPositionMapper } from "../position";
import { parseJson5 } from "./parse";

/**
 * Repeatedly applies the replacement that the parse error of `text` suggests, until the text parses or the error has no
 * replacement.
 */
function applyRepairs(text: string): string {
  for (let round = 0; round < 20; round++) {
    const { problem } = parseJson5(text);
    if (problem?.replacement === undefined) break;
    text = applySplices(text, [{ ...problem, text: problem.replacement }]);
  }
  return text;
}

test.each([
  ["{ a: “I’m Bob”, b: ‘it’s’ }", { a: "I’m Bob", b: "it’s" }],
  ["{ “a”：“他说“好”，然后走了”，“b”：”c” }", { a: "他说“好”，然后走了", b: "c" }],
  ['{ a: “say "hi", then go” }', { a: 'say "hi", then go' }],
  ["{ a: 「it’s “x”」 }", { a: "it’s “x”" }],
  ['{ a: [“b”, “c", "d"] } // “e”', { a: ["b", "c", "d"] }],
  ["{ a: “https://example.com/a” }", { a: "https://example.com/a" }],
  ["{ channels: { #general: {}, #dev-ops: {} } }", { channels: { "#general": {}, "#dev-ops": {} } }],
  ["{\n  a: { b: 1, }\n  c: 2,\n}", { a: { b: 1 }, c: 2 }],
  ["{\n#note\n  a: 1, # b: 2\n}", { a: 1 }],
])("repairing %j preserves its values", (text, expected) => {
  expect(parseJson5(applyRepairs(text)).value).toEqual(expected);
});

test.each([
  "{\n  #port: 1,\n}",
  "{ a: [\n  #general,\n] }",
  "{ color: #ff0000,\n}",
  "{ a: { b: 1 # note },\n}",
  "{ prefix: 【Bot】 }",
  "{ token: 123= }",
  "{ password: 12;34 }",
  '{ a: "the dogs’,\n}',
  '{ a: "他说“好”,\n}',
  "{ a: “b, c: “d” }",
])("suggests no replacement for the ambiguous text %j", (text) => {
  expect(parseJson5(text).problem).toBeDefined();
  expect(applyRepairs(text)).toBe(text);
});

describe("a missing closing bracket", () => {
  test.each([
    ['{\n  "a": {\n    "b": 1\n  "c": 2\n}', 3, '{\n  "a": {\n    "b": 1\n  },\n  "c": 2\n}'],
    ["{\n  a: { b: 1, // one\n  c: 2,\n}", 2, "{\n  a: { b: 1 }, // one\n  c: 2,\n}"],
    ["{\n  a: [1, 2\n  c: 2,\n}", 2, "{\n  a: [1, 2],\n  c: 2,\n}"],
    ["{\n  a: {\n    b: 1,\n  // about c\n  c: 2,\n}", 3, "{\n  a: {\n    b: 1,\n  },\n  // about c\n  c: 2,\n}"],
    [
      "{\n  x: {\n  y: 1,\n  },\n  a: {\n    b: 1,\n  c: 2,\n}",
      6,
      "{\n  x: {\n  y: 1,\n  },\n  a: {\n    b: 1,\n  },\n  c: 2,\n}",
    ],
    ["{\n  a: {},\n", 2, "{\n  a: {},\n}\n"],
  ])("in %j is reported at line %i", (text, line, expected) => {
    const problem = parseJson5(text).problem!;
    expect([createPositionMapper(text)(problem.start).line, problem.isReplacementInferred]).toEqual([line, true]);
    expect(applyRepairs(text)).toBe(expected);
  });

  test("is restored after any closing-bracket line of an indented document is deleted", () => {
    const { object } = fc.letrec((tie) => ({
      value: fc.oneof({ maxDepth: 4 }, fc.constantFrom(1, "a}", true), tie("object"), tie("array")),
      array: fc.array(tie("value"), { minLength: 1, maxLength: 3 }),
      object: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { minKeys: 1, noNullPrototype: true }),
    }));
    const style = fc.record({
      stringify: fc.constantFrom<any>(JSON.stringify, JSON5.stringify),
      indent: fc.constantFrom("  ", "    ", "\t"),
      lineEnd: fc.constantFrom("\n", "\r\n"),
      prefix: fc.constantFrom("", "\uFEFF", "// header\n"),
    });
    fc.assert(
      fc.property(object, style, fc.nat(), (value, { stringify, indent, lineEnd, prefix }, choice) => {
        const lines: string[] = stringify(value, null, indent).split("\n");
        const closerIndexes = [...lines.keys()].filter((index) => /^\s+[}\]]/.test(lines[index]!));
        fc.pre(closerIndexes.length > 0);
        const text = prefix + lines.toSpliced(closerIndexes[choice % closerIndexes.length]!, 1).join(lineEnd);
        expect(parseJson5(applyRepairs(text)).value).toEqual(value);
      }),
      { seed: 11, numRuns: 300 },
    );
  });
});
