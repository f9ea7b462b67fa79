import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createInsertChange,
  createMoveChange,
  createSetChange,
  createUnsetChange,
  type Change,
} from "@/lib/formats/change";
import { applyEditToValue, isSameValue } from "@/lib/formats/json-value";
import { createVerbatimText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import { getConfig } from "@/lib/resolve/config";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { createEditFromPlan, editPlanArbitrary } from "@/tests/support/json5-arbitraries";
import { applyChanges } from "./apply";

function getWrittenFiles(files: TestFiles, ...changes: Change[]) {
  const pending = [...applyChanges(createTestInstallation(files), changes).files];
  return Object.fromEntries(pending.map(([file, { text }]) => [file.slice(STATE_DIR.length + 1), text]));
}

const SPLIT_CONFIG_FILES = {
  "openclaw.json": "{ $include: ['a', 'b'], own: { $include: 'c' } }",
  a: "{ t: { list: [1, 2], mode: 'a' } }",
  b: "{ t: { list: [3], mode: 'b' } }",
  c: "{\n  // why\n  id: 1234567890123456789,\n}",
};

test.each<[string, Change, object]>([
  ["a set goes to the winner", createSetChange(["t", "mode"], "x"), { b: "{ t: { list: [3], mode: 'x' } }" }],
  [
    "an unset goes to every file",
    createUnsetChange(["t", "mode"]),
    { a: "{ t: { list: [1, 2] } }", b: "{ t: { list: [3] } }" },
  ],
  [
    "an insert goes before its item",
    createInsertChange(["t", "list", 1], 9),
    { a: "{ t: { list: [1, 9, 2], mode: 'a' } }" },
  ],
  [
    "an append goes to the last list",
    createSetChange(["t", "list", 3], 9),
    { b: "{ t: { list: [3, 9], mode: 'b' } }" },
  ],
  [
    "a whole list changes where it differs",
    createSetChange(["t", "list"], [2, 3]),
    { a: "{ t: { list: [2], mode: 'a' } }" },
  ],
  [
    "a move between files carries spelling and comments",
    createMoveChange(["own", "id"], ["t", "id"]),
    { b: "{ t: { list: [3], mode: 'b',\n// why\n id: 1234567890123456789 } }", c: "{}" },
  ],
  [
    "a rename keeps the include",
    createMoveChange(["own"], ["mine"]),
    { "openclaw.json": "{ $include: ['a', 'b'], mine: { $include: 'c' } }" },
  ],
  [
    "the directive itself can be set",
    createSetChange(["own", "$include"], "a"),
    { "openclaw.json": "{ $include: ['a', 'b'], own: { $include: 'a' } }" },
  ],
  ["no change writes nothing", createSetChange(["t", "list", 2], 3), {}],
])("%s", (_, change, expected) => {
  expect(getWrittenFiles(SPLIT_CONFIG_FILES, change)).toEqual(expected);
});

test("any sequence of edits across includes produces the expected merged value", () => {
  const property = fc.property(fc.array(editPlanArbitrary, { minLength: 1, maxLength: 5 }), (plans) => {
    let installation = createTestInstallation(SPLIT_CONFIG_FILES);
    for (const plan of plans) {
      const before = getConfig(installation).value;
      const edit = createEditFromPlan(before, plan);
      let expectedValue: unknown;
      try {
        expectedValue = applyEditToValue(before, edit);
      } catch {
        continue;
      }
      installation = applyChanges(installation, [{ kind: "config", ...edit }]).installation;
      expect(isSameValue(getConfig(installation).value, expectedValue)).toBe(true);
    }
  });
  fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
});

test("rejects an edit to a file that is included at two paths", () => {
  const files = { "openclaw.json": { x: { $include: "a" }, y: { $include: "a" } }, a: { n: 1 } };
  expect(() => getWrittenFiles(files, createSetChange(["x", "n"], 2))).toThrow(/more than one place/);
});

test("creates missing files for a set but not for an unset", () => {
  expect(getWrittenFiles({}, createSetChange(["a"], 1), { kind: "env", name: "A", value: "1" })).toEqual({
    "openclaw.json": '{\n  "a": 1\n}\n',
    ".env": "A=1\n",
  });
  expect(getWrittenFiles({}, createUnsetChange(["a"]), { kind: "env", name: "A", value: null })).toEqual({});
});

test("rejects structured edits to an unparsable config until a text change repairs it", () => {
  const files = { "openclaw.json": "{ a: 1，}" };
  expect(() => getWrittenFiles(files, createSetChange(["b"], 2))).toThrow(/openclaw.json first, at line 1, column 7/);
  const repair: Change = { kind: "text", file: `${STATE_DIR}/openclaw.json`, before: "{ a: 1，}", after: "{ a: 1 }" };
  expect(getWrittenFiles(files, repair, createSetChange(["b"], 2))).toEqual({ "openclaw.json": "{ a: 1, b: 2 }" });
});

const file = `${STATE_DIR}/note.md`;
const createTextChange = (before: string | null, after: string | null): Change => ({
  kind: "text",
  file,
  before,
  after,
});

test("merges a text change with external changes and throws on a conflict", () => {
  expect(getWrittenFiles({ "note.md": "a\nb\nadded\n" }, createTextChange("a\nb\n", "a\nB\n"))).toEqual({
    "note.md": "a\nB\nadded\n",
  });
  for (const conflictingChange of [
    createTextChange("old\n", "mine\n"),
    createTextChange(null, "mine\n"),
    createTextChange("old\n", null),
  ]) {
    expect(() => getWrittenFiles({ "note.md": "theirs\n" }, conflictingChange)).toThrow(/two changes conflict/);
  }
  expect(() => getWrittenFiles({}, createTextChange("old\n", "mine\n"))).toThrow(/deleted/);
});

test("records a mode change with the file's text only when the mode differs", () => {
  const applyMode = (mode: number) =>
    applyChanges(createTestInstallation({ "note.md": "a" }), [{ kind: "mode", file, mode }]).files;
  expect([...applyMode(0o444)]).toEqual([[file, { text: "a", mode: 0o444 }]]);
  expect(applyMode(0o600).size).toBe(0);
});

test("rejects every change to an unreadable file", () => {
  const baseInstallation = createTestInstallation({ "note.md": "" });
  const unreadable = {
    ...baseInstallation,
    disk: { ...baseInstallation.disk, read: () => ({ problem: createVerbatimText("Not UTF-8.") }) },
  };
  const changes: Change[] = [
    createTextChange(null, "x"),
    { kind: "append", file, text: "x" },
    { kind: "env", name: "A", value: "1" },
    createSetChange(["a"], 1),
  ];
  for (const change of changes) expect(() => applyChanges(unreadable, [change])).toThrow(/Not UTF-8/);
});

test("rejects changes to two paths that resolve to the same file", () => {
  const baseInstallation = createTestInstallation({ "note.md": "", "link.md": "" });
  const stat = (path: string) => baseInstallation.disk.stat(path.replace("link.md", "note.md"));
  const changes = [file, `${STATE_DIR}/link.md`].map((name): Change => ({ kind: "append", file: name, text: "x" }));
  expect(() => applyChanges({ ...baseInstallation, disk: { ...baseInstallation.disk, stat } }, changes)).toThrow(
    /same file/,
  );
});

test("rejects a change that adds a complete or partial secret mask", () => {
  for (const mask of ["‹•0123abcd•›", "‹•0123ab", "abcd•›"]) {
    for (const change of [
      createSetChange(["a"], mask),
      createSetChange([mask], 1),
      createTextChange(null, mask),
      { kind: "env", name: "A", value: mask } as const,
    ]) {
      expect(() => getWrittenFiles({}, change)).toThrow(UserError);
    }
  }
});
