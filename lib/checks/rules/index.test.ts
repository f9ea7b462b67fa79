import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { COMMON_MISTAKES, evaluateCommonMistakes } from "@/lib/content/mistakes";
import { visitLeaves, type JsonPath } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { createTestInstallation } from "@/tests/support/installation";
import { getFindings, RULES, runRules } from "../run";
import { RUNTIME_RULES } from ".";

const DEMO_DIRECTORY = join(import.meta.dirname, "../../../demo");
const demoFiles = Object.fromEntries(
  readdirSync(DEMO_DIRECTORY, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(DEMO_DIRECTORY, name)).isFile())
    .map((name) => [name.replace("dot.env", ".env"), readFileSync(join(DEMO_DIRECTORY, name), "utf8")]),
);
const createDemoInstallation = (files = {}, version?: string) =>
  createTestInstallation({ ...demoFiles, ...files }, { isPractice: true, version });

/**
 * Returns the demo config with `edits` applied. When an earlier edit replaced a parent with a primitive, the value
 * replaces that parent.
 */
function createDemoConfig(...edits: [JsonPath, unknown][]): object {
  const setValue = (parent: unknown, [key, ...rest]: JsonPath, value: unknown): unknown =>
    key === undefined || typeof parent !== "object" || parent === null
      ? value
      : Object.assign(structuredClone(parent), {
          [key]: setValue((parent as Record<string, unknown>)[key], rest, value),
        });
  return edits.reduce(
    (config, [path, value]) => setValue(config, path, value),
    parseJson5(demoFiles["openclaw.json"]!).value,
  ) as object;
}

const leafPaths: JsonPath[] = [];
visitLeaves(createDemoConfig(), (_, path) => leafPaths.push(path));

test("rule ids are unique and include every rule that MISTAKES references", () => {
  const ids = RULES.map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  expect(ids).toEqual(expect.arrayContaining(COMMON_MISTAKES.flatMap(({ rules }) => rules)));
});

test("the demo reports exactly its intentional mistakes", () => {
  expect(
    getFindings(createDemoInstallation())
      .map(({ rule }) => rule)
      .sort(),
  ).toEqual(["file-cut", "plain-secret", "skill-not-offered", "small-max-tokens", "task-in-soul", "unknown-provider"]);
  const installation = createDemoInstallation();
  const detectedMistakes = evaluateCommonMistakes(installation, getFindings(installation)).filter(
    ({ findings }) => findings.length > 0,
  );
  expect(detectedMistakes.map(({ id }) => id)).toEqual(["task-in-soul", "small-max-tokens", "undefined-provider"]);
});

test("runtime rules report nothing when the config has a parse error", () => {
  expect(runRules(createDemoInstallation({ "openclaw.json": "{ a: 1，}" }), RUNTIME_RULES)).toEqual([]);
});

test("no rule throws for arbitrary values at arbitrary config paths", () => {
  const pathArbitrary = fc
    .tuple(fc.constantFrom(...leafPaths), fc.integer({ min: 1, max: 6 }))
    .map(([path, depth]) => path.slice(0, depth));
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("", "constructor", "__proto__", "${X}", "*", 1e21),
  );
  const edits = fc.array(fc.tuple(pathArbitrary, value), { minLength: 1, maxLength: 6 });
  const property = fc.property(edits, fc.constantFrom(...BUNDLED_RELEASES), (edits, version) => {
    const findings = runRules(
      createDemoInstallation({ "openclaw.json": createDemoConfig(...edits) }, version),
      RUNTIME_RULES,
    );
    expect(findings.filter(({ message }) => /\[object |NaN/.test(message.en + message.zh))).toEqual([]);
  });
  fc.assert(property, { numRuns: 150 });
});

test("no message or fix label exposes a variable's value, at any config path", () => {
  const secret = "hush0123456789";
  const leaks = leafPaths.flatMap((path) => {
    const installation = createDemoInstallation({
      "openclaw.json": createDemoConfig([path, "${HUSH}"]),
      ".env": `HUSH=${secret}`,
    });
    const leakingFindings = runRules(installation, RUNTIME_RULES).filter(({ message, fix }) =>
      JSON.stringify([message, fix?.label]).includes(secret),
    );
    return leakingFindings.map(({ rule }) => `${rule} at ${path.join(".")}`);
  });
  expect(leaks).toEqual([]);
});
