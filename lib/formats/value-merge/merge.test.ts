import { describe, expect, test } from "vitest";
import { formatPath } from "../json-path";
import { parseJson5 } from "../json5/parse";
import { DOTENV_FORMAT } from "./dotenv-format";
import type { MergeFormat } from "./format";
import { mergeDocuments } from "./index";
import { JSON5_FORMAT } from "./json5-format";
import { mergeValues, type MergeSide } from "./values";

function mergeText(format: MergeFormat, base: string, mine: string, theirs: string, winningSide?: MergeSide) {
  const result = mergeDocuments(format, { base, mine, theirs }, () => winningSide);
  if (result.status === "conflict") return result.conflicts.map(({ path }) => formatPath(path));
  return result.status === "merged" ? result.text : undefined;
}

describe("values", () => {
  const [x, y, z] = [{ id: "x", n: 1 }, { id: "y", n: 1 }, { id: "z" }];
  const createBinding = (agentId: string, channel: string, peer = "1") => ({ agentId, match: { channel, peer } });
  const [first, second] = [createBinding("a", "slack", "2"), createBinding("b", "telegram")];

  test.each<[string, unknown, unknown, unknown, unknown]>([
    ["different keys", { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, c: 1 }, { a: 2, c: 1 }],
    ["an object that both sides added", {}, { o: { a: 1 } }, { o: { b: 1 } }, { o: { a: 1, b: 1 } }],
    ["two appends", ["a"], ["a", "m"], ["a", "t"], ["a", "t", "m"]],
    ["the same append", ["a"], ["m", "a", "s"], ["a", "s"], ["m", "a", "s"]],
    ["an append that the other side wrote over an item", ["a"], ["a", "b"], ["b"], ["b"]],
    ["two removals", ["a", "b", "c"], ["b", "c"], ["a", "b"], ["b"]],
    ["an edit of a moved item", [x, y], [x, { ...y, n: 2 }], [z, y, x], [z, { ...y, n: 2 }, x]],
    ["a reorder and an edit", [x, y], [y, x], [{ ...x, n: 2 }, y], [y, { ...x, n: 2 }]],
    [
      "edits of an item without an id, after its predecessor was removed",
      [first, second],
      [first, createBinding("c", "telegram")],
      [createBinding("b", "telegram", "9")],
      [createBinding("c", "telegram", "9")],
    ],
  ])("merges %s", (_, base, mine, theirs, expected) => {
    expect(mergeValues(base, mine, theirs, () => expect.unreachable())).toEqual(expected);
  });

  test.each<[string, unknown, unknown, unknown]>([
    ["one value", { a: 1 }, { a: 2 }, { a: 3 }],
    ["an edit inside a removed object", { o: { a: 1 } }, { o: { a: 2 } }, {}],
    ["the removal of an edited item", [x, y], [y], [{ ...x, n: 2 }, y]],
    ["the replacement of an edited item", [x], [z], [{ ...x, n: 2 }]],
    ["two items with one id", [], [x], [{ ...x, n: 2 }]],
    ["two orders", [1, 2, 3], [2, 1, 3], [1, 3, 2]],
    ["two argument lists", ["run"], ["run", "-e", "A"], ["run", "-e", "B"]],
  ])("reports one conflict for %s", (_, base, mine, theirs) => {
    for (const side of ["mine", "theirs"] as const) {
      let conflictCount = 0;
      const merged = mergeValues(base, mine, theirs, () => (conflictCount++, side));
      expect([conflictCount, merged]).toEqual([1, { mine, theirs }[side]]);
    }
  });
});

describe("JSON5", () => {
  const BASE = "// header\n{\n  a: 1, // old\n  list: [{ id: 'x' }],\n  b: 1,\n}\n";
  const reformat = (text: string) => `${JSON.stringify(parseJson5(text).value, null, 2)}\n`;
  const merge = mergeText.bind(null, JSON5_FORMAT);

  test("preserves the text of both sides when they edit different lines", () => {
    const mine = BASE.replace("a: 1, // old", "'a':   0x2, // new\n");
    expect(merge(BASE, mine, BASE.replace("b: 1", "b: 2"))).toBe(mine.replace("b: 1", "b: 2"));
  });

  test("writes the user's values and comments into a reformatted file", () => {
    const mine = `${BASE.replace("1, // old", "2, // new").replace("[{", "[\n// first\n{")}// footer\n`;
    const theirs = reformat(BASE.replace("[", "[{ id: 'w' },"));
    const expected = theirs
      .replace('"a": 1,', '"a": 2, // new')
      .replace('{\n      "id": "x"', '// first\n    {\n      "id": "x"')
      .replace(/\n$/, " // footer\n");
    expect(merge(BASE, mine, theirs)).toBe(expected);
  });

  test("replaces a comment on a line whose value the other side changed", () => {
    const merged = merge(BASE, BASE.replace("old", "new"), BASE.replace("a: 1", "a: 3"));
    expect(merged).toBe(BASE.replace("1, // old", "3, // new"));
  });

  test("preserves every digit of a 19-digit id", () => {
    const merged = merge(BASE, BASE.replace("b: 1", "b: 1234567890123456789"), reformat(BASE));
    expect(merged).toContain('"b": 1234567890123456789');
  });

  test("does not duplicate a key that both sides added on different lines", () => {
    const [mine, theirs] = [BASE.replace("{\n", "{\n  c: 1,\n"), BASE.replace("b: 1,", "b: 1,\n  c: 1,")];
    expect(merge(BASE, mine, theirs)).toBe(theirs);
    expect(merge(BASE, mine.replace("c: 1", "c: 2"), theirs)).toEqual(["c"]);
  });

  test("preserves a byte-order mark and CRLF line endings", () => {
    const theirs = `\uFEFF${reformat(BASE).replaceAll("\n", "\r\n")}`;
    const merged = merge(BASE, BASE.replace("b: 1", "// why\n  b: 2"), theirs);
    expect(merged).toBe(theirs.replace('"b": 1', '// why\r\n  "b": 2'));
  });

  test("does not merge a text with a syntax error into a valid file", () => {
    expect(merge(BASE, BASE.replace("a: 1,", "a: 1"), BASE.replace("b: 1", "b: 2"))).toBeUndefined();
  });

  test("reports each differing value as a conflict when both sides fixed a syntax error in the base", () => {
    const [base, theirs] = [BASE.replace("a: 1,", "a: 1"), reformat(BASE.replace("b: 1", "b: 2"))];
    expect(merge(base, BASE, theirs)).toEqual(["b"]);
    expect(parseJson5(merge(base, BASE, theirs, "theirs") as string)).toEqual(parseJson5(theirs));
  });
});

describe(".env", () => {
  const merge = mergeText.bind(null, DOTENV_FORMAT);

  test("merges by variable when the other side sorted and quoted the file", () => {
    const merged = merge("B=1\nA=1\nD=1\n", "# why\nB=2 # two\nA=1\nC=3\n# end\n", 'A="5"\nB="1"\nD="1"\n');
    expect(merged).toBe('A="5"\n# why\nB="2" # two\nC=3\n# end\n');
  });

  test("reports a variable that both sides added, and writes it once", () => {
    const versions = ["A=1\n", "A=1\nK=mine\nM=1\n", "A=1\nK=theirs\nT=1\n"] as const;
    expect(merge(...versions)).toEqual(["K"]);
    expect(merge(...versions, "mine")).toBe("A=1\nK=mine\nT=1\nM=1\n");
    expect(merge(...versions, "theirs")).toBe("A=1\nK=theirs\nT=1\nM=1\n");
  });

  test("preserves an incomplete line that is not an assignment", () => {
    expect(merge("A=1\n", "A=2\nNEW_NA", "B=1\nA='1'\n")).toBe("B=1\nA='2'\nNEW_NA\n");
  });
});
