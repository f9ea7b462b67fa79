import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");
const readText = (path: string) => readFileSync(join(ROOT, path), "utf8").trim();
const notices = readText("dist/THIRD-PARTY-NOTICES.txt");
const packageNames = [...notices.matchAll(/^Package: (.+)@/gm)].map(([, name]) => name);

test("lists every package that is traced into dist/app/node_modules", () => {
  const tracedNames = readdirSync(join(ROOT, "dist/app"), { recursive: true, encoding: "utf8" }).flatMap(
    (path) =>
      /^(?:.*\/)?(?<!\.next\/)node_modules\/((?:@[^/]+\/)?[^/@][^/]*)$/.exec(path.replaceAll("\\", "/"))?.[1] ?? [],
  );
  expect(tracedNames).toEqual(expect.arrayContaining(["next", "@swc/helpers"]));
  expect(tracedNames.filter((name) => !packageNames.includes(name))).toEqual([]);
});

test.each([
  ["a client chunk", "react-hook-form/LICENSE"],
  ["a lazily loaded client chunk", "monaco-editor/LICENSE"],
  ["code vendored by Monaco", "monaco-editor/ThirdPartyNotices.txt"],
  ["a server chunk", "croner/LICENSE"],
  ["a transitive dependency", "micromark/license"],
  ["code vendored by Next", "next/dist/compiled/react-server-dom-turbopack/LICENSE"],
  ["the CLI bundle", "commander/LICENSE"],
  ["the stylesheet", "tailwindcss/LICENSE"],
])("has the full license text for %s: %s", (_, file) => {
  expect(notices.includes(`--- ${file} ---\n\n${readText(`node_modules/${file}`)}`)).toBe(true);
});

test("names the license of a package that has no license file", () => {
  expect(notices).toMatch(/^Package: sirv@.*\nLicense: MIT\nAuthor: Luke Edwards$/m);
});

test("omits development tools and build paths", () => {
  expect(packageNames.filter((name) => ["vitest", "eslint", "esbuild", "typescript"].includes(name!))).toEqual([]);
  expect(notices.includes(join(ROOT, "node_modules"))).toBe(false);
});
