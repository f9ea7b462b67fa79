import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { ChangeBatch } from "@/lib/view-models/actions/draft";
import { UnsentStorage } from "./unsent-storage";

const KEY = randomBytes(32).toString("base64");

async function openStorage(items: Map<string, string>, key = KEY): Promise<UnsentStorage> {
  const storage = new UnsentStorage(
    {
      getItem: (name) => items.get(name) ?? null,
      setItem: (name, value) => void items.set(name, value),
      removeItem: (name) => void items.delete(name),
    },
    "unsent",
    key,
  );
  await storage.prepareKeystream();
  return storage;
}

const createBatch = (before: string | null, after: string | null): ChangeBatch => ({
  tab: "a",
  number: 1,
  changes: [
    { kind: "text", file: "/a.md", before, after },
    { kind: "env", name: "TOKEN", value: "typed-secret" },
  ],
});

test("takeBatches returns the batches of several pages in order and empties the storage", async () => {
  const text = fc.option(fc.string({ unit: fc.constantFrom("a", "b", "\n", "密", "😀", "😁") }));
  const property = fc.asyncProperty(fc.array(fc.tuple(text, text), { minLength: 2, maxLength: 4 }), async (texts) => {
    const items = new Map<string, string>();
    const batches = texts.map(([before, after]) => createBatch(before, after));
    (await openStorage(items)).storeBatches(batches.slice(0, 1));
    (await openStorage(items)).storeBatches(batches.slice(1));
    expect(items.get("unsent")).not.toContain("typed-secret");
    expect(await (await openStorage(items)).takeBatches()).toEqual(batches);
    expect(items.size).toBe(0);
  });
  await fc.assert(property, { numRuns: 25, seed: 1 });
});

test("stores an edit of a 2 MB note within the quota, and rejects a larger edit", async () => {
  const items = new Map<string, string>();
  const note = "一行笔记\n".repeat(160_000);
  const storage = await openStorage(items);
  expect(storage.canStoreBatches([createBatch(note + note, "")])).toBe(false);
  storage.storeBatches([createBatch(note, `${note}a`)]);
  expect(items.get("unsent")!.length).toBeLessThan(5 * 2 ** 20);
  expect(await storage.takeBatches()).toEqual([createBatch(note, `${note}a`)]);
});

test("reads the unencrypted batches that version 0.1.0 stored", async () => {
  const items = new Map([["unsent", JSON.stringify([createBatch("a", "b")])]]);
  expect(await (await openStorage(items)).takeBatches()).toEqual([createBatch("a", "b")]);
  expect(items.size).toBe(0);
});

test("returns no batches when the encryption key differs", async () => {
  const items = new Map<string, string>();
  (await openStorage(items)).storeBatches([createBatch("a", "b")]);
  expect(await (await openStorage(items, randomBytes(32).toString("base64"))).takeBatches()).toEqual([]);
});
