import { cpSync, existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { getFindings, isConfigValid } from "@/lib/checks/run";
import { getStateRelativePath } from "@/lib/installation/paths";
import { NodeFileSystemSnapshot } from "@/lib/server/installation/node-snapshot";
import { createTempHome } from "../support/home";
import { createTestInstallation } from "../support/installation";
import { SHARED_CASES_DIRECTORY } from "../support/shared-cases";

interface ReportCase {
  kind: string;
  openclaw: string;
  openclawSays: { valid: boolean };
  mustFlag: { file: string; path: string | null } | null;
}

const REPORTS_DIRECTORY = join(SHARED_CASES_DIRECTORY, "reports");
const cases = readdirSync(REPORTS_DIRECTORY)
  .map((name) => ({
    name,
    ...(JSON.parse(readFileSync(join(REPORTS_DIRECTORY, name, "case.json"), "utf8")) as ReportCase),
  }))
  .filter(({ kind }) => kind === "check");

/** The expected rule id and message for each case, by case name. */
const EXPECTED_FINDINGS: Record<string, [rule: RegExp, expectedMessage: RegExp]> = {
  "agent-model-drops-fallbacks": [/dropped-fallbacks/, /no fallbacks/],
  "bootstrap-truncated": [/file-cut/, /2[56],\d{3} characters.*20,000/],
  "cron-bad-expression": [/bad-schedule/, /switched on/],
  "duplicate-key": [/duplicate-key/, /ignored/],
  "exec-hidden-by-profile": [/settings-without-tool/, /messaging.*alsoAllow/],
  "fallback-unknown-provider": [/unknown-provider/, /"spare"/],
  "parse-error-then-wipe": [/unreadable-config/, /full-width/i],
  "redaction-sentinel": [/placeholder-secret/, /backup/],
  "skill-bad-frontmatter": [/skill-not-loaded/, /plant-care.*---/],
  "upgrade-retired-keys": [/(retired|moved)-setting/, /2026\.\d/],
};

describe("installations from public bug reports", () => {
  test.each(cases)("$name", ({ name, openclaw, openclawSays, mustFlag }) => {
    const { home, stateDir, path, remove } = createTempHome();
    onTestFinished(remove);
    cpSync(join(REPORTS_DIRECTORY, name, "home"), stateDir, { recursive: true });
    if (existsSync(path("dot.env"))) renameSync(path("dot.env"), path(".env"));
    const installation = createTestInstallation({}, { home, version: openclaw, disk: new NodeFileSystemSnapshot() });
    const findings = getFindings(installation);

    expect(isConfigValid(findings)).toBe(openclawSays.valid);
    if (!mustFlag) return expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
    const [expectedRule, expectedMessage] = EXPECTED_FINDINGS[name]!;
    const matchingFinding = findings.find(
      (finding) =>
        expectedRule.test(finding.rule) &&
        getStateRelativePath(installation, finding.file) === mustFlag.file &&
        (finding.path?.join(".") ?? null) === mustFlag.path,
    );
    expect(matchingFinding?.message.en).toMatch(expectedMessage);
    expect(matchingFinding?.severity).not.toBe("info");
  });
});
