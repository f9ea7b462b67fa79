import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { normalizeLineEndings } from "../lines";
import { addField, findField, parseMarkdownFields, relabelField, setFieldValue } from "./fields";
import { splitPassages } from "./passages";
import {
  addSection,
  findSection,
  formatAppendedBlock,
  getSectionExtent,
  parseSections,
  removeSection,
  setSectionBody,
  setSectionTitle,
} from "./sections";

const line = fc.oneof(
  fc.constantFrom(
    ...["", " ", "# Title", "## Vibe", "###", "#hashtag", "```", "~~~~", "    indented", "trailing  ", "<!-- a: b -->"],
    ...["- **Name:** Ada", "- **Name**: Ada", "**Name: Ada**", "* 名字：小蓝", "Name:", "- **Emoji:**", "🦞 text"],
  ),
  fc.string({ unit: "grapheme", maxLength: 8 }),
);
const documents = fc
  .tuple(
    fc.constantFrom("", "\uFEFF"),
    fc.array(fc.tuple(line, fc.constantFrom("\n", "\r\n")), { maxLength: 20 }),
    line,
  )
  .map(([bom, lines, last]) => bom + lines.flat().join("") + last);
const word = fc.constantFrom("x", "Grace Hopper", "小红 🦞", "$& \\1", "a: b");
const RUNS = { numRuns: 2000 };

function expectOnlyChanged(before: string, after: string, { start, end }: { start: number; end: number }) {
  expect(after.slice(0, start)).toBe(before.slice(0, start));
  expect(after.slice(after.length - (before.length - end))).toBe(before.slice(end));
  expect(after.length).toBeGreaterThanOrEqual(before.length - (end - start));
}

describe("preserves all other bytes", () => {
  test("when setting a field's value", () => {
    fc.assert(
      fc.property(documents, fc.nat(), word, (text, seed, value) => {
        const fields = parseMarkdownFields(text);
        fc.pre(fields.length > 0);
        const index = seed % fields.length;
        const edited = setFieldValue(text, fields[index]!, value);
        expectOnlyChanged(text, edited, fields[index]!.valueSpan);
        expect(parseMarkdownFields(edited)[index]!.value).toBe(value);
        expect(setFieldValue(text, fields[index]!, fields[index]!.value)).toBe(text);
      }),
      RUNS,
    );
  });

  test("when setting a section's body", () => {
    fc.assert(
      fc.property(documents, fc.nat(), fc.array(word, { minLength: 1 }), (text, seed, lines) => {
        const sections = parseSections(text);
        const index = seed % sections.length;
        const section = sections[index]!;
        const getBody = (document: string, { body } = section) =>
          normalizeLineEndings(document.slice(body.start, body.end));
        const edited = setSectionBody(text, section, lines.join("\n"));
        expectOnlyChanged(text, edited, section.body);
        expect(getBody(edited, parseSections(edited)[index])).toBe(lines.join("\n"));
        expect(setSectionBody(text, section, getBody(text))).toBe(text);
      }),
      RUNS,
    );
  });

  test("when renaming or removing a section", () => {
    fc.assert(
      fc.property(documents, fc.nat(), word, (text, seed, title) => {
        const sections = parseSections(text);
        fc.pre(sections.length > 1);
        const index = 1 + (seed % (sections.length - 1));
        const section = sections[index]!;
        const renamed = setSectionTitle(text, section, title);
        expectOnlyChanged(text, renamed, section.titleSpan);
        expect(parseSections(renamed)[index]!.title).toBe(title);
        expect(removeSection(text, section)).toBe(text.slice(0, section.start) + text.slice(section.end));
      }),
      RUNS,
    );
  });

  test("when adding a field or section", () => {
    fc.assert(
      fc.property(documents, word, (text, value) => {
        const added = addField(text, "Zodiac", value, parseMarkdownFields(text)[0]);
        let prefixLength = 0;
        while (prefixLength < text.length && text[prefixLength] === added[prefixLength]) prefixLength++;
        expectOnlyChanged(text, added, { start: prefixLength, end: prefixLength });
        expect(added.split(/\r?\n|\uFEFF/)).toContain(`- **Zodiac:** ${value}`);
        expect(addSection(text, "New", value).slice(0, text.length)).toBe(text);
      }),
      RUNS,
    );
  });
});

test("editing a section preserves mixed line endings around the change", () => {
  const text = "# A\r\none\ntwo\r\nthree\nfour\r\n";
  expect(setSectionBody(text, parseSections(text)[1]!, "one\n2\nnew\nthree\nfour")).toBe(
    "# A\r\none\n2\r\nnew\r\nthree\nfour\r\n",
  );
});

test.each([
  ["- **Name:** Ada", "Name", "Ada"],
  ["- **Name**: Ada  ", "Name", "Ada"],
  ["**Name: Ada**", "Name", "Ada"],
  ["\uFEFFname:Ada", "name", "Ada"],
  ["* **名字：**小蓝", "名字", "小蓝"],
  ["1. `Avatar`: https://example.com/a_b_.png", "Avatar", "https://example.com/a_b_.png"],
  ["- **Name:**", "Name", ""],
])("reads the field in %j", (text, label, value) => {
  expect(parseMarkdownFields(text)).toMatchObject([{ label, value }]);
});

test("matches labels and titles regardless of case, emoji and parenthesized translations", () => {
  expect(findField(parseMarkdownFields("- **Time Zone（时区）:** UTC"), ["时区"])?.value).toBe("UTC");
  expect(findSection(parseSections("## 🧬 CORE TRUTHS:\n"), ["Core Truths"])?.level).toBe(2);
});

test("ignores headings in code blocks, and includes subsections in a section's extent", () => {
  const text = "## A\n````\n```\n# no\n````\n### B\n## C\n";
  const sections = parseSections(text);
  expect(sections.map(({ title }) => title)).toEqual(["", "A", "B", "C"]);
  expect(getSectionExtent(sections, sections[1]!)).toEqual({ start: 0, end: text.indexOf("## C") });
});

test("adds a field after the sibling's continuation lines, and relabelField keeps the value", () => {
  const text = "* 名字：小蓝\r\n  _(hint)_\r\nrest";
  const [field] = parseMarkdownFields(text);
  expect(addField(text, "Emoji", "🦞", field)).toBe("* 名字：小蓝\r\n  _(hint)_\r\n- **Emoji:** 🦞\r\nrest");
  expect(relabelField(text, field!, "Name")).toBe("- **Name:** 小蓝\r\n  _(hint)_\r\nrest");
});

test.each([
  ["", "new\n"],
  ["old", "\n\nnew\n"],
  ["old\r\n", "\r\nnew\r\n"],
  ["old\n\n", "new\n"],
])("separates a new block from %j with one blank line", (text, added) =>
  expect(formatAppendedBlock(text, "new")).toBe(added),
);

test("splits a note into headings, list items with sub-items, paragraphs and code blocks", () => {
  const text = "# Day\r\n- one\r\n  - sub\r\n- two\r\n\r\nProse\r\nmore\r\n\r\n```\r\n- a\r\n\r\n# b\r\n```\r\n";
  expect(
    splitPassages(text).map(({ kind, start, end }) => [kind, normalizeLineEndings(text.slice(start, end))]),
  ).toEqual([
    ["heading", "# Day"],
    ["item", "- one\n  - sub"],
    ["item", "- two"],
    ["paragraph", "Prose\nmore"],
    ["paragraph", "```\n- a\n\n# b\n```"],
  ]);
});
