import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { findSettingHelpEntry } from "@/lib/content/settings";
import { formatPath, matchesPattern, type JsonPath } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getBundledSchema } from "@/lib/schema/bundled";
import { listDeclaredPaths } from "@/tests/support/schema-patterns";
import { SHARED_CASES_DIRECTORY } from "@/tests/support/shared-cases";

const findPathsWithoutHelp = (configs: unknown[]) => {
  const paths = configs.flatMap((config) =>
    BUNDLED_RELEASES.flatMap((version) => listDeclaredPaths(getBundledSchema(version), config)),
  );
  // A `plugins.entries.*` path needs no help text, because its label is the plugin id.
  const isMissingHelp = (path: JsonPath) => !matchesPattern(path, "plugins.entries.*") && !findSettingHelpEntry(path);
  return { checked: paths.length, missing: [...new Set(paths.filter(isMissingHelp).map(formatPath))] };
};

it("has help text for every valid setting in the published configs", () => {
  const publishedConfigsDirectory = join(SHARED_CASES_DIRECTORY, "wild");
  const configs = readdirSync(publishedConfigsDirectory, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => parseJson5(readFileSync(join(publishedConfigsDirectory, name, "openclaw.json"), "utf8")).value);
  const { checked, missing } = findPathsWithoutHelp(configs);
  expect(checked).toBeGreaterThan(1000);
  expect(missing).toEqual([]);
});

it("has help text for every setting in the examples of the built-in tools page", () => {
  const page = readFileSync(join(SHARED_CASES_DIRECTORY, "../sources/built-in-tools.zh.txt"), "utf8");
  const examples = (page.match(/^\{$[^]*?^\}$/gm) ?? []).map((example) => parseJson5(example).value);
  expect(examples).toHaveLength(5);
  expect(findPathsWithoutHelp(examples).missing).toEqual([]);
});
