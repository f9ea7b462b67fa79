import { dirname, resolve } from "pathe";
import { parseDotenv } from "@/lib/formats/dotenv";
import { isObject, type JsonObject } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { resolveRealPath } from "@/lib/installation/overlay";
import { getEnvFile, isInsideDirectory, resolveUserPath } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";

export const INCLUDE_KEY = "$include";
export const MAX_INCLUDE_DEPTH = 10;
export const MAX_INCLUDE_BYTES = 2 * 1024 * 1024;

export function hasInclude(value: unknown): value is JsonObject {
  return isObject(value) && Object.hasOwn(value, INCLUDE_KEY);
}

export function resolveIncludePath(includingFile: string, name: string): string {
  return resolve(dirname(includingFile), name);
}

const BLOCKED_KEYS = new Set(["__proto__", "prototype", "constructor"]);

/** Concatenates arrays and merges objects recursively. For any other combination, `incoming` replaces `base`. */
export function mergeIncluded(base: unknown, incoming: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(incoming)) return base.concat(incoming);
  if (!isObject(base) || !isObject(incoming)) return incoming;
  const merged = { ...base };
  for (const [key, value] of Object.entries(incoming)) {
    if (!BLOCKED_KEYS.has(key)) merged[key] = mergeIncluded(merged[key], value);
  }
  return merged;
}

const getIncludeRoots = memoizeByInstallation((installation): string[] => {
  const { configFile, disk, env, version, platform } = installation;
  if (!getReleaseFacts(version).configStructure.includeRoots) return [dirname(configFile)];
  const extraRoots =
    env.OPENCLAW_INCLUDE_ROOTS ?? parseDotenv(disk.read(getEnvFile(installation))?.text ?? "").OPENCLAW_INCLUDE_ROOTS;
  const names = extraRoots?.split(platform === "win32" ? ";" : ":").filter((name) => name.trim()) ?? [];
  return [dirname(configFile), ...names.map((name) => resolveUserPath(installation, name))];
});

/**
 * Returns the reason why OpenClaw would reject `file` as an include before opening it, or `undefined` when the path is
 * allowed.
 */
export function validateIncludePath(installation: Installation, name: string, file: string): LocalizedText | undefined {
  if (name.includes("\0") || file.length >= 4096) {
    return { en: "This is not a valid file name.", zh: "这不是有效的文件名。" };
  }
  const roots = getIncludeRoots(installation);
  if (!roots.some((root) => isInsideDirectory(root, file))) {
    return {
      en: `"${name}" is outside the config's folder, so OpenClaw refuses to include it. Move the file into that folder.`,
      zh: `“${name}”在配置目录之外，OpenClaw 拒绝引入。请把该文件移到配置目录里。`,
    };
  }
  const { disk } = installation;
  if (roots.some((root) => isInsideDirectory(resolveRealPath(disk, root), resolveRealPath(disk, file))))
    return undefined;
  return {
    en: `"${name}" leads out of the config's folder through a symlink, so OpenClaw refuses to include it.`,
    zh: `“${name}”通过符号链接指向配置目录之外，OpenClaw 拒绝引入。`,
  };
}
