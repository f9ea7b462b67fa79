import type { Change } from "@/lib/formats/change";
import { applyEditToValue } from "@/lib/formats/json-value";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { BUNDLED_RELEASES, getBundledRelease, type BundledRelease } from "@/lib/openclaw/releases";
import { getConfig } from "@/lib/resolve/config";
import { getInstallationForRelease, isVersionConfirmed } from "@/lib/resolve/version";
import { getBundledSchema } from "@/lib/schema/bundled";
import type { SchemaNode } from "@/lib/schema/node";
import { collectAutoFixes } from "./fix";
import { hasInvalidAncestor } from "./release-specific";
import type { Finding, Rule, RuleReport } from "./rule";
import { getFindings, RULES, runRules } from "./run";
import { UPGRADE_RULES } from "./upgrade";
import { describeRejection } from "./upgrade/messages";
import { getMigrationMatch, isRemovalMigration } from "./upgrade/migration-matches";
import { getLastWriterRelease } from "./upgrade/ownership";
import { isDeclaredInSchema } from "./upgrade/versions";
import { schema as schemaRule } from "./validation/schema";

/**
 * The effect of running this installation's files under a target OpenClaw version, which may be the current version.
 */
export interface UpgradeImpact {
  /** The findings caused by the version change. Findings that stop the gateway come first. */
  findings: Finding[];
  /** The number of errors that also occur under the current version and that no migration explains. */
  existingErrorCount: number;
  /** The keys of the findings that have an automatic migration. */
  automatic: Set<string>;
  /** The subset of `automatic` that can be saved while the current version is still running. */
  ready: Set<string>;
}

const isUpgradeFinding = ({ rule }: Finding) => UPGRADE_RULES.some(({ id }) => id === rule);

/**
 * Whether `fix` only renames or sets keys that the current `schema` also declares, so that behaviour is unchanged
 * before the upgrade.
 */
function isSafeBeforeUpgrade(
  targetInstallation: Installation,
  schema: SchemaNode,
  { path, rejected, fix }: RuleReport,
): boolean {
  const edits = fix?.changes.filter((change) => change.kind === "config") ?? [];
  const config = edits.reduce<unknown>(applyEditToValue, getConfig(targetInstallation).value);
  const match = path && getMigrationMatch(targetInstallation, path);
  if (!match) return edits.every((edit) => edit.op === "set" && isDeclaredInSchema(schema, config, edit.path));
  const isPlainRename =
    !isRemovalMigration(match) &&
    match.descendants.length === 0 &&
    !match.migration.rewrite &&
    !match.migration.getAdditionalEdits;
  return Boolean(rejected) && isPlainRename && isDeclaredInSchema(schema, config, match.to ?? match.path);
}

/**
 * Returns the upgrade rules, restricted to the reports whose fixes can be saved under the current version of
 * `installation`.
 */
function createPreUpgradeRules(installation: Installation): Rule[] {
  const isConfirmed = isVersionConfirmed(installation);
  const schemas = isConfirmed ? [installation.schema] : BUNDLED_RELEASES.map(getBundledSchema);
  const isReady = (targetInstallation: Installation, report: RuleReport) =>
    getBundledRelease(targetInstallation.version) === getBundledRelease(installation.version)
      ? isConfirmed
      : schemas.every((schema) => isSafeBeforeUpgrade(targetInstallation, schema, report));
  return UPGRADE_RULES.map((rule) => ({
    ...rule,
    check: (targetInstallation) =>
      [...rule.check(targetInstallation)].filter(
        (report) => report.fix?.isAutoFixable && isReady(targetInstallation, report),
      ),
  }));
}

/**
 * Removes the "rejected by `version`" sentence from a message, because the upgrade page shows it once above the list.
 */
function removeRejectionNotice({ en, zh }: LocalizedText, version: string): LocalizedText {
  const rejectionNotice = describeRejection(version);
  return { en: en.replace(` ${rejectionNotice.en}`, ""), zh: zh.replace(rejectionNotice.zh, "") };
}

/** Two releases may reject one setting for different reasons, so a finding with a `path` is compared by location. */
const getCrossReleaseKey = ({ rule, file, path, key }: Finding) => (path ? JSON.stringify([rule, file, path]) : key);

const getFindingKeys = (findings: Finding[]) => new Set(findings.map(({ key }) => key));

/**
 * Returns `installation` evaluated under each generation that the upgrade to `target` may start from. If `target` is
 * already in use, that is the older generation that last wrote the config, or else every earlier generation.
 */
function getBaselines(installation: Installation, target: BundledRelease): Installation[] {
  const current = getBundledRelease(installation.version);
  if (target !== current) return [getInstallationForRelease(installation, current)];
  const lastWriter = getLastWriterRelease(installation);
  const releases =
    lastWriter && lastWriter !== target ? [lastWriter] : BUNDLED_RELEASES.slice(0, BUNDLED_RELEASES.indexOf(target));
  return releases.map((version) => getInstallationForRelease(installation, version));
}

export const getUpgradeImpact = memoizeByInstallation((installation, target: BundledRelease): UpgradeImpact => {
  const targetInstallation = getInstallationForRelease(installation, target);
  const isInUse = target === getBundledRelease(installation.version);
  // Only the rules that report an error or warning under `target` run on each baseline, because running all rules per
  // release is slow and retains memory.
  const ruleIds = new Set(
    getFindings(targetInstallation).flatMap(({ rule, severity }) => (severity === "info" ? [] : rule)),
  );
  const rules = RULES.filter(({ id }) => ruleIds.has(id));
  const baselines = getBaselines(installation, target).map((baseline) => ({
    baseline,
    keys: new Set(runRules(baseline, rules).map(getCrossReleaseKey)),
  }));
  // The validator of an earlier release skips the contents of a section that it rejects, so a missing finding there
  // does not prove that the value was valid.
  const isUnevaluated = (baseline: Installation, { rule, path }: Finding) =>
    isInUse && rule === schemaRule.id && path !== undefined && hasInvalidAncestor(baseline, path);
  const isNew = (finding: Finding) =>
    baselines.some(({ baseline, keys }) => !keys.has(getCrossReleaseKey(finding)) && !isUnevaluated(baseline, finding));
  const isCausedByUpgrade = (finding: Finding) =>
    isUpgradeFinding(finding) || (finding.severity !== "info" && isNew(finding));
  const findings = getFindings(targetInstallation).filter(isCausedByUpgrade);
  return {
    findings: findings.map((finding) => ({
      ...finding,
      message: removeRejectionNotice(finding.message, targetInstallation.version),
    })),
    existingErrorCount: getFindings(targetInstallation).filter(
      (finding) => finding.severity === "error" && !isCausedByUpgrade(finding),
    ).length,
    automatic: getFindingKeys(findings.filter((finding) => isUpgradeFinding(finding) && finding.fix?.isAutoFixable)),
    ready: getFindingKeys(runRules(targetInstallation, createPreUpgradeRules(installation))),
  };
});

/** Builds the migrations to `target` that can be saved before the upgrade. */
export function buildPreUpgradeChanges(installation: Installation, target: BundledRelease): Change[] {
  return collectAutoFixes(getInstallationForRelease(installation, target), createPreUpgradeRules(installation)).changes;
}
