import type { Change } from "@/lib/formats/change";
import { getObjectAtPath, isObject } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getMigratedValue, isEmptiedByDescendants, splitPattern, type MigrationMatch } from "./migration-matches";
import { buildRewriteChanges, type ConfigRewriter } from "./rewriter";
import { REWRITES } from "./rewrites";

export const isRiskyMigration = ({ migration, value }: MigrationMatch): boolean => migration.isRisky?.(value) ?? false;

const isDeeplyEmpty = (value: unknown): boolean => isObject(value) && Object.values(value).every(isDeeplyEmpty);

function applyMigration(rewriter: ConfigRewriter, match: MigrationMatch): void {
  const { migration, scope, path, to } = match;
  const value = rewriter.get(path);
  if (value === undefined) return;
  const additionalEdits = Object.entries(migration.getAdditionalEdits?.(getObjectAtPath(rewriter.value, scope)) ?? {});
  const newValue = getMigratedValue(migration, value);
  if (newValue !== undefined) rewriter.set(path, newValue);
  if (migration.rewrite) {
    REWRITES[migration.rewrite](rewriter, match);
    rewriter.unset(path);
  } else if (to) rewriter.moveAndMerge(path, to, migration.conflictStrategy);
  else if (newValue === undefined) rewriter.unset(path);
  for (const [key, requiredValue] of Object.entries(migration.requiredSettings ?? {}))
    rewriter.setIfAbsent([...scope, ...splitPattern(key)], requiredValue);
  for (const [key, additionalValue] of additionalEdits) rewriter.set([...scope, ...splitPattern(key)], additionalValue);
}

/**
 * Builds the changes for `match` and its nested migrations. Returns `undefined` when a value of the wrong type blocks
 * an edit.
 */
export function buildMigrationChanges(installation: Installation, match: MigrationMatch): Change[] | undefined {
  return buildRewriteChanges(installation, (rewriter) => {
    for (const inner of match.descendants) if (!isRiskyMigration(inner)) applyMigration(rewriter, inner);
    applyMigration(rewriter, match);
    for (let outer = match.parent; outer; outer = outer.parent) {
      if (isEmptiedByDescendants(installation, outer) && isDeeplyEmpty(rewriter.get(outer.path)))
        rewriter.unset(outer.path);
    }
  });
}
