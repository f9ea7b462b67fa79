import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { collectAutoFixes } from "@/lib/checks/fix";
import { stageChanges } from "@/lib/draft";
import { createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import { createTempHome, type TestFiles } from "@/tests/support/home";
import { recordExternalChanges, watchMainFiles } from "../installation/external-changes";
import { createKeyedMasker } from "../installation/masker";
import { InstallationStore } from "../installation/store";
import { buildRestoreChanges, undoHistoryEntry } from "../save/restore";
import { saveDraftEntries } from "../save/save";
import { MAX_BYTES, MAX_ENTRIES, selectEntriesToEvict } from "./limits";
import type { HistoryEntry } from "./store";
import { buildTimeline } from "./timeline";

function createHistoryFixture(files: TestFiles) {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  const store: InstallationStore = new InstallationStore({
    locations: {
      home: home.home,
      stateDir: home.stateDir,
      configFile: home.path("openclaw.json"),
      cwd: home.home,
      env: {},
    },
    dataDirectory: join(home.home, "data"),
    onChange: (paths, previous) => recordExternalChanges(store.history, store.getInstallation(), paths, previous),
  });
  watchMainFiles(store.getInstallation());
  async function saveChanges(...changes: Change[]) {
    const result = await saveDraftEntries(store, stageChanges(store.getInstallation(), [], changes), {
      author: "dashboard",
    });
    if (result.status !== "saved") throw new Error(result.status);
    return result.historyId!;
  }
  const createTextChange = (name: string, after: string | null): Change => {
    const file = home.path(name);
    return { kind: "text", file, before: existsSync(file) ? home.read(name) : null, after };
  };
  const getTimeline = (query = {}) => buildTimeline(store.history, store.getInstallation(), createKeyedMasker(), query);
  return {
    ...home,
    store,
    history: store.history,
    saveChanges,
    text: createTextChange,
    timeline: getTimeline,
  };
}

describe("restore", () => {
  test("restores the exact bytes of any text", async () => {
    const { store, history, saveChanges, text, write, path } = createHistoryFixture({ "openclaw.json": {} });
    const fragments = fc.oneof(
      fc.constantFrom("\uFEFF", "\r\n", "\r", "\n", "\0", " "),
      fc.string({ unit: "grapheme" }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fragments), async (parts) => {
        write("workspace/SOUL.md", parts.join(""));
        const bytes = readFileSync(path("workspace/SOUL.md"));
        const id = await saveChanges(text("workspace/SOUL.md", "replaced"));
        await saveChanges(...buildRestoreChanges(history, store.getInstallation(), id, "before"));
        expect(readFileSync(path("workspace/SOUL.md"))).toEqual(bytes);
      }),
      { numRuns: 20 },
    );
  });

  test("restores one file, or a whole save including created and deleted files", async () => {
    const config = "\uFEFF{\r\n\t// mine\r\n\tlogging: { level: 'info' },\n}";
    const { store, history, saveChanges, text, read, path } = createHistoryFixture({
      "openclaw.json": config,
      "workspace/USER.md": "me",
    });
    const id = await saveChanges(
      createSetChange(["logging", "level"], "debug"),
      text("workspace/USER.md", null),
      text("workspace/SOUL.md", "new"),
    );
    await saveChanges(...buildRestoreChanges(history, store.getInstallation(), id, "before", 0));
    expect([read("openclaw.json"), read("workspace/SOUL.md")]).toEqual([config, "new"]);
    await saveChanges(...buildRestoreChanges(history, store.getInstallation(), id, "before"));
    expect([read("workspace/USER.md"), existsSync(path("workspace/SOUL.md"))]).toEqual(["me", false]);
  });

  test("rejects a stored text whose hash does not match", async () => {
    const { store, history, saveChanges, text } = createHistoryFixture({ "workspace/SOUL.md": "first" });
    const id = await saveChanges(text("workspace/SOUL.md", "second"));
    writeFileSync(join(store.dataDirectory, "history/texts", history.getEntry(id).files[0]!.before!), "fir5t");
    expect(() => buildRestoreChanges(history, store.getInstallation(), id, "before")).toThrow(
      /no longer in the history/,
    );
  });
});

test("saves a migration that moves existing errors to new paths", async () => {
  const agents = { defaults: { memorySearch: { nonsense: 1 } }, list: [{ id: "a", nonsense: 1 }] };
  const { store, saveChanges, read } = createHistoryFixture({ "openclaw.json": { agents } });
  await saveChanges(...collectAutoFixes({ ...store.getInstallation(), versionSource: "chosen" }).changes);
  expect(JSON.parse(read("openclaw.json"))).toMatchObject({ agents: { entries: { a: {} } }, memory: { search: {} } });
});

describe("undo", () => {
  test("reverts a save even when the previous config was invalid", async () => {
    const { store, saveChanges, read } = createHistoryFixture({ "openclaw.json": "{ nonsense: 1 }" });
    await undoHistoryEntry(store, await saveChanges(createUnsetChange(["nonsense"])));
    expect(read("openclaw.json")).toBe("{ nonsense: 1 }");
  });

  test("rejects when a file changed after the save", async () => {
    const { store, saveChanges, text, write, read } = createHistoryFixture({ "workspace/SOUL.md": "first" });
    const id = await saveChanges(text("workspace/SOUL.md", "second"));
    write("workspace/SOUL.md", "the agent's own");
    await expect(undoHistoryEntry(store, id)).rejects.toThrow(/changed since/);
    expect(read("workspace/SOUL.md")).toBe("the agent's own");
  });
});

describe("timeline", () => {
  test("lists external edits, new notes and deletions, and each dashboard save once", async () => {
    const { saveChanges, text, write, path, timeline } = createHistoryFixture({
      "workspace/SOUL.md": "a",
      "workspace/USER.md": "b",
    });
    const getLatestEntry = () =>
      timeline().entries.map(({ author, files }) => [
        author,
        ...files.map(({ name, changeKind }) => `${changeKind} ${name}`),
      ])[0];
    await saveChanges(text("workspace/SOUL.md", "saved"));
    expect(timeline().entries).toHaveLength(1);
    write("workspace/SOUL.md", "from outside");
    expect(getLatestEntry()).toEqual(["outside", "edited workspace/SOUL.md"]);
    write("workspace/memory/2026-01-01.md", "note");
    expect(getLatestEntry()).toEqual(["outside", "created workspace/memory/2026-01-01.md"]);
    rmSync(path("workspace/USER.md"));
    expect(getLatestEntry()).toEqual(["outside", "deleted workspace/USER.md"]);
    expect(timeline({ file: "workspace/SOUL.md" }).entries).toHaveLength(2);
  });

  test("shows a changed secret as a diff line with both values masked", async () => {
    const { saveChanges, timeline } = createHistoryFixture({
      "openclaw.json": { gateway: { auth: { token: "old-secret-0123456789" } } },
    });
    await saveChanges(createSetChange(["gateway", "auth", "token"], "new-secret-0123456789"));
    const displayed = timeline();
    expect(displayed.entries[0]!.diffs![0]!.lines.filter(({ kind }) => kind !== "same")).toHaveLength(2);
    expect(JSON.stringify(displayed)).not.toContain("secret-0123456789");
  });
});

describe("size limits", () => {
  test("evicts old entries and their texts but keeps each file's first version", () => {
    const { store, history, path, timeline } = createHistoryFixture({});
    const recordEdit = (name: string, number: number) =>
      history.record("outside", [{ file: path(name), before: `${name} ${number}`, after: `${name} ${number + 1}` }]);
    history.record("dashboard", [{ file: path("a.md"), before: "a.md first", after: "a.md 0" }]);
    for (let number = 0; number < MAX_ENTRIES + 10; number++)
      recordEdit(number === 5 || number === 6 ? "b.md" : "a.md", number);

    const findFirstVersion = (name: string) =>
      [...history.listEntries()].flatMap(({ files }) => files).findLast(({ file }) => file === path(name))!;
    expect(["a.md", "b.md"].map((name) => history.getText(findFirstVersion(name).before))).toEqual([
      "a.md first",
      "b.md 5",
    ]);
    expect([...history.listEntries()].length).toBeLessThan(MAX_ENTRIES);
    expect(readdirSync(join(store.dataDirectory, "history/texts")).length).toBeLessThan(MAX_ENTRIES);
    const [first, second] = [timeline(), timeline({ from: timeline().nextCursor })];
    expect([...first.entries, ...second.entries].map(({ id }) => id)).toEqual(
      [...history.listEntries()].slice(0, 80).map(({ id }) => id),
    );
  });

  test("evicts only external entries when external changes exceed MAX_BYTES", () => {
    const entries = ["outside", "outside", "dashboard"].map(
      (author) => ({ author, bytes: MAX_BYTES * 0.9 }) as HistoryEntry,
    );
    expect(selectEntriesToEvict(entries)).toEqual([entries[1]]);
  });
});

describe("openclaw.json.bak", () => {
  const largeConfig = { meta: {}, gateway: { mode: "local" }, env: { vars: { BULK: "x".repeat(2000) } } };
  const createBulkChange = (length: number) => createSetChange(["env", "vars", "BULK"], "x".repeat(length));

  test.each<[string, Change[], boolean]>([
    ["an ordinary save", [createBulkChange(1500)], true],
    ["a save that halves the file", [createBulkChange(1)], false],
    ["a save that drops meta", [createUnsetChange(["meta"])], false],
    ["saves that halve it bit by bit", [createBulkChange(9000), createBulkChange(6000), createBulkChange(3500)], false],
  ])("is renamed only when OpenClaw would revert to it: %s", async (_, changes, keepsBackupName) => {
    const { saveChanges, stateDir, read } = createHistoryFixture({
      "openclaw.json": largeConfig,
      "openclaw.json.bak": largeConfig,
    });
    const backup = read("openclaw.json.bak");
    for (const change of changes) await saveChanges(change);
    const copies = readdirSync(stateDir).filter((name) => name.startsWith("openclaw.json.bak"));
    expect(copies.map(read)).toEqual([backup]);
    expect(copies[0] === "openclaw.json.bak").toBe(keepsBackupName);
  });
});
