import { expandPattern, getValueAtPath, hasPathPrefix, isObject, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { Migration } from "@/lib/openclaw/migrations/migration";
import { getConfig } from "@/lib/resolve/config";
import { getBundledSchema } from "@/lib/schema/bundled";
import { isDeclaredInSchema, serializePathKey } from "./versions";

/** A `Migration` that applies to one concrete path of the config. */
export interface MigrationMatch {
  migration: Migration;
  scope: JsonPath;
  path: JsonPath;
  value: unknown;
  to?: JsonPath;
  /** The matches below `path`, deepest first. */
  descendants: MigrationMatch[];
  /** The match at the nearest ancestor of `path`. */
  parent?: MigrationMatch;
}

export const splitPattern = (pattern: string): JsonPath => pattern.split(".");

/** Maps `value` through the migration's `values`. Returns `undefined` when the value is unchanged. */
export function getMigratedValue({ values, normalizeValue }: Migration, value: unknown): unknown {
  if (typeof values === "function") return values(value as never);
  return typeof value === "object"
    ? undefined
    : getValueAtPath(values, [normalizeValue?.(String(value)) ?? String(value)]);
}

export const isRemovalMigration = ({ migration }: MigrationMatch): boolean => !migration.to && !migration.values;

function getSuccessorPath({ to }: Migration, scope: JsonPath, path: JsonPath): JsonPath | undefined {
  if (!to) return undefined;
  const tail = splitPattern(to.replace(/^\//, "")).map((segment) => (segment === "$key" ? path.at(-1)! : segment));
  return to.startsWith("/") ? tail : [...scope, ...tail];
}

function isApplicable(migration: Migration, value: unknown, config: unknown): boolean {
  if (migration.when && !migration.when(value, config)) return false;
  return Boolean(migration.to) || !migration.values || getMigratedValue(migration, value) !== undefined;
}

function* findMatches({ version, schema }: Installation, config: unknown): Generator<MigrationMatch> {
  const expanded = new Map<string, JsonPath[]>();
  const expandScope = (scope: string) =>
    expanded.get(scope) ?? expanded.set(scope, scope ? expandPattern(config, scope) : [[]]).get(scope)!;
  for (const migration of getReleaseFacts(version).migrations) {
    for (const scope of [...migration.scopes.flatMap(expandScope), ...(migration.findScopes?.(config) ?? [])]) {
      for (const key of expandPattern(getValueAtPath(config, scope), migration.key)) {
        const path = [...scope, ...key];
        const value = getValueAtPath(config, path);
        if (!isApplicable(migration, value, config)) continue;
        // Skip a setting that the installed release still declares, although its bundled schema does not.
        if (!isDeclaredInSchema(getBundledSchema(version), config, path) && isDeclaredInSchema(schema, config, path))
          continue;
        yield { migration, scope, path, value, to: getSuccessorPath(migration, scope, path), descendants: [] };
      }
    }
  }
}

const getMatchesByPath = memoizeByInstallation((installation): Map<string, MigrationMatch> => {
  const matchesByPath = new Map<string, MigrationMatch>();
  const matches = [...findMatches(installation, getConfig(installation).value)];
  for (const match of matches.sort((a, b) => b.path.length - a.path.length)) {
    if (!matchesByPath.has(serializePathKey(match.path))) matchesByPath.set(serializePathKey(match.path), match);
  }
  for (const match of matchesByPath.values()) {
    for (let depth = match.path.length - 1; depth > 0; depth--) {
      const ancestor = matchesByPath.get(serializePathKey(match.path.slice(0, depth)));
      ancestor?.descendants.push(match);
      match.parent ??= ancestor;
    }
  }
  return matchesByPath;
});

/** Returns the matches deepest first, which is the order in which they can be applied. */
export function getMigrationMatches(installation: Installation): MigrationMatch[] {
  return [...getMatchesByPath(installation).values()];
}

export function getMigrationMatch(installation: Installation, path: JsonPath): MigrationMatch | undefined {
  return getMatchesByPath(installation).get(serializePathKey(path));
}

/** Whether `match` removes its value or moves it outside `path`. */
export const movesOutOfPath = (match: MigrationMatch, path: JsonPath): boolean =>
  match.to ? !hasPathPrefix(match.to, path) : isRemovalMigration(match);

/** Whether nested matches move or remove everything inside `match`, which leaves only an empty container. */
export function isEmptiedByDescendants(installation: Installation, match: MigrationMatch): boolean {
  const becomesEmpty = (path: JsonPath, value: unknown): boolean => {
    const nestedMatch = path === match.path ? undefined : getMigrationMatch(installation, path);
    if (nestedMatch) return movesOutOfPath(nestedMatch, match.path);
    const children = isObject(value) ? Object.entries(value) : [];
    return children.length > 0 && children.every(([key, child]) => becomesEmpty([...path, key], child));
  };
  return match.descendants.length > 0 && becomesEmpty(match.path, match.value);
}
