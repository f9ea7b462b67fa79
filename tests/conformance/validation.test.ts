import { beforeAll, describe, expect, test } from "vitest";
import { getFindings, isConfigValid } from "@/lib/checks/run";
import type { JsonObject } from "@/lib/formats/json-path";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getBundledSchema } from "@/lib/schema/bundled";
import { normalizeSchema } from "@/lib/schema/normalize";
import { listDocsExamples } from "../support/docs-examples";
import { createTempHome } from "../support/home";
import { createTestInstallation } from "../support/installation";
import { generateMutations } from "../support/mutations";
import { validateConfigsWithOpenClaw, type OpenClawValidationResult } from "../support/openclaw-validator";
import { runOpenClaw, runOpenClawJson } from "../support/real-openclaw";
import { VALIDATION_CASES } from "../support/validation-cases";

const SEED = Number(process.env.VALIDATION_SEED ?? 1);
const MUTATION_COUNT = Number(process.env.VALIDATION_MUTATIONS ?? 2000);

interface ValidatedConfig {
  config: JsonObject;
  expected: OpenClawValidationResult;
}

async function validateConfigs(version: string, configs: JsonObject[]): Promise<ValidatedConfig[]> {
  return (await validateConfigsWithOpenClaw(version, configs)).map((expected, index) => ({
    config: configs[index]!,
    expected,
  }));
}

describe.each(BUNDLED_RELEASES)("config validation for %s", (version) => {
  const getConfigFindings = (config: JsonObject) =>
    getFindings(createTestInstallation({ "openclaw.json": config }, { version }));
  const samples: Record<string, ValidatedConfig[]> = {};

  beforeAll(async () => {
    samples.examples = await validateConfigs(
      version,
      listDocsExamples(version).map(({ value }) => value),
    );
    const validExamples = samples.examples.filter(({ expected }) => expected.valid).map(({ config }) => config);
    samples.mutations = await validateConfigs(
      version,
      generateMutations(validExamples, getBundledSchema(version), MUTATION_COUNT, SEED),
    );
  });

  test.each(["examples", "mutations"])("matches OpenClaw's validator on the documentation %s", (kind) => {
    const acceptedConfigs = samples[kind]!.filter(({ expected }) => expected.valid);
    const rejectedConfigs = samples[kind]!.filter(({ expected }) => !expected.valid);
    const falsePositives = acceptedConfigs.flatMap(
      ({ config }) => getConfigFindings(config).find(({ rejected }) => rejected)?.message.en ?? [],
    );
    const falseNegatives = rejectedConfigs
      .filter(({ config }) => isConfigValid(getConfigFindings(config)))
      .map(({ expected }) => expected.issues[0]);
    console.log(
      `${version} ${kind}: false positives ${falsePositives.length} of ${acceptedConfigs.length}, false negatives ${falseNegatives.length} of ${rejectedConfigs.length}`,
      [...falsePositives, ...falseNegatives],
    );
    expect(Math.min(acceptedConfigs.length, rejectedConfigs.length)).toBeGreaterThan(20);
    expect(falsePositives.length / acceptedConfigs.length).toBeLessThanOrEqual(0.002);
    expect(falseNegatives.length / rejectedConfigs.length).toBeLessThanOrEqual(0.02);
  });

  test("OpenClaw's validator returns the results that the unit tests expect", async () => {
    const expected = await validateConfigsWithOpenClaw(
      version,
      VALIDATION_CASES.map(({ config }) => config),
    );
    const mismatches = VALIDATION_CASES.filter(
      ({ rejectedBy }, index) => rejectedBy.includes(version) === expected[index]!.valid,
    );
    expect(mismatches).toEqual([]);
  });

  test("OpenClaw's in-process validator matches the `config validate` command", async () => {
    const selectMutations = (valid: boolean) =>
      samples.mutations!.filter(({ expected }) => expected.valid === valid).slice(0, 2);
    // The command converts or checks these configs outside the validator function, so the two results could differ for
    // them.
    const legacyConfigs = await validateConfigs(version, [
      { gateway: { bind: "0.0.0.0" }, heartbeat: { every: "1h" } },
      { plugins: { installs: { acme: { source: "npm" } } } },
      { secrets: { providers: { vault: { source: "exec", command: "/no/such/program" } } } },
    ]);
    for (const { config, expected } of [...selectMutations(true), ...selectMutations(false), ...legacyConfigs]) {
      const { home, remove } = createTempHome({ "openclaw.json": config });
      const { valid } = await runOpenClawJson(version, home, ["config", "validate"]).finally(remove);
      expect(valid, JSON.stringify(config)).toBe(expected.valid);
    }
  });

  test("the bundled schema equals the normalized output of `config schema`", async () => {
    const { home, remove } = createTempHome();
    const { stdout } = await runOpenClaw(version, home, ["config", "schema"]).finally(remove);
    expect(JSON.stringify(getBundledSchema(version)) === JSON.stringify(normalizeSchema(JSON.parse(stdout)))).toBe(
      true,
    );
  });
});
