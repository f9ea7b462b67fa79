import { expect, test } from "vitest";
import { findClosestMatch } from "./closest-match";

test.each([
  ["baseURL", "baseUrl"],
  ["base_url", "baseUrl"],
  ["ａｐｉＫｅｙ", "apiKey"],
  ["api\u200bKey", "apiKey"],
  ["modles", "models"],
  ["model", "models"],
  ["ip", undefined],
  ["headers", undefined],
])("the closest match for %s is %s", (name, expected) => {
  expect(findClosestMatch(name, ["api", "apiKey", "baseUrl", "id", "models"])).toBe(expected);
});
