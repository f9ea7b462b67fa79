import { describe, expect, test } from "vitest";
import { UserError } from "@/lib/i18n/user-error";
import type { JsonEdit } from "../change";
import { parsePath } from "../json-path";
import { applyJsonEdit } from "./edit";

const createSet = (path: string, value: unknown): JsonEdit => ({ op: "set", path: parsePath(path), value });
const createUnset = (path: string): JsonEdit => ({ op: "unset", path: parsePath(path) });
const createInsert = (path: string, value: unknown): JsonEdit => ({ op: "insert", path: parsePath(path), value });
const createMove = (path: string, to: string): JsonEdit => ({ op: "move", path: parsePath(path), to: parsePath(to) });

const runEditCases = (cases: Record<string, [before: string, edit: JsonEdit, after: string]>) =>
  test.each(Object.entries(cases))("%s", (_, [before, edit, after]) => expect(applyJsonEdit(before, edit)).toBe(after));

describe("set", () =>
  runEditCases({
    "keeps the mark and mixed line ends": [
      "\uFEFF{\r\n a: 1,\n b: 2\r\n}",
      createSet("a", 5),
      "\uFEFF{\r\n a: 5,\n b: 2\r\n}",
    ],
    "keeps the string's own quotes": [
      `{ a: 'x', b: "y", c: "z" }`,
      createSet("a", `it's "so"`),
      `{ a: 'it\\'s "so"', b: "y", c: "z" }`,
    ],
    "leaves an equal value as it is spelt": ["{ a: 0x10 }", createSet("a", 16), "{ a: 0x10 }"],
    "changes the last of duplicate keys": ["{ a: 1, a: 2 }", createSet("a", 3), "{ a: 1, a: 3 }"],
    "takes a numeric string for an index": ["{ a: [1, 2] }", createSet("a.1", 3), "{ a: [1, 3] }"],
    "and for a key where there is no list": ["{ a: 1 }", createSet("b.1", 3), '{ a: 1, b: { "1": 3 } }'],
    "adds a comma before a comment": ['{\n\t"a": 1 // one\n}', createSet("b", 2), '{\n\t"a": 1, // one\n\t"b": 2\n}'],
    "creates parents in the file's style": [
      "{\n    a: 'x',\n}",
      createSet('b["c.d"]', ["y"]),
      "{\n    a: 'x',\n    b: {\n        'c.d': ['y'],\n    },\n}",
    ],
    "writes an empty file as strict JSON": ["{}\n", createSet("a.b", 1), '{\n  "a": {\n    "b": 1\n  }\n}\n'],
    "keeps a minified file minified": ['{"a":[1]}', createSet("b", { c: [1, 2] }), '{"a":[1],"b":{"c":[1,2]}}'],
    "fills an object that has only a comment": ["{\n  // mine\n}", createSet("a", 1), '{\n  // mine\n  "a": 1\n}'],
    "splices only what differs in an object": [
      "{ o: {\n  id: 1234567890123456789, // long\n  gone: 1,\n  n: 1,\n} }",
      createSet("o", { n: 2, id: Number("1234567890123456789"), added: true }),
      "{ o: {\n  id: 1234567890123456789, // long\n  n: 2,\n  added: true,\n} }",
    ],
    "and in a list, where comments follow their items": [
      "{ l: [\n  'a', // A\n  'b', // B\n  'c' // C\n] }",
      createSet("l", ["c", "new", "a"]),
      "{ l: [\n  'c', // C\n  'new',\n  'a' // A\n] }",
    ],
  }));

describe("unset", () =>
  runEditCases({
    "takes its line, and leaves the comments above": [
      "{\n  a: 1, // A\n  // Section\n  b: 2, // B\n  // C\n  c: 3,\n}",
      createUnset("b"),
      "{\n  a: 1, // A\n  // Section\n  // C\n  c: 3,\n}",
    ],
    "takes the comma before a last member": ['{\n  "a": 1, // A\n  "b": 2\n}', createUnset("b"), '{\n  "a": 1 // A\n}'],
    "leaves the comment of a shared line": ["{\n  a: 1, b: 2, // both\n}", createUnset("b"), "{\n  a: 1, // both\n}"],
    "closes the gap on one line": ["{ a: [1, 2, 3] }", createUnset("a[0]"), "{ a: [2, 3] }"],
    "removes the very item named": ["[\n  1, // x\n  1, // y\n]", createUnset("[0]"), "[\n  1, // y\n]"],
    "removes every duplicate": ["{ a: 1, b: 2, a: 3 }", createUnset("a"), "{ b: 2 }"],
    "closes up an emptied object": ["{ a: {\n  b: 1,\n} }", createUnset("a.b"), "{ a: {} }"],
    "does nothing to what is not there": ["{ a: [1] }", createUnset("a.length"), "{ a: [1] }"],
  }));

describe("insert and move", () =>
  runEditCases({
    "inserts first on one line": ["{ a: [2, 3] }", createInsert("a[0]", 1), "{ a: [1, 2, 3] }"],
    "inserts above an item's comment": ["[\n  // two\n  2\n]", createInsert("[0]", 1), "[\n  1,\n  // two\n  2\n]"],
    "creates the list": ["{ a: 1 }", createInsert("b[0]", 1), "{ a: 1, b: [1] }"],
    "renames in place": ["{ a /* k */ : 0x1, b: 2 }", createMove("a", '["x.y"]'), '{ "x.y" /* k */ : 0x1, b: 2 }'],
    "reorders with comments": [
      "[\n  // A\n  1, // a\n  2\n]",
      createMove("[0]", "[1]"),
      "[\n  2,\n  // A\n  1 // a\n]",
    ],
    "relocates with comments, at the new depth": [
      "{\n  // why\n  a: {\n    id: 1234567890123456789,\n  }, // so\n  z: 1,\n}",
      createMove("a", "b.c"),
      "{\n  z: 1,\n  b: {\n    // why\n    c: {\n      id: 1234567890123456789,\n    }, // so\n  },\n}",
    ],
    "wraps a value where it stands": [
      "{ m: 'x', z: 1 }",
      createMove("m", "m.primary"),
      "{ m: { primary: 'x' }, z: 1 }",
    ],
  }));

test.each<[string, JsonEdit, RegExp]>([
  ["{ a: 1，}", createSet("a", 2), /line 1, column 7/],
  ["", createSet("a", 2), /no value/],
  ["{ a: 1 }", createSet("a.b", 2), /single value/],
  ["{ a: [1] }", createSet("a[5]", 2), /from 0 to 1/],
  ["{ a: [1] }", createSet("a.b", 2), /is a list/],
  ["{ a: 1, b: 2 }", createMove("a", "b"), /already exists/],
  ["{ a: 1 }", createMove("x", "y"), /not set/],
  ["{}", createSet(Array(101).fill("a").join("."), 1), /100 levels/],
])("rejects invalid edit %#", (text, edit, reason) => {
  expect(() => applyJsonEdit(text, edit)).toThrow(UserError);
  expect(() => applyJsonEdit(text, edit)).toThrow(reason);
});
