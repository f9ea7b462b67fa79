import type { JsonPath } from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { BUNDLED_RELEASES, getBundledRelease } from "@/lib/openclaw/releases";
import { getInstallationForRelease } from "@/lib/resolve/version";
import { addToGroup } from "@/lib/util/group-by";
import type { Rule, RuleReport } from "./rule";
import { RUNTIME_RULES } from "./rules";
import { UPGRADE_RULES } from "./upgrade";
import { getValidationReports, serializePathKey } from "./upgrade/versions";
import { VALIDATION_RULES } from "./validation";

/**
 * The ids of the runtime rules whose fixes replace or remove a value based on the catalogs or limits of a specific
 * release.
 */
const CATALOG_RULE_IDS = new Set([
  "clamped-value",
  "misspelt-hook",
  "unknown-alias",
  "unknown-model",
  "unknown-provider",
  "unknown-skill",
  "unknown-tool",
]);

const hasRule = (rules: readonly Rule[], ruleId: string) => rules.some(({ id }) => id === ruleId);

const getReportsByPath = memoizeByInstallation((installation, ruleId: string): Map<string, RuleReport[]> => {
  const runtimeRule = RUNTIME_RULES.find(({ id }) => id === ruleId);
  const reportsByPath = new Map<string, RuleReport[]>();
  for (const report of runtimeRule?.check(installation) ?? getValidationReports(installation, ruleId)) {
    if (report.path) addToGroup(reportsByPath, serializePathKey(report.path), report);
  }
  return reportsByPath;
});

/**
 * Returns whether a validation rule reports a proper ancestor of `path`, in which case the value at `path` is not
 * validated.
 */
export function hasInvalidAncestor(installation: Installation, path: JsonPath): boolean {
  const ancestorKeys = path.slice(1).map((_, index) => serializePathKey(path.slice(0, index + 1)));
  return VALIDATION_RULES.some(({ id }) => ancestorKeys.some((key) => getReportsByPath(installation, id).has(key)));
}

/** Whether the fix of `report` is a migration, or another release accepts the setting or fixes it differently. */
export function isReleaseSpecificFix(installation: Installation, ruleId: string, { path, fix }: RuleReport): boolean {
  if (hasRule(UPGRADE_RULES, ruleId)) return true;
  if (!path || !(CATALOG_RULE_IDS.has(ruleId) || hasRule(VALIDATION_RULES, ruleId))) return false;
  return BUNDLED_RELEASES.filter((release) => release !== getBundledRelease(installation.version)).some((release) => {
    const otherInstallation = getInstallationForRelease(installation, release);
    const reports = getReportsByPath(otherInstallation, ruleId).get(serializePathKey(path));
    if (!reports) return !hasInvalidAncestor(otherInstallation, path);
    return !reports.some((report) => isSameValue(report.fix?.changes, fix?.changes));
  });
}
