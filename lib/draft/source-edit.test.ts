import { readFileSync } from "node:fs";
import JSON5 from "json5";
import { expect, test } from "vitest";
import { createSetChange, type Change } from "@/lib/formats/change";
import type { Installation } from "@/lib/installation";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { applyDraft, findConflictingText, resolveConflict, stageChanges, type DraftEntry } from "./index";

const FILE = `${STATE_DIR}/openclaw.json`;
const ORIGINAL = readFileSync("tests/fixtures/faults/source-edit-conflict/openclaw.json", "utf8");
const EDITED = ORIGINAL.replace("1800", "3600");

const createTextChange = (before: string, after: string, file = FILE): Change => ({
  kind: "text",
  file,
  before,
  after,
});
/** Reformats `text` as strict JSON without comments, which is the format that `openclaw config set` writes. */
const reformatAsStrictJson = (text: string) => `${JSON.stringify(JSON5.parse(text), null, 2)}\n`;
const createInstallation = (config: string) => createTestInstallation({ "openclaw.json": config });
const getDraftText = (saved: Installation, entries: DraftEntry[], file = FILE) =>
  applyDraft(saved, entries).installation.disk.read(file)?.text;
const getConflictPaths = (saved: Installation, entries: DraftEntry[]) =>
  applyDraft(saved, entries).conflicts.map(({ path }) => path?.join("."));

test("source-edit-conflict: an entry stored by 0.1.0 merges with a reformatted config", () => {
  const externalText = reformatAsStrictJson(ORIGINAL.replace("18789", "19001"));
  const saved = createInstallation(externalText);
  const entries = [{ change: createTextChange(ORIGINAL, EDITED) }];
  expect(getConflictPaths(saved, entries)).toEqual([]);
  expect(getDraftText(saved, entries)).toBe(externalText.replace("1800", "3600"));
});

test("resolves each conflicting value independently and preserves all other edits of both sides", () => {
  const mine = EDITED.replace("10000", "5").replace('"Small"', '"Tiny"');
  const externalText = reformatAsStrictJson(
    ORIGINAL.replace("18789", "19001").replace("1800", "60").replace("10000", "7"),
  );
  const saved = createInstallation(externalText);
  const entries = [{ change: createTextChange(ORIGINAL, mine) }];
  expect(applyDraft(saved, entries).conflicts).toMatchObject([
    { valueIndex: 0, path: ["tools", "exec", "timeoutSeconds"], mine: "3600", theirs: "60" },
    { valueIndex: 1, path: ["tools", "exec", "backgroundMs"], mine: "5", theirs: "7" },
  ]);

  const partial: DraftEntry[] = JSON.parse(JSON.stringify(resolveConflict(saved, entries, 0, "theirs", 1)));
  expect(getConflictPaths(saved, partial)).toEqual(["tools.exec.timeoutSeconds"]);
  const withName = externalText.replace('"Small"', '"Tiny"');
  expect(getDraftText(saved, resolveConflict(saved, partial, 0, "mine", 0))).toBe(withName.replace(": 60", ": 3600"));
  expect(getDraftText(saved, resolveConflict(saved, partial, 0, "theirs", 0))).toBe(withName);

  const changedAgain = createInstallation(externalText.replace(": 7", ": 8"));
  expect(getConflictPaths(changedAgain, partial)).toHaveLength(2);
});

test("a text with a syntax error remains in the draft, cannot overwrite the file, and is merged once it parses", () => {
  const externalText = reformatAsStrictJson(ORIGINAL.replace("18789", "19001"));
  const saved = createInstallation(externalText);
  const unfinished = ORIGINAL.replace("1800", "");
  const entries = stageChanges(
    saved,
    [],
    [createTextChange(ORIGINAL, unfinished), createSetChange(["gateway", "port"], 2)],
  );
  expect(findConflictingText(saved, entries, FILE)?.change.after).toBe(unfinished);
  expect(applyDraft(saved, entries).conflicts[0]?.message.en).toMatch(/syntax error at line 24/);
  expect(() => resolveConflict(saved, entries, 0, "mine")).toThrow(/openclaw.json first, at line 24/);

  const finished = stageChanges(saved, entries, [createTextChange(unfinished, EDITED)]);
  expect(getConflictPaths(saved, finished)).toEqual([]);
  expect(getDraftText(saved, finished)).toBe(externalText.replace("1800", "3600").replace("19001", "2"));
});

test("a conflict in an included file has its path in the merged config", () => {
  const saved = createTestInstallation({ "openclaw.json": "{ gateway: { $include: 'gw' } }", gw: '{\n"port": 3\n}' });
  const entries = [{ change: createTextChange("{ port: 1 }", "{ port: 2 }", `${STATE_DIR}/gw`) }];
  expect(applyDraft(saved, entries).conflicts).toMatchObject([{ path: ["gateway", "port"], sourcePath: ["port"] }]);
});

test("an edit of jobs.json preserves the run state that the gateway wrote", () => {
  const file = `${STATE_DIR}/cron/jobs.json`;
  const externalText = reformatAsStrictJson(
    "{ jobs: [{ id: 'b' }, { id: 'a', name: 'old', state: { lastRunAtMs: 5 } }] }",
  );
  const before = '{ "jobs": [{ "id": "a", "name": "old" }] }';
  const entries = [{ change: createTextChange(before, before.replace("old", "new"), file) }];
  expect(getDraftText(createTestInstallation({ "cron/jobs.json": externalText }), entries, file)).toBe(
    externalText.replace("old", "new"),
  );
});

test("a .env conflict includes the variable name", () => {
  const entries = [{ change: createTextChange("A=1\nB=1\n", "A=2\nB=2\n", `${STATE_DIR}/.env`) }];
  expect(applyDraft(createTestInstallation({ ".env": "B=1\nA=3\n" }), entries).conflicts).toMatchObject([
    { variable: "A", mine: 'A="2"', theirs: 'A="3"' },
  ]);
});
