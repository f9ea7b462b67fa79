// Runs the named steps (`install`, `build`, `browser`), skipping each one that is already up to date.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { computeSourceFingerprint, ROOT, STAMP_FILE } from "./project.js";

const options = { cwd: ROOT, stdio: ["ignore", 2, 2] };

function isInstalled() {
  const readLockedPackages = (file) =>
    existsSync(join(ROOT, file)) ? JSON.parse(readFileSync(join(ROOT, file))).packages : {};
  const installed = readLockedPackages("node_modules/.package-lock.json");
  return Object.entries(readLockedPackages("package-lock.json")).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

const steps = {
  install() {
    if (isInstalled()) return;
    // These flags override the settings that `prepare` inherits from a global or production install.
    execSync(
      "npm ci --ignore-scripts --include=dev --global=false --dry-run=false --no-audit --no-fund --prefix .",
      options,
    );
  },

  build() {
    if (existsSync(STAMP_FILE) && readFileSync(STAMP_FILE, "utf8") === computeSourceFingerprint()) return;
    execFileSync(process.execPath, ["scripts/build.js"], options);
  },

  async browser() {
    const { findBrowserOnPath } = await import("./browser.js");
    if (findBrowserOnPath()) return;
    // Debian's Chromium package is preferred, because Playwright's download host may be unreachable.
    const canUseApt =
      process.getuid?.() === 0 &&
      existsSync("/etc/os-release") &&
      /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
    const withApt = "apt-get update -qq && apt-get install -y -qq chromium fonts-noto-cjk fonts-noto-color-emoji";
    execSync(canUseApt ? withApt : "npx playwright install chromium", options);
  },
};

for (const step of process.argv.slice(2)) await steps[step]();
