import fc from "fast-check";
import JSON5 from "json5";
import type { JsonEdit } from "@/lib/formats/change";
import { getChildEntries, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";

const KEYS = [
  "a",
  "b",
  "c",
  "null",
  "true",
  "NaN",
  "Infinity",
  "nullable",
  "$x",
  "__proto__",
  "constructor",
  "length",
  "名",
];
const QUOTED_KEYS = ['"a"', "'b'", '"x.y"', '""', '"1"', "'it\\'s'", "\\u0061", '"a:{["'];
const SCALARS = [
  ...["1", "-0", "+2", ".5", "5.", "0x1F", "1e3", "1234567890123456789", "-Infinity", "NaN", "true", "null"],
  ...[
    '"text"',
    "'it\\'s'",
    '"// no /* comment"',
    '"${VAR}"',
    "'a\\\n  b'",
    '"},]:"',
    '"\u2028"',
    '"\\u4e2d😀"',
    '"\\\\"',
  ],
];
const WHITESPACE = ["", "", " ", "\n", "\n  ", "\r\n\t", "\n\n", "\r", "\u3000", "\u2028"];
const COMMENTS = [" // @ it's, {\n", '/* @ ,"] */', "\n  // @\r\n  ", "/* @\n // */ "];

const trivia = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...WHITESPACE), weight: 3 }, fc.constantFrom(...COMMENTS)), {
    maxLength: 2,
  })
  .map((parts) => parts.join(""));
const surroundWithTrivia = (inner: fc.Arbitrary<string>) =>
  fc.tuple(trivia, inner, trivia).map((parts) => parts.join(""));
const createContainerArbitrary = (openBracket: string, item: fc.Arbitrary<string>, closeBracket: string) =>
  fc
    .tuple(fc.array(item, { maxLength: 4 }), fc.boolean(), trivia)
    .map(
      ([items, hasTrailingComma, trailingTrivia]) =>
        openBracket +
        items.join(",") +
        (hasTrailingComma && items.length > 0 ? "," : "") +
        trailingTrivia +
        closeBracket,
    );

const grammar = fc.letrec<Record<"value" | "object", string>>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...SCALARS),
    tie("object"),
    createContainerArbitrary("[", surroundWithTrivia(tie("value")), "]"),
  ),
  object: createContainerArbitrary(
    "{",
    fc
      .tuple(surroundWithTrivia(fc.constantFrom(...KEYS, ...QUOTED_KEYS)), surroundWithTrivia(tie("value")))
      .map((parts) => parts.join(":")),
    "}",
  ),
}));

/** Generates valid JSON5 with irregular formatting. Each comment contains a unique marker, such as §3§. */
export const json5DocumentArbitrary = fc
  .tuple(fc.constantFrom("", "\uFEFF"), surroundWithTrivia(grammar.object))
  .map((parts) => {
    let count = 0;
    return parts.join("").replaceAll("@", () => `§${count++}§`);
  });

export const listCommentMarkers = (text: string) => text.match(/§\d+§/g) ?? [];

/** Parses `text` with the json5 package, and suppresses its console warning about U+2028. */
export const parseWithJson5Package = (text: string): unknown => {
  const { warn } = console;
  console.warn = () => {};
  try {
    return JSON5.parse(text);
  } finally {
    console.warn = warn;
  }
};

export const listJsonPaths = (value: unknown, path: JsonPath = []): JsonPath[] => [
  path,
  ...getChildEntries(value).flatMap(([key, child]) => listJsonPaths(child, [...path, key])),
];

export const jsonValueArbitrary = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: "binary", maxLength: 6 }),
  fc.constantFrom("'\"\\", "\u2028", {}, []),
);

/** Generates document-independent parameters, which `createEditFromPlan` converts to an edit of a given document. */
export const editPlanArbitrary = fc.record({
  op: fc.constantFrom("set", "set", "unset", "insert", "move"),
  from: fc.nat(),
  to: fc.nat(),
  key: fc.constantFrom("a", "new", "x y", "null", "7"),
  extraDepth: fc.nat(2),
  value: jsonValueArbitrary.map((value) => JSON.parse(JSON.stringify(value))),
});

export type EditPlan = typeof editPlanArbitrary extends fc.Arbitrary<infer Plan> ? Plan : never;

export function createEditFromPlan(root: unknown, { op, from, to, key, extraDepth, value }: EditPlan): JsonEdit {
  const paths = listJsonPaths(root);
  const containers = paths.filter(
    (path) => typeof getValueAtPath(root, path) === "object" && getValueAtPath(root, path) !== null,
  );
  const existingPath = paths.length > 1 ? paths[1 + (from % (paths.length - 1))]! : ["a"];
  const parentPath = containers[to % containers.length]!;
  const parentValue = getValueAtPath(root, parentPath);
  const newPath = Array.isArray(parentValue)
    ? [...parentPath, from % (parentValue.length + 1)]
    : [...parentPath, key, ...["in", 0].slice(0, extraDepth)];
  if (op === "move") return { op, path: existingPath, to: newPath };
  if (op === "unset") return { op, path: existingPath };
  return { op, path: op === "set" && extraDepth === 0 ? existingPath : newPath, value };
}
