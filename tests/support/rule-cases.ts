import { describe, expect, test } from "vitest";
import type { Finding } from "@/lib/checks/rule";
import { getFindings, RULES, runRules } from "@/lib/checks/run";
import { applyChanges } from "@/lib/draft/apply";
import { formatPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getStateRelativePath } from "@/lib/installation/paths";
import type { TestFiles } from "./home";
import { createTestInstallation } from "./installation";

export const OLDEST_VERSION = "2026.3.28";

export interface RuleTestSetup extends Partial<Installation> {
  config?: string | object;
  files?: TestFiles;
}

export const createRuleInstallation = ({ config = {}, files, ...options }: RuleTestSetup) =>
  createTestInstallation({ "openclaw.json": config, ...files }, options);

export function runRuleById(ruleId: string, installation: Installation): Finding[] {
  const rules = RULES.filter((rule) => rule.id === ruleId);
  expect(rules).toHaveLength(1);
  return runRules(installation, rules);
}

/** Returns the installation after applying the first fix that the rule `ruleId` suggests for `setup`. */
export function applyFirstFix(ruleId: string, setup: RuleTestSetup): Installation {
  const installation = createRuleInstallation(setup);
  return applyChanges(installation, runRuleById(ruleId, installation).find(({ fix }) => fix)!.fix!.changes)
    .installation;
}

const countRejections = (installation: Installation) =>
  getFindings(installation).filter(({ rejected }) => rejected).length;

/** Asserts that `text` is translated, and that no template placeholder rendered a missing or non-string value. */
function expectCompleteText({ en, zh }: LocalizedText): void {
  expect(en).toMatch(/[a-z]/);
  expect(zh).toMatch(/\p{Script=Han}/u);
  expect(`${en} ${zh}`).not.toMatch(/undefined|\bnull\b|NaN|\[object /);
}

function expectMessage({ message, data }: Finding, expectedExcerpt: string): void {
  expect(message.en).toContain(expectedExcerpt);
  expectCompleteText(message);
  // `data.name` is what the user must look for, so both languages must contain it.
  if (typeof data.name === "string" && message.en.includes(data.name)) expect(message.zh).toContain(data.name);
}

function parseExpectedFinding(text: string): { summary: string; excerpt: string } {
  const [, summary, excerpt] = /^(\S+ \S+ \[[\w-]+\]) (.+)$/.exec(text) ?? [];
  if (!summary || !excerpt) throw new Error(`Expected "severity location [messageId] excerpt", but received "${text}"`);
  return { summary, excerpt };
}

/**
 * Defines one test per case. Each case lists the expected findings of `ruleId` as "severity location [messageId]
 * excerpt", where the location is a path or "file:line" and the excerpt is part of the English message. Every suggested
 * fix must reduce the rule's finding count and must not increase the number of rejections.
 */
export function describeRule(ruleId: string, cases: Record<string, [RuleTestSetup, ...expected: string[]]>): void {
  describe(ruleId, () => {
    test.each(Object.entries(cases))("%s", (_, [setup, ...expected]) => {
      const installation = createRuleInstallation(setup);
      const findings = runRuleById(ruleId, installation);
      const formatLocation = ({ path, file, line }: Finding) =>
        path ? formatPath(path) : `${getStateRelativePath(installation, file)}:${line}`;
      const expectedFindings = expected.map(parseExpectedFinding);
      expect(
        findings.map((finding) => `${finding.severity} ${formatLocation(finding)} [${finding.messageId}]`),
      ).toEqual(expectedFindings.map(({ summary }) => summary));
      findings.forEach((finding, index) => expectMessage(finding, expectedFindings[index]!.excerpt));
      for (const { fix } of findings) {
        if (!fix) continue;
        expectCompleteText(fix.label);
        const fixedInstallation = applyChanges(installation, fix.changes).installation;
        expect(runRuleById(ruleId, fixedInstallation).length, fix.label.en).toBeLessThan(findings.length);
        expect(countRejections(fixedInstallation), fix.label.en).toBeLessThanOrEqual(countRejections(installation));
      }
    });
  });
}
