// Imports only Node built-ins, because this module is loaded before dependencies are installed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

export const ROOT = dirname(import.meta.dirname);
export const STAMP_FILE = join(ROOT, "dist", "fingerprint");

const SOURCES = [
  "app",
  "components",
  "lib",
  "public",
  "demo",
  "scripts",
  "instrumentation-client.ts",
  "next.config.ts",
  "package.json",
  "package-lock.json",
];

export function computeFingerprint(names) {
  const hash = createHash("sha256");
  for (const name of names) {
    const path = join(ROOT, name);
    if (!existsSync(path)) continue;
    const files = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }).sort() : [""];
    for (const file of files.filter((file) => !/\.test\.tsx?$/.test(file))) {
      if (statSync(join(path, file)).isFile()) hash.update(join(name, file)).update(readFileSync(join(path, file)));
    }
  }
  return hash.digest("hex");
}

export const computeSourceFingerprint = () => computeFingerprint(SOURCES);
