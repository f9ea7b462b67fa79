import {
  expandPattern,
  getValueAtPath,
  hasPathPrefix,
  isObject,
  type JsonObject,
  type JsonPath,
} from "@/lib/formats/json-path";
import { memoizeByInstallation } from "@/lib/installation";
import type { LegacyConversion } from "@/lib/openclaw/conversions";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getEffectiveConfig } from "./variables";

export interface ConvertedConfig {
  config: JsonObject;
  /** Maps a `path` of the converted `config` to its path before conversion. */
  getOriginalPath(path: JsonPath): JsonPath;
}

function convertValue({ objectsOnly, values }: LegacyConversion, value: unknown): unknown {
  if (objectsOnly && !isObject(value)) return undefined;
  if (!values) return value;
  return typeof value === "string" ? getValueAtPath(values, [value.trim().toLowerCase()]) : undefined;
}

const findMatchingPaths = (config: JsonObject, conversion: LegacyConversion) =>
  expandPattern(config, conversion.from).filter(
    (path) => convertValue(conversion, getValueAtPath(config, path)) !== undefined,
  );

/** Returns `target` with `value` merged in at the given path. Existing values take precedence. */
function mergeIfAbsent(target: unknown, [key, ...rest]: JsonPath, value: unknown): unknown {
  if (target !== undefined && !isObject(target)) return target;
  if (key !== undefined) return { ...target, [key]: mergeIfAbsent(getValueAtPath(target, [key]), rest, value) };
  if (!target || !isObject(value)) return target ?? value;
  const added = Object.entries(value).map(([name, item]) => [
    name,
    mergeIfAbsent(getValueAtPath(target, [name]), [], item),
  ]);
  return { ...target, ...Object.fromEntries(added) };
}

/** Returns the config that OpenClaw's validator receives, with the supported legacy structures converted. */
export const getConvertedConfig = memoizeByInstallation((installation): ConvertedConfig => {
  const originalConfig = getEffectiveConfig(installation);
  const conversions = getReleaseFacts(installation.version).legacyConversions;
  const applicableConversions = conversions.filter(
    (conversion) => findMatchingPaths(originalConfig, conversion).length > 0,
  );
  const isPassTriggered = applicableConversions.some(({ pass }) => pass === "starts");
  const moves: { from: JsonPath; to: JsonPath }[] = [];
  let config = applicableConversions.length > 0 ? structuredClone(originalConfig) : originalConfig;
  for (const conversion of applicableConversions.filter(({ pass }) => isPassTriggered || pass !== "follows")) {
    for (const from of findMatchingPaths(config, conversion)) {
      const value = convertValue(conversion, getValueAtPath(config, from));
      Reflect.deleteProperty(getValueAtPath(config, from.slice(0, -1)) as object, from.at(-1)!);
      const to = conversion.to?.split(".").map((segment, index) => (segment === "*" ? from[index]! : segment));
      if (!to) continue;
      config = mergeIfAbsent(config, to, value) as JsonObject;
      moves.push({ from, to });
    }
  }
  const getOriginalPath = (path: JsonPath) => {
    const move =
      getValueAtPath(originalConfig, path) === undefined ? moves.find(({ to }) => hasPathPrefix(path, to)) : undefined;
    return move ? [...move.from, ...path.slice(move.to.length)] : path;
  };
  return { config, getOriginalPath };
});
