import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSetChange } from "@/lib/formats/change";
import { createTempHome } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { MAX_ENTRIES } from "../history/limits";
import { HistoryStore } from "../history/store";
import { createPersistentMasker } from "../installation/masker";
import { finishInterruptedSave } from "../save/interrupted";
import { computeSha256, INVALID_RECORD_MARKER, writeRecord } from "./data-directory";
import { DraftStore } from "./draft-store";
import { readPreferences, updatePreferences } from "./preferences";

function createDataDirectory(name: string, record: object) {
  const text = JSON.stringify({ format: 1, ...record });
  const home = createTempHome({ [name]: text });
  const logError = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => (logError.mockRestore(), home.remove()));
  function expectRecordKept() {
    const keptName = readdirSync(home.stateDir, { recursive: true, encoding: "utf8" }).find((file) =>
      file.includes(INVALID_RECORD_MARKER),
    );
    expect(home.read(keptName!)).toBe(text);
    expect(logError).toHaveBeenCalledOnce();
  }
  return { dataDirectory: home.stateDir, expectRecordKept };
}

test("keeps invalid preferences when new ones are written", () => {
  const { dataDirectory, expectRecordKept } = createDataDirectory("preferences.json", { dismissed: "abc" });
  updatePreferences(dataDirectory, { version: "2026.9.6" });
  expect(readPreferences(dataDirectory)).toMatchObject({ version: "2026.9.6", dismissed: [] });
  expectRecordKept();
});

const DRAFT_NAME = `drafts/${computeSha256("browser").slice(0, 16)}.json`;

test.each([
  null,
  { change: { kind: "config", op: "set", path: "a.b" } },
  { change: { kind: "text", file: "/a", after: "typed" } },
  { change: { kind: "unknown" } },
  { change: createSetChange(["a", 0], 1), anchors: [{}] },
])("keeps a draft with the entry %j when a new one is written", (entry) => {
  const { dataDirectory, expectRecordKept } = createDataDirectory(DRAFT_NAME, { entries: [entry], received: {} });
  const drafts = new DraftStore(dataDirectory);
  expect(drafts.get("browser").entries).toEqual([]);
  drafts.update("browser", { entries: [{ change: createSetChange(["a"], 1) }] });
  expectRecordKept();
});

test.each([undefined, null, { nested: [1] }])("reads back a draft that sets the value %j", (value) => {
  const { dataDirectory } = createDataDirectory("unrelated.json", {});
  const entries = [{ change: createSetChange(["a"], value) }];
  new DraftStore(dataDirectory).update("browser", { entries });
  expect(new DraftStore(dataDirectory).get("browser").entries).toEqual(entries);
});

test("replaces an empty mask key with a persistent one", () => {
  const { dataDirectory, expectRecordKept } = createDataDirectory("mask-key.json", { key: "" });
  expect(createPersistentMasker(dataDirectory).unsentEditsKey).toBe(
    createPersistentMasker(dataDirectory).unsentEditsKey,
  );
  expectRecordKept();
});

test("keeps an invalid journal and does not apply it", async () => {
  const { dataDirectory, expectRecordKept } = createDataDirectory("save-landing.json", { writes: [{ file: 1 }] });
  const locations = { ...createTestInstallation({}), configFile: join(dataDirectory, "openclaw.json") };
  await finishInterruptedSave({ locations, dataDirectory });
  expect(existsSync(join(dataDirectory, "save-landing.json"))).toBe(false);
  expectRecordKept();
});

test("skips an invalid history entry, and keeps its text when other entries are evicted", () => {
  const hash = computeSha256("old text");
  const { dataDirectory, expectRecordKept } = createDataDirectory("history/entries/1-a.json", { files: hash });
  const history = new HistoryStore(dataDirectory);
  const entry = history.record("command", [{ file: "/a", before: null, after: "new text" }]);
  writeFileSync(join(dataDirectory, "history/texts", hash), "old text");
  for (let time = 1; time <= MAX_ENTRIES + 2; time++) {
    const id = `${entry.time - time}-a`;
    writeRecord(join(dataDirectory, `history/entries/${id}.json`), { ...entry, id }, { fsync: false });
  }
  history.record("command", [{ file: "/a", before: "new text", after: null }]);
  expect([...history.listEntries()].length).toBeLessThan(MAX_ENTRIES + 4);
  expect(readFileSync(join(dataDirectory, "history/texts", hash), "utf8")).toBe("old text");
  expectRecordKept();
});
