import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFrontMatter, type FrontMatterDialect } from "./front-matter";
import { applySplices } from "./position";

const DIALECTS: FrontMatterDialect[] = ["strict", "lenient", "repairing"];
const CLEAN = "---\nname: tea\ndescription: Brews tea\n---\n# Tea\n";

describe.each(DIALECTS)("%s", (dialect) => {
  test.each(["\n", "\r\n", "\r"])("reads lines that end in %j", (lineEnd) => {
    const { fields, problem } = readFrontMatter(CLEAN.replaceAll("\n", lineEnd), dialect);
    expect([Object.fromEntries(fields), problem]).toEqual([{ name: "tea", description: "Brews tea" }, undefined]);
  });

  test("returns a nested value as JSON unless it starts on its key's line", () => {
    const { fields } = readFrontMatter("---\na:\n  b: [1]\nc: {d: [e]}\n---", dialect);
    expect(Object.fromEntries(fields)).toEqual({ a: '{"b":[1]}', c: "{d: [e]}" });
  });

  test("never throws", () => {
    const fragment = fc.constantFrom(
      "---",
      "\n",
      "\r\n",
      "a",
      ": ",
      "&x ",
      "*x",
      "[",
      "]",
      '"',
      "\t",
      "- ",
      "__proto__",
    );
    fc.assert(
      fc.property(fc.array(fragment, { maxLength: 20 }), (fragments) => {
        expect(readFrontMatter(`---\n${fragments.join("")}\n---`, dialect).fields).toBeInstanceOf(Map);
      }),
    );
  });
});

test.each([
  ["a byte-order mark", `\uFEFF${CLEAN}`, ["lenient", "repairing"]],
  ["a colon in the description", "---\ndescription: Use: always\n---", ["lenient", "repairing"]],
  ["a starred description", "---\ndescription: *Tea*\n---", ["lenient", "repairing"]],
  ["a colon in another value", "---\nname: a: b\n---", ["lenient"]],
  ["a longer closing fence", "---\nname: a\n-----\n", ["strict"]],
])("only some dialects accept %s", (_, text, acceptingDialects) => {
  expect(DIALECTS.filter((dialect) => !readFrontMatter(text, dialect).problem)).toEqual(acceptingDialects);
});

test.each([
  [CLEAN.slice(4), /opening ---/],
  [`\r\n\r\n${CLEAN}`, /Blank lines/],
  [CLEAN.replace("---", "———"), /three plain hyphens/],
  [`\uFEFF${CLEAN}`, /byte-order mark/],
  [CLEAN.replace("description: ", "description："), /full-width colon/],
  [CLEAN.replace("description: ", "description:"), /needs a space/],
  [CLEAN.replace("Brews tea", "Use: for tea"), /in quotes/],
])("reports the cause in %j, and the replacement fixes it", (text, cause) => {
  const problem = readFrontMatter(text, "strict").problem!;
  expect(problem.message.en).toMatch(cause);
  const repaired = readFrontMatter(applySplices(text, [{ ...problem, text: problem.replacement! }]), "strict");
  expect([repaired.problem, [...repaired.fields.keys()]]).toEqual([undefined, ["name", "description"]]);
});
