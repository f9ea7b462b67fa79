import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "@/lib/i18n/user-error";
import { formatPath, getValueAtPath, parsePath } from "./json-path";

test("parses keys, indices and both quote styles", () => {
  expect(parsePath(`models.providers["local.box"].models[0]['a b'].名`)).toEqual([
    "models",
    "providers",
    "local.box",
    "models",
    0,
    "a b",
    "名",
  ]);
});

test.each(["", ".", ".a", "a.", "a..b", "a[", "a[x]", "a[-1]", 'a["b]', "a[0]b", "a b"])("rejects %j", (text) => {
  expect(() => parsePath(text)).toThrow(UserError);
});

const specialCharacterText = fc.string({ unit: fc.constantFrom(..."ab0.[]\"'\\ \n\0名😀\u2028") });

test("parsePath inverts formatPath for any path", () => {
  const path = fc.array(fc.oneof(specialCharacterText, fc.string({ unit: "binary" }), fc.nat(999_999)), {
    minLength: 1,
  });
  fc.assert(
    fc.property(path, (segments) => void expect(parsePath(formatPath(segments))).toEqual(segments)),
    { numRuns: 1000 },
  );
});

test("parsePath returns a path or throws a UserError for any text", () => {
  const property = fc.property(specialCharacterText, (text) => {
    try {
      return parsePath(text).length > 0;
    } catch (error) {
      return error instanceof UserError;
    }
  });
  fc.assert(property, { numRuns: 2000 });
});

test("getValueAtPath ignores inherited properties, array length and string indices", () => {
  expect([["constructor"], ["a", "length"], ["s", 0]].map((path) => getValueAtPath({ a: [1], s: "x" }, path))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
