import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createSetChange } from "@/lib/formats/change";
import { createTempHome } from "@/tests/support/home";
import { DraftStore } from "./draft-store";

const [firstEntry, secondEntry] = ["first", "second"].map((value) => ({ change: createSetChange([value], value) }));

function createDataDirectory(): string {
  const home = createTempHome({});
  onTestFinished(home.remove);
  return home.path("../data");
}

test("reloads a draft that another process modified, and preserves the identity of unchanged entries", () => {
  const directory = createDataDirectory();
  const [drafts, otherDrafts] = [new DraftStore(directory), new DraftStore(directory)];
  drafts.update("browser", { entries: [firstEntry!] });
  expect(drafts.reloadChanged()).toBe(false);
  otherDrafts.update("browser", { entries: [...otherDrafts.get("browser").entries, secondEntry!] });
  expect(drafts.reloadChanged()).toBe(true);
  expect(drafts.get("browser").entries).toEqual([firstEntry, secondEntry]);
  expect(drafts.get("browser").entries[0]).toBe(firstEntry);
});

test("removes a discarded draft from disk, and restores it only once, before later entries", () => {
  const directory = createDataDirectory();
  const drafts = new DraftStore(directory);
  drafts.update("browser", { entries: [firstEntry!] });
  drafts.discard("browser");
  const [file] = readdirSync(join(directory, "drafts"));
  expect(readFileSync(join(directory, "drafts", file!), "utf8")).not.toContain("first");

  drafts.update("browser", { entries: [secondEntry!] });
  drafts.restore("browser");
  expect(drafts.get("browser").entries).toEqual([firstEntry, secondEntry]);
  expect(() => drafts.restore("browser")).toThrow(/no discarded draft/);
});
