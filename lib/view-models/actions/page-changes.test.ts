import { expect, test } from "vitest";
import {
  createInsertChange,
  createMoveChange,
  createSetChange,
  createUnsetChange,
  type Change,
} from "@/lib/formats/change";
import { assertValidInput } from "./input";
import { pageChangesInput } from "./page-changes";

test("accepts every kind of change that a page can send", () => {
  const changes: Change[] = [
    createSetChange(["a", 0], { b: null }),
    createUnsetChange(["a"]),
    createInsertChange(["a", 1], "x"),
    createMoveChange(["a"], ["b"]),
    { kind: "json", file: "/jobs.json", op: "unset", path: ["jobs", 0], keepsComments: true },
    { kind: "env", name: "A", value: null },
    { kind: "text", file: "/a.md", before: null, after: "" },
    { kind: "append", file: "/a.md", text: "x" },
    { kind: "mode", file: "/a.md", mode: 0o444 },
  ];
  expect(() => assertValidInput(pageChangesInput, { changes })).not.toThrow();
});

test.each([
  { kind: "gateway", method: "config.apply", params: {}, title: { en: "", zh: "" }, before: "", after: "" },
  { kind: "mode", file: "/a.md", mode: 0o4755 },
  { kind: "config", op: "set", path: "a.b", value: 1 },
  { kind: "config", op: "move", path: ["a"] },
  { kind: "text", file: "/a.md", before: null },
  null,
])("rejects %j", (change) => {
  expect(() => assertValidInput(pageChangesInput, { changes: [change] })).toThrow("not understood");
});
