import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createInsertChange,
  createMoveChange,
  createSetChange,
  createUnsetChange,
  type Change,
} from "@/lib/formats/change";
import { applyEditToValue, isSameValue } from "@/lib/formats/json-value";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { createEditFromPlan, editPlanArbitrary } from "@/tests/support/json5-arbitraries";
import { applyDraft, resolveConflict, stageChanges, type DraftEntry } from "./index";

const createInstallation = (config: object | string, files: TestFiles = {}) =>
  createTestInstallation({ "openclaw.json": config, ...files });
const roundTripJson = (entries: DraftEntry[]): DraftEntry[] => JSON.parse(JSON.stringify(entries));
const createDraft = (saved: Installation, ...changes: Change[]) =>
  changes.reduce<DraftEntry[]>((entries, change) => roundTripJson(stageChanges(saved, entries, [change])), []);
const getDraftedConfig = (saved: Installation, entries: DraftEntry[]) =>
  getConfig(applyDraft(saved, entries).installation).value;
const getChanges = (entries: DraftEntry[]) => entries.map(({ change }) => change);

const file = `${STATE_DIR}/note.md`;
const createTextChange = (before: string | null, after: string | null): Change => ({
  kind: "text",
  file,
  before,
  after,
});
const createEnvChange = (value: string | null): Change => ({ kind: "env", name: "A", value });

describe("stageChanges", () => {
  const saved = createInstallation("{ port: 1, /* c */ list: ['a', 'b'] }", { "note.md": "a\n", ".env": "A=1\n" });
  const unrelatedChange = createSetChange(["other"], true);

  test("coalesces consecutive edits into one entry per field", () => {
    const entries = createDraft(
      saved,
      createSetChange(["port"], 3),
      unrelatedChange,
      createSetChange(["port"], 36),
      createTextChange("a\n", "ab\n"),
      createTextChange("ab\n", "abc\n"),
    );
    expect(getChanges(entries)).toEqual([
      unrelatedChange,
      createSetChange(["port"], 36),
      createTextChange("a\n", "abc\n"),
    ]);
  });

  test.each<[string, Change, Change]>([
    ["a new value", createSetChange(["x", "y", "z"], 1), createUnsetChange(["x", "y", "z"])],
    ["a changed value", createSetChange(["port"], 2), createSetChange(["port"], 1)],
    ["a removed value", createUnsetChange(["port"]), createSetChange(["port"], 1)],
    ["a new item", createInsertChange(["x", 0], 1), createUnsetChange(["x", 0])],
    ["a variable", createEnvChange(null), createEnvChange("1")],
    ["a text", createTextChange("a\n", "b\n"), createTextChange("b\n", "a\n")],
  ])("removes the entry when %s is reverted", (_, change, undo) => {
    expect(getChanges(createDraft(saved, change, unrelatedChange, undo))).toEqual([unrelatedChange]);
  });

  test("removes two items when the same index is unset twice", () => {
    expect(
      getDraftedConfig(saved, createDraft(saved, createUnsetChange(["list", 0]), createUnsetChange(["list", 0]))).list,
    ).toEqual([]);
  });

  test("throws a UserError for a change that cannot be applied", () => {
    expect(() => createDraft(saved, createSetChange(["port", "x"], 1))).toThrow(UserError);
  });

  test("returns the same installation object for equal drafts, so memoized results are reused", () => {
    const entries = createDraft(saved, unrelatedChange);
    expect(applyDraft(saved, roundTripJson(entries)).installation).toBe(applyDraft(saved, entries).installation);
  });

  test("any sequence of edits produces the same config after serialization and replay", () => {
    const config = { a: { b: 1 }, list: [{ id: "x" }, { n: 1 }, { n: 1 }, 2] };
    const property = fc.property(fc.array(editPlanArbitrary, { maxLength: 8 }), (plans) => {
      const initialInstallation = createInstallation(config);
      let entries: DraftEntry[] = [];
      for (const plan of plans) {
        const before = getDraftedConfig(initialInstallation, entries);
        const edit = createEditFromPlan(before, plan);
        let expectedValue: unknown;
        try {
          expectedValue = applyEditToValue(before, edit);
        } catch {
          continue;
        }
        entries = roundTripJson(stageChanges(initialInstallation, entries, [{ kind: "config", ...edit }]));
        // Unsetting a newly added value also removes the parents that were created for it.
        if (edit.op !== "unset") expect(getDraftedConfig(initialInstallation, entries)).toEqual(expectedValue);
      }
      const restarted = createInstallation(config);
      expect(applyDraft(restarted, entries).conflicts).toEqual([]);
      return isSameValue(getDraftedConfig(restarted, entries), getDraftedConfig(initialInstallation, entries));
    });
    fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
  });
});

describe("rebasing after an external change", () => {
  const [x, y, z] = [{ id: "x" }, { id: "y", n: 1 }, { id: "z" }];

  test.each<[string, object, Change, object, object | "conflict"]>([
    ["other keys are kept", { a: 1 }, createSetChange(["a"], 2), { a: 1, b: 1 }, { a: 2, b: 1 }],
    ["the same new value is fine", { a: 1 }, createSetChange(["a"], 2), { a: 2 }, { a: 2 }],
    ["another value clashes", { a: 1 }, createSetChange(["a"], 2), { a: 3 }, "conflict"],
    ["so does removing a changed value", { a: 1 }, createUnsetChange(["a"]), { a: 3 }, "conflict"],
    ["and a parent that became a value", {}, createSetChange(["a", "b"], 2), { a: 3 }, "conflict"],
    ["and editing a removed entry", { a: { n: 1 } }, createSetChange(["a", "m"], 2), {}, "conflict"],
    [
      "an item is followed by its id",
      { l: [x, y] },
      createSetChange(["l", 1, "n"], 2),
      { l: [y, z] },
      { l: [{ ...y, n: 2 }, z] },
    ],
    ["or by its value", { l: ["a", "b"] }, createUnsetChange(["l", 1]), { l: ["new", "a", "b"] }, { l: ["new", "a"] }],
    [
      "a vanished item clashes",
      { l: [x, y] },
      createSetChange(["l", 1, "n"], 2),
      { l: [x, { ...z, n: 1 }] },
      "conflict",
    ],
    ["an item is not removed twice", { l: [1, 2] }, createUnsetChange(["l", 0]), { l: [2] }, { l: [2] }],
    ["not even an equal one", { l: [1, 1] }, createUnsetChange(["l", 0]), { l: [1] }, { l: [1] }],
    ["nor added twice", { l: [1] }, createInsertChange(["l", 1], 2), { l: [1, 2] }, { l: [1, 2] }],
    ["two appends both land", {}, createSetChange(["l", 0], "mine"), { l: ["theirs"] }, { l: ["theirs", "mine"] }],
    [
      "a move follows both ends",
      { l: [x, y] },
      createMoveChange(["l", 1], ["l", 0]),
      { l: [z, x, y] },
      { l: [z, y, x] },
    ],
  ])("%s", (_, before, change, externalConfig, expected) => {
    const [entries, saved] = [createDraft(createInstallation(before), change), createInstallation(externalConfig)];
    expect(applyDraft(saved, entries).conflicts).toHaveLength(expected === "conflict" ? 1 : 0);
    expect(getDraftedConfig(saved, entries)).toEqual(expected === "conflict" ? externalConfig : expected);
  });

  test("reports both sides of a conflict and resolves it to either side", () => {
    const entries = createDraft(createInstallation({ a: 1 }), createSetChange(["a"], 2), createSetChange(["b"], 2));
    const saved = createInstallation({ a: 3 });
    expect(applyDraft(saved, entries).conflicts).toMatchObject([
      { index: 0, file: saved.configFile, path: ["a"], mine: "2", theirs: "3" },
    ]);
    expect(getDraftedConfig(saved, resolveConflict(saved, entries, 0, "mine"))).toEqual({ a: 2, b: 2 });
    expect(getDraftedConfig(saved, resolveConflict(saved, entries, 0, "theirs"))).toEqual({ a: 3, b: 2 });
    expect(applyDraft(saved, stageChanges(saved, entries, [createSetChange(["a"], 4)])).conflicts).toEqual([]);
  });

  test("reports a conflict for a .env variable only when the same variable changed", () => {
    const entries = createDraft(createTestInstallation({ ".env": "A=1" }), createEnvChange("2"));
    expect(applyDraft(createTestInstallation({ ".env": "A=3" }), entries).conflicts).toMatchObject([
      { mine: 'A="2"', theirs: 'A="3"' },
    ]);
    expect(applyDraft(createTestInstallation({ ".env": "A=1\nB=1" }), entries).files.get(`${STATE_DIR}/.env`)).toEqual({
      text: "A=2\nB=1",
    });
  });

  test("accepts further edits to a conflicting text and keeps non-conflicting lines on resolution", () => {
    const saved = createTestInstallation({ "note.md": "theirs\n-\nadded\n" });
    const first = createDraft(
      createTestInstallation({ "note.md": "old\n-\n" }),
      createTextChange("old\n-\n", "min\n-\n"),
    );
    const entries = stageChanges(saved, first, [createTextChange("min\n-\n", "mine\n-\n")]);
    expect(applyDraft(saved, entries).conflicts).toMatchObject([{ mine: "mine\n-\n" }]);
    expect(applyDraft(saved, resolveConflict(saved, entries, 0, "mine")).files.get(file)).toEqual({
      text: "mine\n-\nadded\n",
    });
  });

  test("stages a text change that already conflicts, and reports the conflict", () => {
    const saved = createTestInstallation({ "note.md": "theirs\n" });
    const entries = createDraft(saved, createTextChange("old\n", "min\n"), createTextChange("min\n", "mine\n"));
    expect(applyDraft(saved, entries).conflicts).toMatchObject([{ mine: "mine\n", theirs: "theirs\n" }]);
  });

  test("applies an append after external additions, and skips it when already present", () => {
    const entries = createDraft(createTestInstallation({ "note.md": "a\n" }), { kind: "append", file, text: "mine\n" });
    const getPendingFiles = (note: string) => [
      ...applyDraft(createTestInstallation({ "note.md": note }), entries).files.values(),
    ];
    expect(getPendingFiles("a\ntheirs\n")).toEqual([{ text: "a\ntheirs\nmine\n" }]);
    expect(getPendingFiles("a\nmine\ntheirs\n")).toEqual([]);
  });

  test("reports entries as conflicts when the config no longer parses", () => {
    const entries = createDraft(createInstallation({ a: 1 }), createSetChange(["a"], 2));
    expect(applyDraft(createInstallation("{ a: 1"), entries)).toMatchObject({
      files: new Map(),
      conflicts: [{ index: 0 }],
    });
  });
});
