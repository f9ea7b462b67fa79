import { getStringAtPath, getValueAtPath, matchesPattern, type JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import type { RuntimeDefault } from "@/lib/openclaw/defaults";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getInheritedPaths } from "@/lib/openclaw/inheritance";
import { getSchemaAtPath } from "@/lib/schema/walk";
import { getConfig } from "./index";

export interface EffectiveValue {
  /** The raw value, without `${VAR}` substitution. Callers must mask it, including when it is an inherited secret. */
  value: unknown;
  source: "set" | "inherited" | "default" | "unset";
  inheritedFrom?: JsonPath;
  /** Explains the behaviour of the unset setting, when `value` alone would be misleading. */
  note?: LocalizedText;
  /** The number that OpenClaw uses when `value` is outside its bounds. */
  clampedTo?: number;
}

const NO_FALLBACKS: EffectiveValue = {
  value: [],
  source: "default",
  note: {
    en: "This agent names its own model, so it does not use the default fallbacks.",
    zh: "这个 agent 指定了自己的模型，因此不会使用默认的 fallback 链。",
  },
};

const NOT_INHERITED_NOTE: LocalizedText = {
  en: "In this version an account does not take this from its channel, so set it here too.",
  zh: "在此版本中，账号不会沿用渠道的这项设置，需要在这里再设一次。",
};

/** Returns the value that OpenClaw uses for `path`, and the source of that value. */
export function getEffectiveValue(installation: Installation, path: JsonPath): EffectiveValue {
  const effective = getUnclampedValue(installation, path);
  if (typeof effective.value !== "number") return effective;
  const { min = -Infinity, max = Infinity } = getClampBounds(installation, path) ?? {};
  const clampedTo = Math.min(Math.max(effective.value, min), max);
  return Object.is(clampedTo, effective.value) ? effective : { ...effective, clampedTo };
}

/** Returns the bounds to which OpenClaw silently clamps the number at `path`. */
export function getClampBounds(installation: Installation, path: JsonPath): { min?: number; max?: number } | undefined {
  const { min, max, cappedBy } = findRuntimeDefault(installation, path) ?? {};
  if (!cappedBy) return min === undefined && max === undefined ? undefined : { min, max };
  const capPath = [...path.slice(0, -1), cappedBy];
  const { value, clampedTo = value } = getEffectiveValue(installation, capPath);
  const cap = [clampedTo, findRuntimeDefault(installation, capPath)?.value].find(
    (candidate) => typeof candidate === "number",
  );
  return { min, max: cap };
}

function getUnclampedValue(installation: Installation, path: JsonPath): EffectiveValue {
  const configuredValue = getConfiguredValue(installation, path);
  return configuredValue === undefined
    ? getValueWhenUnset(installation, path)
    : { value: configuredValue, source: "set" };
}

/** Returns the value that applies when `path` is unset, which is also the value after a reset. */
export function getValueWhenUnset(installation: Installation, path: JsonPath): EffectiveValue {
  if (dropsFallbacks(installation, path)) return NO_FALLBACKS;
  // OpenClaw's validation writes schema defaults into the config, so a schema default overrides an inherited value.
  const schemaDefault = getSchemaAtPath(installation.schema, path)?.default;
  if (schemaDefault !== undefined)
    return { value: schemaDefault, source: "default", ...getNotInheritedNote(installation, path) };
  for (const inheritedFrom of getInheritedPaths(path)) {
    const value = getConfiguredValue(installation, inheritedFrom);
    if (value !== undefined) return { value, source: "inherited", inheritedFrom };
  }
  const { value = getSharedSchemaDefault(installation, path), note } = findRuntimeDefault(installation, path) ?? {};
  return { value, source: value === undefined ? "unset" : "default", ...(note && { note }) };
}

function getNotInheritedNote(installation: Installation, path: JsonPath): { note?: LocalizedText } {
  const isSharedValueSet = getInheritedPaths(path).some(
    (sharedPath) => getConfiguredValue(installation, sharedPath) !== undefined,
  );
  return isSharedValueSet ? { note: NOT_INHERITED_NOTE } : {};
}

function getSharedSchemaDefault({ schema }: Installation, path: JsonPath): unknown {
  return getInheritedPaths(path).map((sharedPath) => getSchemaAtPath(schema, sharedPath)?.default)[0];
}

/** Reads `path` from the raw config, treating `model: "a/b"` as shorthand for `model: { primary: "a/b" }`. */
function getConfiguredValue(installation: Installation, path: JsonPath): unknown {
  const config = getConfig(installation).value;
  const shorthand = path.at(-1) === "primary" ? getStringAtPath(config, path.slice(0, -1)) : undefined;
  return shorthand ?? getValueAtPath(config, path);
}

function dropsFallbacks(installation: Installation, path: JsonPath): boolean {
  return (
    getReleaseFacts(installation.version).models.ownPrimaryDropsFallbacks &&
    matchesPattern(path, "agents.*.*.model.fallbacks") &&
    getInheritedPaths(path).length > 0 &&
    Boolean(getConfiguredValue(installation, [...path.slice(0, -1), "primary"]))
  );
}

function findRuntimeDefault({ version, schema }: Installation, path: JsonPath): RuntimeDefault | undefined {
  if (!getSchemaAtPath(schema, path)) return undefined;
  return [path, ...getInheritedPaths(path)]
    .map((candidate) => getReleaseFacts(version).runtimeDefaults.find(candidate))
    .find(Boolean);
}
