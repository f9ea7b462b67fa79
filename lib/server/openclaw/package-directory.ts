import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "pathe";
import { getStringAtPath } from "@/lib/formats/json-path";
import { parseStrictJson } from "@/lib/formats/json5/parse";
import { extractVersion } from "@/lib/openclaw/releases";

export interface OpenClawPackage {
  packageDir: string;
  version: string;
}

const MAX_SCRIPT_BYTES = 16 * 1024;
const MAX_WRAPPER_DEPTH = 3;

/**
 * Returns the text of `file`, or `undefined` if it is missing, unreadable, not a regular file or larger than
 * `maxBytes`.
 */
function readTextFile(file: string, maxBytes = Infinity): string | undefined {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= maxBytes ? readFileSync(file, "utf8") : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns the OpenClaw package whose entry point is `entryFile`, which is `openclaw.mjs` or a file in the `dist/` or
 * `scripts/` directory of a checkout.
 */
export function findPackageByEntryFile(entryFile: string): OpenClawPackage | undefined {
  if (!/\.[cm]?js$/.test(entryFile)) return undefined;
  for (const packageDir of [dirname(entryFile), dirname(dirname(entryFile))]) {
    if (readTextFile(join(packageDir, "openclaw.mjs")) === undefined) continue;
    const manifest = parseStrictJson(readTextFile(join(packageDir, "package.json")) ?? "")?.value;
    const version = getStringAtPath(manifest, ["version"]);
    if (version) return { packageDir, version: extractVersion(version) ?? version };
  }
  return undefined;
}

/**
 * Returns the absolute paths in `script`, a sh, cmd or PowerShell script, after expanding references to `home` and
 * `scriptDirectory`.
 */
function extractPaths(script: string, scriptDirectory: string, home: string): string[] {
  const expanded = script
    .replace(/^[ \t]*(#|::|rem\s).*/gim, "")
    .replace(/\$\(dirname "?\$0"?\)|\$\{?(basedir|PSScriptRoot)\b\}?|%~dp0|%dp0%/g, () => scriptDirectory)
    .replace(/\$\{?HOME\b\}?|%USERPROFILE%|(?<=\s)~(?=\/)/g, () => home);
  const tokens = [...expanded.matchAll(/"([^"\n]*)"|'([^'\n]*)'|[^\s"'=]+/g)];
  return tokens.map((match) => match[1] ?? match[2] ?? match[0]).filter((token) => isAbsolute(token));
}

function collectPackages(command: string, home: string, depth: number): OpenClawPackage[] {
  if (readTextFile(command, 1024 * 1024) === undefined) return [];
  const file = realpathSync(command);
  const found = findPackageByEntryFile(file);
  if (found) return [found];
  const script = depth < MAX_WRAPPER_DEPTH ? readTextFile(file, MAX_SCRIPT_BYTES) : undefined;
  return [...new Set(extractPaths(script ?? "", dirname(file), home))]
    .filter((path) => /openclaw[^\\/]*$|\.[cm]?js$/.test(path))
    .flatMap((path) => collectPackages(join(path), home, depth + 1));
}

/**
 * Finds the package that `command` runs without executing it, by following a symlink (npm, bun) or parsing a wrapper
 * script (pnpm, Windows shims, the git and prefix installers). Returns `undefined` if a script references no package or
 * several packages.
 */
export function findPackageByCommand(command: string, home: string): OpenClawPackage | undefined {
  const [first, ...others] = collectPackages(command, home, 0);
  if (first) return others.every(({ packageDir }) => packageDir === first.packageDir) ? first : undefined;
  return findPackageByEntryFile(join(dirname(command), "node_modules/openclaw/openclaw.mjs"));
}

const ENTRY_MARKER = "openclaw-panorama-entry:";
const ENTRY_REPORTER = `import{realpathSync as r}from"node:fs";try{console.error("${ENTRY_MARKER}"+r(process.argv[1]))}catch{}`;

/**
 * A `NODE_OPTIONS` flag that makes each Node process started by a version manager's shim print its entry point to
 * stderr.
 */
export const REPORT_ENTRY_OPTION = `--import=data:text/javascript,${encodeURIComponent(ENTRY_REPORTER)}`;

/**
 * Returns the last OpenClaw package whose entry point is printed in `stderr`, the output of a command that ran with
 * `REPORT_ENTRY_OPTION`.
 */
export function findReportedPackage(stderr: string): OpenClawPackage | undefined {
  return stderr
    .split(/\r?\n/)
    .filter((line) => line.startsWith(ENTRY_MARKER))
    .map((line) => findPackageByEntryFile(line.slice(ENTRY_MARKER.length)))
    .findLast(Boolean);
}
