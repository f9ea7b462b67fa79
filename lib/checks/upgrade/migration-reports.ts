import { getValueAtPath, hasPathPrefix, isObject } from "@/lib/formats/json-path";
import { joinSentences } from "@/lib/i18n/format";
import type { Installation } from "@/lib/installation";
import { getBundledRelease } from "@/lib/openclaw/releases";
import { getConfig } from "@/lib/resolve/config";
import type { RuleReport } from "../rule";
import { describeEarlierValidity, describeMigration, describeRejection, SUPERSEDED_MESSAGES } from "./messages";
import { buildMigrationChanges, isRiskyMigration } from "./migrate";
import {
  getMigrationMatches,
  isEmptiedByDescendants,
  isRemovalMigration,
  movesOutOfPath,
  type MigrationMatch,
} from "./migration-matches";
import { describeSideEffects } from "./side-effects";
import { findDeclaringReleases, isPathRejected } from "./versions";

/**
 * Validation reports only the outermost unknown key, so a match also counts as rejected when it moves out of a rejected
 * ancestor.
 */
function isRejected(installation: Installation, match: MigrationMatch): boolean {
  if (isPathRejected(installation, match.path)) return true;
  return (
    match.parent !== undefined && movesOutOfPath(match, match.parent.path) && isRejected(installation, match.parent)
  );
}

function isSuperseded(config: unknown, { migration, path, to }: MigrationMatch): boolean {
  if (!to || migration.conflictStrategy || migration.rewrite || hasPathPrefix(to, path)) return false;
  const successor = getValueAtPath(config, to);
  return successor !== undefined && !isObject(successor);
}

export function* reportMigrations(
  installation: Installation,
  predicate: (match: MigrationMatch) => boolean,
): Generator<RuleReport> {
  const config = getConfig(installation).value;
  for (const match of getMigrationMatches(installation)) {
    if (!predicate(match) || isEmptiedByDescendants(installation, match)) continue;
    const { path } = match;
    const rejected = isRejected(installation, match);
    const { summary, label } = describeMigration(match);
    const changes = buildMigrationChanges(installation, match);
    const superseded = isSuperseded(config, match);
    const isNamedByLabel = !match.to || superseded;
    const sideEffects = changes && describeSideEffects(config, changes, isNamedByLabel ? path : undefined);
    yield {
      messageId: isRemovalMigration(match) ? "retired" : match.to ? "moved" : "outdatedValue",
      data: {},
      severity: rejected ? "error" : "warning",
      rejected,
      path,
      message: joinSentences(
        summary,
        superseded && SUPERSEDED_MESSAGES.note,
        match.migration.note,
        sideEffects,
        describeEarlierValidity(findDeclaringReleases(config, path), getBundledRelease(installation.version)),
        rejected && describeRejection(installation.version),
      ),
      fix: changes && {
        label: superseded ? SUPERSEDED_MESSAGES.label : label,
        changes,
        sideEffects,
        isAutoFixable: !isRiskyMigration(match),
      },
    };
  }
}
