import { expect, test } from "vitest";
import { mapCursorOffset } from "./map-cursor";

test.each([
  ["an append", "a|\n", "a|\nb\n", false],
  ["an insertion above", "a\nb|c\n", "x\na\nb|c\n", false],
  ["changes above and below", "a\nb|c\nd\n", "x\ny\na\nb|c\nD\n", false],
  ["a reformat, in a value", "{ a: 1, b: 36|0 }", '{\n  "a": 1,\n  "b": 36|0\n}\n', true],
  ["a reformat, in a comment", "{\n  a: 1, // wh|\n  b: 2 }", '{\n  "a": 1, // wh|\n  "b": 2\n}\n', true],
])("maps the cursor offset after %s", (_, before, after, isJson5) => {
  const [oldText, newText] = [before.replace("|", ""), after.replace("|", "")];
  expect(mapCursorOffset(oldText, newText, before.indexOf("|"), isJson5)).toBe(after.indexOf("|"));
});
