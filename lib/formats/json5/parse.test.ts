import { expect, test, vi } from "vitest";
import { UserError } from "@/lib/i18n/user-error";
import { applySplices } from "../position";
import { parseJson5, parseValue } from "./parse";
import { countKeys, tokenizeJson5 } from "./tokens";

test.each([
  ["{ a: 1，b: 2 }", "，", /full-width.*comma/, "{ a: 1,b: 2 }"],
  ["\uFEFF{\r\n  '😀'：1 }", "：", /full-width.*colon/, "\uFEFF{\r\n  '😀':1 }"],
  ["{ a: ［1] }", "［", /bracket/, "{ a: [1] }"],
  ["{ a: “b” }", "“b”", /curly/, '{ a: "b" }'],
  ['{ a: "b”,\n}', "”", /curly/, '{ a: "b",\n}'],
  ["{\n  a: 1 // one\n  b: 2\n}", "", /comma is missing/, "{\n  a: 1, // one\n  b: 2\n}"],
  ["{ a: 1,, }", ",", /one too many/, "{ a: 1, }"],
  ["{ a: True }", "True", /lower case/, "{ a: true }"],
  ["{ a: [fALSE] }", "fALSE", /lower case/, "{ a: [false] }"],
  ["{ a = 1 }", "=", /colon/, "{ a : 1 }"],
  ["{ a: 1; }", ";", /comma/, "{ a: 1, }"],
  ["{\n# note\n}", "#", /comment/, "{\n// note\n}"],
  ["{ \u200Ba: 1 }", "\u200B", /U\+200B/, "{ a: 1 }"],
  ["{ my-key: 1 }", "my-key", /needs quotes/, '{ "my-key": 1 }'],
])("reports the cause in %j and suggests a working replacement", (text, errorText, cause, repaired) => {
  const problem = parseJson5(text).problem!;
  expect(text.slice(problem.start, problem.end)).toBe(errorText);
  expect(problem.message.en).toMatch(cause);
  expect(applySplices(text, [{ ...problem, text: problem.replacement! }])).toBe(repaired);
  expect(parseJson5(repaired).problem).toBeUndefined();
});

test.each([
  ["", 0, /no value/],
  ["// only a comment\n", 0, /no value/],
  ['{ a: "hunter2,\n}', 5, /no closing quote/],
  ['{ a: "hunter2', 5, /no closing quote/],
  ["{ a: { b: 1,", 5, /ends before/],
  ["```json\n{}\n```", 0, /code fence/],
  ["{ /* a", 2, /never closed/],
  ["{ a: hunter2 }", 5, /needs quotes/],
  ["{ a: Truely }", 5, /needs quotes/],
  ["{ a: 'I'm hunter2' }", 7, /ends the string early.*write \\'/],
  ['{ a: "say "hunter2"" }', 10, /ends the string early/],
  ["{ a: 30m }", 5, /needs quotes/],
  ['{ a: "C:\\users" }', 8, /backslash/],
  ["{ a: [1 } }", 8, /does not match/],
  ["{ a: 1 } }", 9, /after the end/],
  ["{ a: }", 5, /value is missing/],
  ['{ "a" 1 }', 5, /colon is missing/],
  ["[".repeat(101) + "]".repeat(101), 100, /100 levels/],
  ["[".repeat(1_000_000), 100, /100 levels/],
])("reports the cause in case %# without a replacement and without quoting the value", (text, start, cause) => {
  const { problem } = parseJson5(text);
  expect(problem).toMatchObject({ start, message: { en: expect.stringMatching(cause) } });
  expect(problem!.replacement).toBeUndefined();
  expect(JSON.stringify(problem)).not.toContain("hunter2");
});

test("accepts 100 nesting levels and ignores brackets in strings and comments", () => {
  expect(parseJson5("[".repeat(100) + "]".repeat(100)).problem).toBeUndefined();
  expect(parseJson5(`/* ${"[".repeat(200)} */ "${"{".repeat(200)}"`).problem).toBeUndefined();
});

test("parses U+2028 in a string without a console warning", () => {
  const warn = vi.spyOn(console, "warn");
  expect(parseJson5("{ a: '\u2028' }").value).toEqual({ a: "\u2028" });
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
});

test("reuses unchanged chunks of the previous large text without aliasing equal chunks", () => {
  const createText = (first: number) => `[${first}, ${"{ same: 'in every item of the list' },".repeat(2000)}]`;
  const [before, after] = [1, 2].map((first) => parseJson5(createText(first)).value as unknown[]);
  expect(new Set(after).size).toBe(2001);
  expect(new Set([...before!, ...after!]).size).toBe(2002);
});

test("parseValue parses JSON5 and rejects a number that would lose precision", () => {
  expect(parseValue("{ a: ['b', 9007199254740991] }")).toEqual({ a: ["b", 9007199254740991] });
  expect(() => parseValue("[1234567890123456789]")).toThrow(/put it in quotes/);
  for (const source of ["debug", "", "NaN", "1e999"]) expect(() => parseValue(source)).toThrow(UserError);
});

test("parses a string with millions of escapes", () => {
  const text = `{ "a": "${"\\n".repeat(4_000_000)}" }`;
  expect(parseJson5(text).value).toEqual({ a: "\n".repeat(4_000_000) });
  expect(Array.from(tokenizeJson5(text), ({ kind }) => kind)).toEqual([
    "punctuation",
    "string",
    "punctuation",
    "string",
    "punctuation",
  ]);
  expect(countKeys(text)).toBe(1);
});
