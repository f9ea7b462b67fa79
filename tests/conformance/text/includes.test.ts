import { symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { applyChanges } from "@/lib/draft/apply";
import { createSetChange } from "@/lib/formats/change";
import { isObject } from "@/lib/formats/json-path";
import { getConfig } from "@/lib/resolve/config";
import { createDiskInstallation } from "../../support/disk-installation";
import { createTempHome, type TestFiles } from "../../support/home";
import { queryOracle } from "../../support/oracle";
import { runOpenClawJson, VERSIONS } from "../../support/real-openclaw";

const INCLUDE_FILES = ["a.json", "b.json", "sub/c.json", "../outside.json"];

/**
 * Generates the content of the file at `fileIndex`. Most includes target a later file of `INCLUDE_FILES`, so that many
 * trees have no cycle and resolve.
 */
function createContentArbitrary(fileIndex: number): fc.Arbitrary<unknown> {
  const laterFiles = INCLUDE_FILES.slice(fileIndex, 3);
  const edgeCaseTarget = fc.constantFrom<unknown>(
    "../outside.json",
    "link.json",
    "../a.json",
    "missing.json",
    "a.json",
    "sub",
    7,
  );
  const includeTarget =
    laterFiles.length > 0
      ? fc.oneof({ arbitrary: fc.constantFrom(...laterFiles), weight: 12 }, edgeCaseTarget)
      : edgeCaseTarget;
  const key = fc.constantFrom("x", "y", "z");
  return fc.letrec<Record<"value" | "object", unknown>>((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, "s", null),
      fc.array(tie("value"), { maxLength: 2 }),
      tie("object"),
    ),
    object: fc
      .tuple(
        fc.dictionary(key, tie("value"), { maxKeys: 2 }),
        fc.oneof(includeTarget, fc.array(includeTarget, { maxLength: 3 })),
        fc.nat(laterFiles.length > 0 ? 1 : 12),
      )
      .map(([members, $include, randomValue]) => (randomValue === 0 ? { ...members, $include } : members)),
  }))[fileIndex === 2 ? "value" : "object"];
}

const randomTrees = fc
  .sample(fc.tuple(...[0, 1, 2, 3].map(createContentArbitrary)), 600)
  .map(([root, ...parts]): TestFiles =>
    Object.fromEntries(
      [root, ...parts].map((content, index) => [["openclaw.json", ...INCLUDE_FILES][index], JSON.stringify(content)]),
    ),
  );

const createIncludeChain = (length: number): TestFiles =>
  Object.fromEntries(
    Array.from({ length: length + 1 }, (_, level) => [
      level ? `${level}.json` : "openclaw.json",
      level < length ? { $include: `${level + 1}.json` } : { x: 1 },
    ]),
  );
const createSizedInclude = (bytes: number): TestFiles => ({
  "openclaw.json": { $include: "a.json" },
  "a.json": "{}".padEnd(bytes),
});

function createIncludeHome(files: TestFiles) {
  const home = createTempHome({ "../outside.json": { x: ["outside"] }, ...files });
  symlinkSync(home.path("../outside.json"), home.path("link.json"));
  onTestFinished(home.remove);
  return home;
}

describe.each(VERSIONS as string[])("%s", (version) => {
  test("resolves $include to the same value as OpenClaw, and fails on the same trees", async () => {
    const trees = [
      ...randomTrees,
      createIncludeChain(10),
      createIncludeChain(11),
      createSizedInclude(2 ** 21),
      createSizedInclude(2 ** 21 + 1),
    ];
    const cases = trees
      .map(createIncludeHome)
      .map((home, index) => ({ home, allowedRoots: index % 3 ? [] : [home.home] }));
    const queries = cases.map(({ home, allowedRoots }) => ({ configFile: home.path("openclaw.json"), allowedRoots }));
    const results = await queryOracle<{ value?: unknown }>(import.meta.dirname, version, "includes", queries);
    for (const [index, { home, allowedRoots }] of cases.entries()) {
      const { value, problems } = getConfig(
        createDiskInstallation(home, { version, env: { OPENCLAW_INCLUDE_ROOTS: allowedRoots[0] } }),
      );
      const expected = results[index]!.value;
      expect(problems.length > 0 ? undefined : value, JSON.stringify(trees[index]).slice(0, 1000)).toEqual(
        isObject(expected) ? expected : undefined,
      );
    }
    const resolvedCount = results.filter(({ value }) => isObject(value)).length;
    expect([resolvedCount > 200, results.length - resolvedCount > 50]).toEqual([true, true]);
  });

  test("openclaw config validate reads an edit that was written to an included file", async () => {
    const home = createIncludeHome({
      "openclaw.json": "{ gateway: { $include: './g.json5' } }",
      "g.json5": "{ port: 18789, /* mine */ }",
    });
    const validateWithPort = async (port: unknown) => {
      const { files } = applyChanges(createDiskInstallation(home, { version }), [
        createSetChange(["gateway", "port"], port),
      ]);
      for (const [file, { text }] of files) home.write(file, text!);
      return (await runOpenClawJson(version, home.home, ["config", "validate"])).valid;
    };
    expect([await validateWithPort("nonsense"), await validateWithPort(19001)]).toEqual([false, true]);
  });

  test("applies OPENCLAW_INCLUDE_ROOTS from .env as openclaw config validate does", async () => {
    const home = createIncludeHome({
      "openclaw.json": { $include: "../shared/a.json" },
      "../shared/a.json": {},
      ".env": "OPENCLAW_INCLUDE_ROOTS=~/shared\n",
    });
    const { valid } = await runOpenClawJson(version, home.home, ["config", "validate"]);
    expect(getConfig(createDiskInstallation(home, { version })).problems.length === 0).toBe(valid);
  });
});
