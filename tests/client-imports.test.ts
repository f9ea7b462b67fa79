import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "pathe";
import { expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "..");
const VALUE_IMPORT = /(?:^(?:import|export) (?!type )[^;]*?from |import\()"([^"]+)"/gm;

const sources = new Map(
  ["app", "components", "lib"]
    .flatMap((directory) =>
      readdirSync(join(ROOT, directory), { recursive: true }).map((name) => join(directory, String(name))),
    )
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => [file, readFileSync(join(ROOT, file), "utf8")]),
);

/** Returns the project modules that `file` imports at run time. Server actions are not bundled for the browser. */
function listImportedFiles(file: string): string[] {
  return [...sources.get(file)!.matchAll(VALUE_IMPORT)]
    .map(([, specifier = ""]) => (specifier.startsWith("@/") ? specifier.slice(2) : join(dirname(file), specifier)))
    .flatMap((path) => [".ts", ".tsx", "/index.ts", "/index.tsx"].map((suffix) => path + suffix))
    .filter((candidate) => sources.get(candidate)?.startsWith('"use server"') === false);
}

test("no client component imports the release facts, directly or indirectly", () => {
  const entryFiles = [...sources.keys()].filter((file) => sources.get(file)!.startsWith('"use client"'));
  const importChains = new Map(entryFiles.map((file) => [file, file]));
  for (const [file, chain] of importChains) {
    for (const importedFile of listImportedFiles(file)) {
      if (!importChains.has(importedFile)) importChains.set(importedFile, `${chain} > ${importedFile}`);
    }
  }
  expect(importChains.has("lib/openclaw/identity.ts")).toBe(true);
  expect(importChains.get("lib/openclaw/facts.ts")).toBeUndefined();
});
