import {
  expandPattern,
  getStringAtPath,
  getValueAtPath,
  type JsonObject,
  type JsonPath,
} from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { AGENT_ENTRY_SCOPES, ALL_AGENT_SCOPES, prefixPatterns } from "@/lib/openclaw/scopes";
import { getConfig } from "@/lib/resolve/config";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import type { Rule, RuleReport } from "./rule";

interface ConfigRule extends Omit<Rule, "check"> {
  /**
   * `config` has its environment variables substituted and may contain secrets, so messages must quote values through
   * `quoteConfigValue`.
   */
  check(config: JsonObject, installation: Installation): Iterable<RuleReport>;
}

/**
 * Defines a rule that reads the config. The rule is skipped while the config has parse errors, because every setting
 * would appear unset.
 */
export function defineConfigRule({ check, ...metadata }: ConfigRule): Rule {
  return {
    ...metadata,
    check: (installation) =>
      getConfig(installation).problems.length > 0 ? [] : check(getEffectiveConfig(installation), installation),
  };
}

/** Returns the path and value of every setting in `config` that matches one of `patterns`. */
export function findValuesByPattern(config: unknown, ...patterns: string[]): { path: JsonPath; value: unknown }[] {
  return patterns
    .flatMap((pattern) => expandPattern(config, pattern))
    .map((path) => ({ path, value: getValueAtPath(config, path) }));
}

/** Like `findValuesByPattern`, but returns only strings that contain no unresolved `${VAR}` reference. */
export function findResolvedStrings(config: unknown, ...patterns: string[]): { path: JsonPath; value: string }[] {
  return findValuesByPattern(config, ...patterns).flatMap(({ path, value }) =>
    typeof value === "string" && !value.includes("${") ? [{ path, value }] : [],
  );
}

/** Prefixes `pattern` with the path pattern of an agent entry, for both `agents.list` and `agents.entries`. */
export const getAgentPatterns = (pattern: string): string[] => prefixPatterns(AGENT_ENTRY_SCOPES, pattern);

/** Prefixes `pattern` with the path patterns of an agent entry and of `agents.defaults`. */
export const getAgentAndDefaultsPatterns = (pattern: string): string[] => prefixPatterns(ALL_AGENT_SCOPES, pattern);

const MAX_QUOTE_LENGTH = 80;

export function truncateQuote(text: string): string {
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

/**
 * Returns the string at `path` before variable substitution, so that a message never exposes a variable's value. Falls
 * back to the last path segment.
 */
export function quoteConfigValue(installation: Installation, path: JsonPath): string {
  return truncateQuote(getStringAtPath(getConfig(installation).value, path) ?? String(path.at(-1)));
}

/** Whether variable substitution leaves the string at `path` unchanged, in which case a fix may rewrite it. */
export function isLiteralValue(installation: Installation, path: JsonPath): boolean {
  return (
    getStringAtPath(getConfig(installation).value, path) === getStringAtPath(getEffectiveConfig(installation), path)
  );
}
