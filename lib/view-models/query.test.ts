import { expect, test } from "vitest";
import { parseNonNegativeInteger, resolvePageQuery } from "./query";

test("returns the first value of a repeated search param", async () => {
  const query = await resolvePageQuery(Promise.resolve({ agent: ["scout", "main"], copy: "" }));
  expect(query).toEqual({ agent: "scout", copy: "" });
});

test("parses only strings of digits as non-negative integers", () => {
  expect(["0", "42"].map(parseNonNegativeInteger)).toEqual([0, 42]);
  for (const invalidInput of [undefined, "", "-1", "1.5", "Infinity", "1e999", "x", "9".repeat(400)])
    expect(parseNonNegativeInteger(invalidInput), invalidInput).toBeUndefined();
});
