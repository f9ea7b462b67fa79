import fc from "fast-check";
import { expect, test } from "vitest";
import { getCursorContext, getCursorPath } from "./cursor";
import { locateMember } from "./locate";

const getMarkedCursor = (marked: string) => getCursorContext(marked.replace("|", ""), marked.indexOf("|"));

test.each([
  ["{ gateway: { | } }", { role: "key", path: ["gateway"], siblings: [] }],
  [
    "{ gateway: { port: 1, bi| , mode: { a: 1 } }, cron: {} }",
    { role: "key", path: ["gateway"], key: "bi", hasColon: false, siblings: ["port", "mode"] },
  ],
  ["{ gateway: { port: 1\n bi|", { role: "key", path: ["gateway"], key: "bi" }],
  ['{ "gate|way": 1 }', { role: "key", path: [], key: "gateway", hasColon: true, span: { start: 2, end: 11 } }],
  ["{ gateway: { bind: | } }", { role: "value", path: ["gateway", "bind"] }],
  ['{ a: "|" }', { role: "value", path: ["a"], span: { start: 5, end: 7 } }],
  ['{ a: "la|\n }', { role: "value", path: ["a"], span: { start: 5, end: 8 } }],
  ["{ 'a.b': [{}, /* ], */ { c: [1, |] }] }", { role: "value", path: ["a.b", 1, "c", 1] }],
])("%s", (marked, cursor) => {
  expect(getMarkedCursor(marked)).toMatchObject(cursor);
});

test.each(["{ // a|\n }", "{ /* | */ }", "|{}", "{}|", "]] |"])("returns undefined at %j", (marked) => {
  expect(getMarkedCursor(marked)).toBeUndefined();
});

test("agrees with the parser on a key's path", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.string(), fc.jsonValue(), (before, key, after) => {
      const text = JSON.stringify({ list: [before, { [key]: after }] }, null, 1);
      const start = locateMember(text, ["list", 1, key])!.key!.start;
      expect(getCursorPath(getCursorContext(text, start + 1)!)).toEqual(["list", 1, key]);
    }),
  );
});
