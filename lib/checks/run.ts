import { createPositionMapper } from "@/lib/formats/position";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getSourceLocation } from "@/lib/resolve/config/source-location";
import { isVersionConfirmed } from "@/lib/resolve/version";
import { createFindingKeyFactory, type FindingKeyFactory } from "./finding-key";
import { isReleaseSpecificFix } from "./release-specific";
import type { Finding, Rule, RuleReport } from "./rule";
import { RUNTIME_RULES } from "./rules";
import { markSubtreeRemoval } from "./subtree-removal";
import { excludeUpgradeReports, UPGRADE_RULES } from "./upgrade";
import { VALIDATION_RULES } from "./validation";

export const RULES: readonly Rule[] = [
  ...UPGRADE_RULES,
  ...VALIDATION_RULES.map(excludeUpgradeReports),
  ...RUNTIME_RULES,
];

const SEVERITY_ORDER = ["error", "warning", "info"];

const getPositionLookup = memoizeByInstallation(({ disk }, file: string) =>
  createPositionMapper(disk.read(file)?.text ?? ""),
);

function resolveFix(installation: Installation, rule: Rule, report: RuleReport): Partial<Finding> {
  if (!report.fix) return {};
  if (!isVersionConfirmed(installation) && isReleaseSpecificFix(installation, rule.id, report)) {
    return { fix: undefined, needsConfirmedVersion: true };
  }
  return { fix: markSubtreeRemoval(installation, report.fix) };
}

function createFinding(
  installation: Installation,
  rule: Rule,
  { span, file, ...report }: RuleReport,
  createKey: FindingKeyFactory,
): Finding {
  const location = span && file ? { file, span } : getSourceLocation(installation, report.path, file);
  const getPosition = getPositionLookup(installation, location.file);
  const end = getPosition((span ?? location.span).end);
  return {
    ...report,
    ...resolveFix(installation, rule, report),
    rule: rule.id,
    key: createKey(rule.id, getStateRelativePath(installation, location.file), report),
    file: location.file,
    ...getPosition((span ?? location.span).start),
    endLine: end.line,
    endColumn: end.column,
  };
}

export function runRules(installation: Installation, rules: readonly Rule[]): Finding[] {
  const createKey = createFindingKeyFactory();
  const getSortRank = ({ severity, rejected }: Finding) => (rejected ? -1 : SEVERITY_ORDER.indexOf(severity));
  return rules
    .flatMap((rule) =>
      [...rule.check(installation)].map((report) => createFinding(installation, rule, report, createKey)),
    )
    .sort((a, b) => getSortRank(a) - getSortRank(b));
}

/**
 * Returns the findings of all rules. Findings that make OpenClaw reject the config come first, then the rest by
 * severity.
 */
export const getFindings = memoizeByInstallation((installation): Finding[] => runRules(installation, RULES));

/** Whether OpenClaw would accept the config that produced `findings`. */
export function isConfigValid(findings: readonly Finding[]): boolean {
  return !findings.some(({ rejected }) => rejected);
}
