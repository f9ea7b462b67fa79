import fc from "fast-check";
import { expect, test } from "vitest";
import { appendLines } from "./lines";
import { restoreLineEndings } from "./restore-line-endings";

test("existing lines keep their endings, and new lines use the file's first ending", () => {
  expect(restoreLineEndings("\uFEFFa\r\nb\nc\nd\r\n", "a\nnew\nb\nC\nd\n")).toBe("\uFEFFa\r\nnew\r\nb\nC\nd\r\n");
  expect(restoreLineEndings("a\r\nb", "a\nb\nc")).toBe("a\r\nb\r\nc");
  expect(restoreLineEndings("\uFEFFa", "\uFEFFb")).toBe("\uFEFFb");
});

const text = fc
  .array(fc.constantFrom("a", "b", "\n", "\r\n", "\r"), { maxLength: 20, size: "max" })
  .map((parts) => parts.join(""));
const normalizeLikeEditor = (file: string) => file.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

test("restores the original bytes when nothing was edited", () => {
  fc.assert(
    fc.property(
      fc.constantFrom("", "\uFEFF"),
      text,
      (bom, file) => restoreLineEndings(bom + file, normalizeLikeEditor(file)) === bom + file,
    ),
  );
});

test("never changes the content of the edited lines", () => {
  const property = fc.property(
    text,
    text.map(normalizeLikeEditor),
    (file, edited) => normalizeLikeEditor(restoreLineEndings(file, edited)) === edited,
  );
  fc.assert(property, { numRuns: 1000 });
});

test("appendLines starts a new line and uses the file's line ending", () => {
  expect(appendLines("a\r\nb", "c\nd\n")).toBe("a\r\nb\r\nc\r\nd\r\n");
  expect(appendLines("", "c\n")).toBe("c\n");
});
