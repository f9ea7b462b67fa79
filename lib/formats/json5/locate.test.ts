import { expect, test } from "vitest";
import { findDuplicateKeys, getPathAtOffset, locateMember } from "./locate";

const TEXT = `{
  // A heading, set apart

  // The port
  // we listen on
  port: 1, // beside
  plain: 2,
  "a.b": { // about the block
    null: [10, /* second */ 20],
  },
  plain: 3,
}`;

test("locates the last occurrence of a duplicate key", () => {
  const { key, value } = locateMember(TEXT, ["plain"])!;
  expect(TEXT.slice(key!.start, value.end)).toBe("plain: 3");
  expect(locateMember(TEXT, ["a.b", "null", "1"])!.value.start).toBe(TEXT.indexOf("20"));
  expect(locateMember(TEXT, ["port", "deeper"])).toBeUndefined();
  expect(locateMember("{ a: 1", ["a"])).toBeUndefined();
});

test("returns only the comments attached to the member", () => {
  const paths = [["port"], ["plain"], ["a.b"], ["a.b", "null", 0], ["a.b", "null", 1]];
  const comments = ["The port\nwe listen on\nbeside", undefined, "about the block", undefined, "second"];
  expect(paths.map((path) => locateMember(TEXT, path)!.comment)).toEqual(comments);
});

test("getPathAtOffset returns the deepest member that contains the offset", () => {
  const paths = ["20", "null", "about", "heading"].map((part) => getPathAtOffset(TEXT, TEXT.indexOf(part)));
  expect(paths).toEqual([["a.b", "null", 1], ["a.b", "null"], ["a.b"], []]);
});

test("finds duplicate keys in any spelling, except inside an overridden value", () => {
  const text = `{ a: { x: 1, x: 2 }, "a": [{ b: ":", '\\u0062': 2, b: 3 }] }`;
  const found = findDuplicateKeys(text).map(({ path, spans }) => [
    path,
    spans.map(({ start, end }) => text.slice(start, end)),
  ]);
  expect(found).toEqual([
    [["a"], ["a", '"a"']],
    [
      ["a", 0, "b"],
      ["b", "'\\u0062'", "b"],
    ],
  ]);
});
