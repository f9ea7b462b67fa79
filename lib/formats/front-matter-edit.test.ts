import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readFrontMatter } from "./front-matter";
import { setFrontMatterValue } from "./front-matter-edit";
import { getValueAtPath } from "./json-path";

const createSkillFile = (header: string) => `\uFEFF---\n${header}\n---\nname: body\n`.replaceAll("\n", "\r\n");
const BINS = ["metadata", "openclaw", "requires", "bins"] as const;

test.each<[string, readonly [string, ...string[]], unknown, string]>([
  ["name:  a # mine\nx: 1", ["name"], "b", "name:  b # mine\nx: 1"],
  ["name:\nx: 1", ["name"], "b", "name: b\nx: 1"],
  ["description: >\n  one\n  two\n\n# next\nx: 1", ["description"], "a: b", 'description: "a: b"\n\n# next\nx: 1'],
  ["description: a: b\nx: 1", ["description"], "c", "description: c\nx: 1"],
  ["description: a: b", ["hidden"], true, "description: a: b\nhidden: true"],
  ["a: 1\nb:\n- 2\nc: 3", ["b"], undefined, "a: 1\nc: 3"],
  ["a: 1", BINS, ["git"], 'a: 1\nmetadata: {"openclaw":{"requires":{"bins":["git"]}}}'],
  [
    'metadata: { "openclaw": { "emoji": "🍵", } }',
    BINS,
    ["git"],
    'metadata: { "openclaw": { "emoji": "🍵", "requires": {"bins":["git"]}, } }',
  ],
  [
    "metadata:\n  openclaw:\n    requires:\n      bins:\n        - a\n      env: [B] # key",
    BINS,
    ["git"],
    'metadata:\n  openclaw:\n    requires:\n      bins: ["git"]\n      env: [B] # key',
  ],
  [
    "metadata:\n  openclaw:\n    os: [a]\n    emoji: x",
    ["metadata", "openclaw", "os"],
    undefined,
    "metadata:\n  openclaw:\n    emoji: x",
  ],
])("in %j, sets %j to %j", (before, path, value, after) => {
  expect(setFrontMatterValue(createSkillFile(before), path, value)).toBe(createSkillFile(after));
});

test("adds front matter to a file that has none", () => {
  expect(setFrontMatterValue("# Tea\n", ["name"], "tea")).toBe("---\nname: tea\n---\n# Tea\n");
});

test("any sequence of edits parses back and preserves the other content", () => {
  const headers = fc.constantFrom(
    "name: a",
    "metadata:\n  openclaw:\n    requires:\n      bins:\n      - a\n      env: [B]\n    os: [x]",
    'metadata:\n  {\n    "openclaw": { "os": ["x"], "requires": { "bins": ["a"], }, },\n  }',
    'metadata: {"openclaw":{}}\ndescription: |\n  two\n  lines',
  );
  const paths = fc.constantFrom<readonly [string, ...string[]]>(
    ["description"],
    BINS,
    ["metadata", "openclaw", "os"],
    ["metadata", "openclaw", "requires", "env"],
  );
  const text = fc.string({ unit: fc.constantFrom(..."a1 :#\"'\n-*[{茶\\") });
  const edits = fc.array(fc.tuple(paths, fc.option(text, { nil: undefined })), { maxLength: 6 });
  fc.assert(
    fc.property(headers, edits, (header, steps) => {
      let edited = createSkillFile(`# note\n${header}\nkept: 1`);
      for (const [path, value] of steps) {
        edited = setFrontMatterValue(edited, path, value);
        expect(getValueAtPath(parse(edited.split(/^\uFEFF?---\r$/m)[1]!), path)).toBe(value);
      }
      expect(readFrontMatter(edited, "repairing").fields.get("kept")).toBe("1");
      expect(edited).toMatch(/^\uFEFF---\r\n# note\r\n[^]*---\r\nname: body\r\n$/);
      expect(edited).not.toMatch(/(?<!\r)\n/);
    }),
    { numRuns: 300 },
  );
});
