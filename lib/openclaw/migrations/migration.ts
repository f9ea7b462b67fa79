import type { JsonObject, JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";

/**
 * Names of the migrations that a path and a value mapping cannot express. lib/checks/upgrade/rewrites implements them.
 */
export type RewriteName =
  | "mediaList"
  | "transcription"
  | "signalTransport"
  | "ackReaction"
  | "qmd"
  | "perModel"
  | "talkProvider"
  | "crossContext"
  | "requireMention"
  | "identity";

/** A lookup table from old to new value, or a function that converts the values that satisfy `when`. */
type ValueMapping = Readonly<Record<string, unknown>> | ((value: never) => unknown);

/** A setting that OpenClaw renamed, moved or retired, or whose allowed values changed. */
export interface Migration {
  /** The first release in which the old setting is outdated. Omitted when it is outdated in every release. */
  since?: string;
  /** Path patterns of the objects that may contain the setting. "" is the config root. */
  scopes: readonly string[];
  /** Returns the paths of additional scopes in `config`, for a setting that can occur at any depth. */
  findScopes?: (config: unknown) => JsonPath[];
  /** The setting's path pattern, relative to each scope. */
  key: string;
  /** Restricts the migration to the values that satisfy this predicate. */
  when?: (value: unknown, config: unknown) => boolean;
  /**
   * The successor's path, relative to the scope, or to the root when it starts with "/". "$key" stands for the old
   * key's name.
   */
  to?: string;
  /** Maps old values to new values. When `to` is omitted, the key stays and only the mapped values are outdated. */
  values?: ValueMapping;
  /** Normalizes `value` before it is looked up in the migration's `values` table. */
  normalizeValue?: (value: string) => string;
  /**
   * How to combine the values when the successor is also set. By default, the successor takes precedence and objects
   * are merged.
   */
  conflictStrategy?: "oldWins" | "join" | "both" | "either";
  /** Settings that the successor requires. Each is written only when it is unset. */
  requiredSettings?: Readonly<Record<string, unknown>>;
  /**
   * Returns further edits within `scope` that preserve the previous behaviour. A value of `undefined` removes its key.
   */
  getAdditionalEdits?: (scope: JsonObject) => Record<string, unknown>;
  rewrite?: RewriteName;
  /** Returns true for values whose migration may lose data or behaviour. Such a fix is never applied automatically. */
  isRisky?: (value: unknown) => boolean;
  note?: LocalizedText;
}

type MigrationOptions = Partial<Omit<Migration, "since" | "scopes" | "key">>;

/** Returns factory functions for the migrations that the release `since` introduced. */
export function createMigrationBuilder(since?: string): {
  retireKeys(scopes: readonly string[], keys: readonly string[], options?: MigrationOptions): Migration[];
  moveKeys(scopes: readonly string[], successors: Record<string, string>, options?: MigrationOptions): Migration[];
  mapValues(scopes: readonly string[], key: string, values: ValueMapping, options?: MigrationOptions): Migration[];
} {
  return {
    retireKeys: (scopes, keys, options) => keys.map((key) => ({ since, scopes, key, ...options })),
    moveKeys: (scopes, successors, options) =>
      Object.entries(successors).map(([key, to]) => ({ since, scopes, key, to, ...options })),
    mapValues: (scopes, key, values, options) => [{ since, scopes, key, values, ...options }],
  };
}

export const ALL_RELEASES = createMigrationBuilder();
export const SINCE_2026_6_1 = createMigrationBuilder("2026.6.1");
export const SINCE_2026_8_1 = createMigrationBuilder("2026.8.1");

export const isScalar = (value: unknown): boolean => typeof value !== "object";
export const matchAnyValue = (): boolean => true;
