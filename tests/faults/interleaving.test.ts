import { appendFileSync, renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import JSON5 from "json5";
import { expect, onTestFinished, test } from "vitest";
import { createSetChange, type Change } from "@/lib/formats/change";
import { runWithConfigLock } from "@/lib/server/storage/lock";
import { openTab, type TestTab } from "../support/actions";
import { runCommand, startDashboard } from "../support/command";
import { createTempHome } from "../support/home";

const CONFIG = "// mine\n{\n  env: {\n    vars: {\n      // end\n    },\n  },\n}\n";
const [NOTE_FILE, COUNTER_FILE] = ["workspace/memory/notes.md", "workspace/counter.md"];

async function createFixture() {
  const home = createTempHome({ "openclaw.json": CONFIG, [NOTE_FILE]: "# Notes\n", [COUNTER_FILE]: "0 start\n" });
  const server = await startDashboard(home.home);
  onTestFinished(() => server.stop().then(home.remove));
  const listVariables = () => Object.keys(JSON5.parse(home.read("openclaw.json")).env.vars).sort();
  return { ...home, server, listVariables };
}

const createVariableChange = (name: string) => createSetChange(["env", "vars", name], "1");
const createNames = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${prefix}_${index}`);

test("each of 500 interleaved edits is saved exactly once or reports a conflict", async () => {
  const { home, path, read, write, server, listVariables } = await createFixture();
  const savedEdits = { variables: [] as string[], notes: [] as string[], counts: [] as string[] };
  const delaysMs = fc.sample(fc.nat(30), 500);
  let conflictCount = 0;

  async function editWithTab(tab: TestTab, names: string[]) {
    for (const [index, name] of names.entries()) {
      const [note, counter] = [read(NOTE_FILE), read(COUNTER_FILE)];
      const changesByKind: [keyof typeof savedEdits, Change][] = [
        ["variables", createVariableChange(name)],
        ["notes", { kind: "text", file: path(NOTE_FILE), before: note, after: `${note}${name}\n` }],
        // Both tabs increment the same line, so a lost update would make the final count too low.
        [
          "counts",
          { kind: "text", file: path(COUNTER_FILE), before: counter, after: `${parseInt(counter) + 1} ${name}\n` },
        ],
      ];
      const [kind, change] = changesByKind[index % 3]!;
      expect(await tab.stageChanges(change)).toMatchObject({ ok: true });
      await sleep(delaysMs.pop());
      const response = await tab.saveDraft();
      expect(response).toMatchObject({ ok: true });
      if (response.value.saved) savedEdits[kind].push(name);
      else {
        expect([kind, response.value.review.conflicts.length]).toEqual(["counts", 1]);
        conflictCount++;
        await tab.callAction("discardDraft");
      }
    }
  }

  async function editWithCli(names: string[]) {
    for (const name of names) {
      expect(await runCommand(home, ["set", `env.vars.${name}`, '"1"'])).toMatchObject({ code: 0 });
      savedEdits.variables.push(name);
    }
  }

  /**
   * Simulates OpenClaw, which replaces the config by rename while holding the lock, and appends to notes without a
   * lock.
   */
  async function writeExternally(names: string[]) {
    for (const [index, name] of names.entries()) {
      await sleep(5 * delaysMs.pop()!);
      if (index % 2) appendFileSync(path(NOTE_FILE), `${name}\n`);
      else {
        await runWithConfigLock(path("openclaw.json"), () => {
          write("next.json", read("openclaw.json").replace("// end", `${name}: "1",\n      // end`));
          renameSync(path("next.json"), path("openclaw.json"));
        });
      }
      savedEdits[index % 2 ? "notes" : "variables"].push(name);
    }
  }

  await Promise.all([
    editWithTab(await openTab(server, "one"), createNames("ONE", 130)),
    editWithTab(await openTab(server, "two"), createNames("TWO", 130)),
    editWithCli(createNames("SET", 40)),
    writeExternally(createNames("OUT", 200)),
  ]);

  expect(Object.values(savedEdits).flat().length + conflictCount).toBe(500);
  expect(listVariables()).toEqual(savedEdits.variables.sort());
  expect(read(NOTE_FILE).trim().split("\n").slice(1).sort()).toEqual(savedEdits.notes.sort());
  expect(parseInt(read(COUNTER_FILE))).toBe(savedEdits.counts.length);
  expect(read("openclaw.json")).toMatch(/^\/\/ mine[^]*\/\/ end/);
});

test("two tabs of one browser share a draft and can save it concurrently", async () => {
  const { path, read, server, listVariables } = await createFixture();
  const names = [createNames("ONE", 15), createNames("TWO", 15)];
  await Promise.all(
    names.map(async (tabNames) => {
      const tab = await openTab(server);
      for (const name of tabNames) {
        await tab.stageChanges(createVariableChange(name), {
          kind: "append",
          file: path(NOTE_FILE),
          text: `${name}\n`,
        });
        // A save is rejected when the other tab has changed the draft since the review, so it is retried.
        for (let attempt = 0; !(await tab.saveDraft()).value.saved; attempt++) expect(attempt).toBeLessThan(40);
      }
    }),
  );
  expect(listVariables()).toEqual(names.flat().sort());
  expect(read(NOTE_FILE).trim().split("\n").slice(1).sort()).toEqual(names.flat().sort());
});
