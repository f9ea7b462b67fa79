import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getFindings, isConfigValid } from "@/lib/checks/run";
import { createTestInstallation } from "../support/installation";
import type { OpenClawValidationResult } from "../support/openclaw-validator";
import { SHARED_CASES_DIRECTORY } from "../support/shared-cases";

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(SHARED_CASES_DIRECTORY, ...path), "utf8"));

function getCaseFindings(directory: string, version: string) {
  const root = join(SHARED_CASES_DIRECTORY, directory);
  const files = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(root, name)).isFile())
    .map((name) => [name.replace(/^dot\.env$/, ".env"), readFileSync(join(root, name), "utf8")]);
  return getFindings(createTestInstallation(Object.fromEntries(files), { version }));
}

const publishedConfigs: { folder: string; verdicts: Record<string, OpenClawValidationResult> }[] =
  readJson("wild/index.json");

test.each(
  publishedConfigs.flatMap(({ folder: directory, verdicts: results }) =>
    Object.entries(results).map(([version, expected]) => ({ directory, version, expected })),
  ),
)("validity of published config $directory matches OpenClaw $version", ({ directory, version, expected }) => {
  const rejections = getCaseFindings(`wild/${directory}`, version).filter(({ rejected }) => rejected);
  expect(rejections.length === 0, JSON.stringify([rejections.map(({ message }) => message.en), expected.issues])).toBe(
    expected.valid,
  );
});

test.each(readdirSync(join(SHARED_CASES_DIRECTORY, "reports")))(
  "validity of reported case %s matches OpenClaw's result",
  (name) => {
    const { openclaw, openclawSays } = readJson("reports", name, "case.json");
    expect(isConfigValid(getCaseFindings(`reports/${name}/home`, openclaw))).toBe(openclawSays.valid);
  },
);
