import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeTexts } from "./merge";

test.each([
  ["separate lines", "a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n", "A\nb\nC\n"],
  ["neighbouring lines", "a\nb\n", "A\nb\n", "a\nB\n", "A\nB\n"],
  ["the same change", "a\nb\nc\n", "A\nb\nC\n", "A\nb\nc\n", "A\nb\nC\n"],
  ["an append after an edited last line", "a\nb", "a\nB", "a\nb\nc\n", "a\nB\nc\n"],
  ["two appends", "a\n", "a\nmine", "a\ntheirs\n", "a\nmine\ntheirs\n"],
  ["an append along with an edit", "a\nb\nc\n", "a\nb\nC\n", "A\nb\nc\nd\n", "A\nb\nC\nd\n"],
  ["an append to a last line without an end", "a\nb", "a\nB", "a\nb- c\n", "a\nB\n- c\n"],
  ["two edits of a last line without an end", "A=1", "A=5", "A=12", undefined],
  ["an append that has already landed", "a\n", "a\nmine\n", "a\nmine\ntheirs\n", "a\nmine\ntheirs\n"],
  ["converted line ends", "a\n-\nb\n", "A\n-\nb\n", "a\r\n-\r\nB\r\n", "A\r\n-\r\nB\r\n"],
  ["a true conflict", "a\nb\n", "x\nb\n", "y\nb\n", undefined],
])("%s", (_, base, mine, theirs, merged) => {
  expect(mergeTexts(base, mine, theirs)).toBe(merged);
});

test("applies the winner only to conflicting lines", () => {
  const sides = ["a\n-\nb\n-\nc\n", "x\n-\nB\n-\nc\n", "y\n-\nb\n-\nC\n"] as const;
  expect(mergeTexts(...sides, "mine")).toBe("x\n-\nB\n-\nC\n");
  expect(mergeTexts(...sides, "theirs")).toBe("y\n-\nB\n-\nC\n");
});

test("preserves an external append for any user edit", () => {
  const text = fc.array(fc.constantFrom("a", "b", "\n", "\r\n")).map((parts) => parts.join(""));
  const property = fc.property(text, text, fc.constantFrom("", "\n"), (base, mine, separator) => {
    const merged = mergeTexts(base, mine, `${base}${separator}- remembered\n`)!;
    expect(merged).toContain("- remembered\n");
    expect(merged.replace("- remembered", "").replace(/\s/g, "")).toBe(mine.replace(/\s/g, ""));
  });
  fc.assert(property, { numRuns: 1000 });
});
