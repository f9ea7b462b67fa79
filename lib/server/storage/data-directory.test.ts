import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod/mini";
import { createTempHome } from "@/tests/support/home";
import { readRecord } from "./data-directory";

function createRecordFixture(text: string) {
  const { path, stateDir, remove } = createTempHome({ "record.json": text });
  const logError = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => (logError.mockRestore(), remove()));
  return {
    logError,
    read: () => readRecord(path("record.json"), z.object({ key: z.string() })),
    listFiles: () => readdirSync(stateDir).map((name) => [name, readFileSync(path(name), "utf8")]),
  };
}

test.each([
  ["", "invalid JSON"],
  ['{"format":1,"key":hunter2', "invalid JSON"],
  ["null", "format"],
  ["7", "format"],
  ["{}", "format"],
  ['{"format":1,"key":["hunter2"]}', "invalid_type at key"],
])("renames and reports a record containing %j", (text, cause) => {
  const { read, listFiles, logError } = createRecordFixture(text);
  expect(read()).toBeUndefined();
  expect(listFiles()).toEqual([[expect.stringMatching(/^record\.json\.invalid-/), text]]);
  expect(logError.mock.calls).toEqual([[expect.stringContaining(`record.json is not a valid record (${cause}`)]]);
  expect(String(logError.mock.calls)).not.toContain("hunter2");
});

test.each(["", "\uFEFF"])("reads a format 1 record with the prefix %j and keeps undeclared fields", (prefix) => {
  expect(createRecordFixture(`${prefix}{"format":1,"key":"k","extra":1}`).read()).toMatchObject({ key: "k", extra: 1 });
});

test("rejects a later format and leaves its file unchanged", () => {
  const { read, listFiles } = createRecordFixture('{"format":2}');
  expect(read).toThrow("newer Panorama");
  expect(listFiles()).toEqual([["record.json", '{"format":2}']]);
});
