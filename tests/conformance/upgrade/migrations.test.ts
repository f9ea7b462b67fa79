import { beforeAll, describe, expect, test } from "vitest";
import { getFindings, isConfigValid } from "@/lib/checks/run";
import { formatPath, getValueAtPath, visitLeaves, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import { migrateMediaPlaceholders } from "@/lib/openclaw/migrations/tools";
import { BUNDLED_RELEASES, LATEST_VERSION } from "@/lib/openclaw/releases";
import { applyAutoFixes, listComments } from "@/tests/support/auto-fix";
import { listDocsExamples, type DocsExample } from "@/tests/support/docs-examples";
import { createTestInstallation } from "@/tests/support/installation";
import { validateConfigsWithOpenClaw } from "@/tests/support/openclaw-validator";
import { queryOracle } from "@/tests/support/oracle";
import { listRemovedSettingSamples, UNDECLARED_SETTING_SAMPLES } from "@/tests/support/outdated-samples";

const [OLDEST_VERSION, MIDDLE_VERSION] = BUNDLED_RELEASES;

const createInstallation = (version: string, config: string | object) =>
  createTestInstallation({ "openclaw.json": config }, { version });

async function filterByValidity<T>(
  version: string,
  items: T[],
  getItemConfig: (item: T) => unknown,
  expectedValidity = true,
) {
  const validationResults = await validateConfigsWithOpenClaw(version, items.map(getItemConfig));
  return items.filter((_, index) => validationResults[index]!.valid === expectedValidity);
}

function listLeaves(value: unknown): [JsonPath, unknown][] {
  const leaves: [JsonPath, unknown][] = [];
  visitLeaves(value, (leaf, path) => typeof leaf !== "object" && leaves.push([path, leaf]));
  return leaves;
}

/**
 * Paths excluded from the comparison. Later steps of `openclaw doctor`, which the oracle does not run, add `meta` and
 * remove the others.
 */
const IGNORED_PATHS = /^meta\.|^agents\..*\.(default|contextTokens)$|github-copilot\.config\.discovery/;

/**
 * Lists the values of `configs` that the doctor's migrations preserve in a valid config, but that the auto-fixes leave
 * at neither the migrated nor the original path.
 */
async function findLostValues(configs: JsonObject[]) {
  const migratedConfigs = await queryOracle<JsonObject>(import.meta.dirname, LATEST_VERSION, "doctor", configs);
  const validAfterMigration = await filterByValidity(
    LATEST_VERSION,
    [...configs.entries()],
    ([index]) => migratedConfigs[index],
  );
  console.info(`Compared with the doctor: ${validAfterMigration.length} of ${configs.length} configs`);
  expect(validAfterMigration.length).toBeGreaterThan(configs.length * 0.8);
  return validAfterMigration.flatMap(([index, config]) => {
    const fixedConfig = applyAutoFixes(createInstallation(LATEST_VERSION, config)).config;
    const changedLeaves = listLeaves(config).filter(([path, value]) => getValueAtPath(fixedConfig, path) !== value);
    return listLeaves(migratedConfigs[index])
      .filter(
        ([path, value]) =>
          !IGNORED_PATHS.test(formatPath(path)) && changedLeaves.some(([, originalValue]) => originalValue === value),
      )
      .filter(
        ([path, value]) =>
          getValueAtPath(fixedConfig, path) !== (typeof value === "string" ? migrateMediaPlaceholders(value) : value),
      )
      .map(([path, value]) => `${formatPath(path)} = ${value} in ${JSON.stringify(config).slice(0, 200)}`);
  });
}

describe(`config examples in the documentation of ${OLDEST_VERSION}`, () => {
  let rejectedExamples: DocsExample[];
  beforeAll(async () => {
    const validExamples = await filterByValidity(
      OLDEST_VERSION,
      listDocsExamples(OLDEST_VERSION),
      ({ value }) => value,
    );
    rejectedExamples = await filterByValidity(LATEST_VERSION, validExamples, ({ value }) => value, false);
    expect(rejectedExamples.length).toBeGreaterThan(150);
  });

  test(`auto-fixes make at least 85% of the examples that ${LATEST_VERSION} rejects valid, and preserve all comments`, async () => {
    const results = rejectedExamples.map((example) => ({
      example,
      ...applyAutoFixes(createInstallation(LATEST_VERSION, example.text)),
    }));
    const invalidResults = await filterByValidity(LATEST_VERSION, results, ({ config }) => config, false);
    const validCount = rejectedExamples.length - invalidResults.length;
    console.info(`${validCount} of ${rejectedExamples.length} pass`);
    expect(validCount / rejectedExamples.length).toBeGreaterThanOrEqual(0.85);
    // The examples that remain invalid use the removed BlueBubbles channel, or a secret provider whose executable is
    // not installed.
    expect(invalidResults.filter(({ config }) => !config.channels?.bluebubbles && !config.secrets?.providers)).toEqual(
      [],
    );
    for (const { example, text } of results)
      expect(listComments(text), example.page).toEqual(listComments(example.text));
  });

  test("auto-fixes preserve every value that openclaw doctor preserves", async () => {
    expect(await findLostValues(rejectedExamples.map(({ value }) => value))).toEqual([]);
  });
});

describe("minimal configs for the settings that a later schema removes", () => {
  const versionPairs = [
    [OLDEST_VERSION, MIDDLE_VERSION],
    [MIDDLE_VERSION, LATEST_VERSION],
  ] as const;

  test.each(versionPairs)(
    "from %s to %s, validity matches OpenClaw's validator before and after auto-fixes",
    async (fromVersion, toVersion) => {
      const schemaSamples = await filterByValidity(
        fromVersion,
        listRemovedSettingSamples(fromVersion, toVersion).map(({ config }) => config),
        (config) => config,
      );
      const installations = [...schemaSamples, ...UNDECLARED_SETTING_SAMPLES].map((config) =>
        createInstallation(toVersion, config),
      );
      const cases = installations.flatMap((installation) => [installation, applyAutoFixes(installation).after]);
      const configs = cases.map(({ disk, configFile }) => JSON.parse(disk.read(configFile)!.text!));
      const validationResults = await validateConfigsWithOpenClaw(toVersion, configs);
      console.info(`${fromVersion} to ${toVersion}: ${installations.length} configs`);
      expect(
        configs.filter((_, index) => isConfigValid(getFindings(cases[index]!)) !== validationResults[index]!.valid),
      ).toEqual([]);
    },
  );

  test("auto-fixes preserve every value that openclaw doctor preserves", async () => {
    const configs = versionPairs.flatMap(([fromVersion]) =>
      listRemovedSettingSamples(fromVersion, LATEST_VERSION).map(({ config }) => config),
    );
    const distinctConfigs = [...new Map(configs.map((config) => [JSON.stringify(config), config])).values()];
    expect(await findLostValues(distinctConfigs)).toEqual([]);
  });
});
