import { applyChanges, type AppliedChanges } from "@/lib/draft/apply";
import type { Change } from "@/lib/formats/change";
import { getArrayAtPath, hasPathPrefix, type JsonPath } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import type { Finding, Rule } from "./rule";
import { RULES, runRules } from "./run";

const MAX_ROUNDS = 200;

/**
 * Returns the paths that `change` may affect, each prefixed with its file ("" for the config). Inserting or removing an
 * item affects the whole array, because indexes shift.
 */
function getAffectedPaths(installation: Installation, change: Change): JsonPath[] {
  if (change.kind === "env" || change.kind === "gateway" || change.kind === "mode") return [];
  const isConfig = change.kind === "config" || getConfig(installation).files.includes(change.file);
  const root = isConfig ? "" : change.file;
  if (change.kind !== "config" && change.kind !== "json") return [[root]];
  const paths = change.op === "move" ? [change.path, change.to] : [change.path];
  const shiftsIndexes = (path: JsonPath) => change.op !== "set" && typeof path.at(-1) === "number";
  return paths.map((path) => [root, ...(shiftsIndexes(path) ? path.slice(0, -1) : path)]);
}

/**
 * The array length distinguishes a repeated fix from an identical fix for the next item, which has shifted into the
 * same index.
 */
const getArrayLength = (installation: Installation, [, ...path]: JsonPath) =>
  getArrayAtPath(getConfig(installation).value, path).length;

/**
 * Collects every automatic fix, in an order in which the changes can be saved together. A fix can expose another
 * finding or shift its path, so `rules` run again after each round, and a fix whose paths overlap an earlier fix is
 * deferred to the next round.
 */
export function collectAutoFixes(
  installation: Installation,
  rules: readonly Rule[] = RULES,
): { changes: Change[]; applied: Finding[] } {
  const changes: Change[] = [];
  const applied: Finding[] = [];
  const attemptedFixes = new Set<string>();
  let current: AppliedChanges = { installation, files: new Map() };
  for (let round = 0, hasConverged = false; round < MAX_ROUNDS && !hasConverged; round++) {
    hasConverged = true;
    const roundInstallation = current.installation;
    const reservedPaths: JsonPath[] = [];
    for (const finding of runRules(roundInstallation, rules)) {
      if (!finding.fix?.isAutoFixable) continue;
      const affectedPaths = finding.fix.changes.flatMap((change) => getAffectedPaths(roundInstallation, change));
      const attemptKey = JSON.stringify([
        finding.key,
        finding.fix.changes,
        affectedPaths.map((path) => getArrayLength(roundInstallation, path)),
      ]);
      const isStale = affectedPaths.some((a) => reservedPaths.some((b) => hasPathPrefix(a, b) || hasPathPrefix(b, a)));
      if (attemptedFixes.has(attemptKey)) continue;
      // A deferred fix also reserves its paths, so that overlapping fixes are applied in order.
      reservedPaths.push(...affectedPaths);
      if (isStale) {
        hasConverged = false;
        continue;
      }
      attemptedFixes.add(attemptKey);
      try {
        current = applyChanges(installation, finding.fix.changes, current);
      } catch (error) {
        if (error instanceof UserError) continue;
        throw error;
      }
      hasConverged = false;
      changes.push(...finding.fix.changes);
      applied.push(finding);
    }
  }
  return { changes, applied };
}
