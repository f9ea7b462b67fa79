import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "@/lib/i18n/user-error";
import { parseDotenv, scanDotenv, setDotenvVariable } from "./dotenv";

test.each([
  ["\uFEFF# c\r\nexport A = 'x' # why\r\nB=2\n", "A", "y z", "\uFEFF# c\r\nexport A = 'y z' # why\r\nB=2\n"],
  ["A=1\nA=2\n", "A", "3", "A=1\nA=3\n"],
  ["A=1\r\nB=2", "C", "3", "A=1\r\nB=2\r\nC=3\r\n"],
  ["A= # fill in\n", "A", "x", "A=x # fill in\n"],
  ["", "A", "a#b", "A='a#b'\n"],
  ["", "A", "it's #1", 'A="it\'s #1"\n'],
  ["", "A", "two\nlines", 'A="two\\nlines"\n'],
  ['A="x"', "A", "C:\\new", "A='C:\\new'"],
  ["\uFEFFA=1\n# c\nB=2\nA='3\n4'\n", "A", null, "\uFEFF# c\nB=2\n"],
])("in %j, setting %s to %j", (text, name, value, expected) => {
  expect(setDotenvVariable(text, name, value)).toBe(expected);
});

test("rejects an invalid name, and a value that no quoting can represent", () => {
  expect(() => setDotenvVariable("", "A B", "1")).toThrow(UserError);
  expect(() => setDotenvVariable("", "A", "'#\"#`#")).toThrow(UserError);
});

test("lists the assignments that dotenv reads and the cause of each ignored line", () => {
  const text = "A=1\r\n\r\n# c\r\nB＝2\r\nset C=3\r\nstray\r\n密钥=4\r\nA='5\r\n6' # c\r\n// d\r\n";
  const { entries, ignored } = scanDotenv(text);
  expect(entries).toMatchObject([
    { name: "A", value: "1", line: 1, overridden: true },
    { name: "A", value: "5\n6", line: 8, overridden: false, comment: "c" },
  ]);
  const causes = { 4: /full-width/, 5: /Windows/, 6: /no "="/, 7: /A name/, 10: /comment/ };
  expect(Object.fromEntries(ignored.map(({ line, cause }) => [line, cause.en]))).toEqual(
    Object.fromEntries(Object.entries(causes).map(([line, cause]) => [line, expect.stringMatching(cause)])),
  );
});

const FRAGMENTS = [
  "A=",
  "B=",
  "\nC=",
  "\nA",
  "export ",
  ": ",
  "=",
  " ",
  "\n",
  "\r\n",
  "\r",
  "#",
  "'",
  '"',
  "`",
  "\\",
  "\\n",
  "x",
  "\uFEFF",
];
const createTextArbitrary = (maxLength: number) =>
  fc.array(fc.constantFrom(...FRAGMENTS), { maxLength, size: "max" }).map((parts) => parts.join(""));
const numRuns = Number(process.env.FUZZ_RUNS ?? 2000);

test("finds exactly the assignments that dotenv parses", () => {
  const property = fc.property(createTextArbitrary(20), (text) => {
    const effectiveEntries = scanDotenv(text).entries.filter(({ overridden }) => !overridden);
    expect(Object.fromEntries(effectiveEntries.map(({ name, value }) => [name, value]))).toEqual(parseDotenv(text));
  });
  fc.assert(property, { numRuns });
});

test("an accepted edit changes one variable and only the bytes of its value", () => {
  const property = fc.property(createTextArbitrary(12), createTextArbitrary(4), (text, value) => {
    let edited: string;
    try {
      edited = setDotenvVariable(text, "A", value);
    } catch (error) {
      return error instanceof UserError && /['"`]|\n|\r|export|: /.test(text + value);
    }
    expect(parseDotenv(edited)).toEqual({ ...parseDotenv(text), A: value });
    const end = { start: text.length, end: text.length };
    const span = scanDotenv(text).entries.findLast(({ name }) => name === "A")?.valueSpan ?? end;
    return edited.startsWith(text.slice(0, span.start)) && edited.endsWith(text.slice(span.end));
  });
  fc.assert(property, { numRuns });
});
