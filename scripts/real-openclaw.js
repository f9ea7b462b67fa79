// Installs each bundled OpenClaw release, outside the project, for conformance tests, snapshots and benchmarks.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { dirname, join } from "node:path";

export const VERSIONS = ["2026.3.28", "2026.7.35", "2026.9.6"];

// `userInfo` is used because tests set HOME to a temporary directory.
const CACHE = process.env.PANORAMA_TEST_CACHE ?? join(userInfo().homedir, ".cache", "openclaw-panorama-test");
const NODE_PREFIX = join(CACHE, "node24");
const isCurrentNodeSupported = process.versions.node.localeCompare("24.16", "en", { numeric: true }) >= 0;

/** The path of the Node executable that runs OpenClaw. OpenClaw 2026.9.6 requires Node 24.16. */
export const openclawNode = isCurrentNodeSupported ? process.execPath : join(NODE_PREFIX, "bin", "node");

export const getPackageDirectory = (version) => join(CACHE, version, "node_modules", "openclaw");

/** Returns a PATH on which `openclaw` is `version` and `node` is a release that can run it. */
export const createPathForVersion = (version) =>
  [join(CACHE, version, "node_modules", ".bin"), dirname(openclawNode), "/usr/bin", "/bin"].join(":");

export function installRealOpenClaw() {
  const run = (command, args, cwd) => execFileSync(command, args, { cwd, stdio: "inherit" });
  if (!existsSync(openclawNode)) {
    run("micromamba", ["create", "-y", "-q", "-p", NODE_PREFIX, "-c", "conda-forge", "nodejs>=24.16,<25"]);
  }
  for (const version of VERSIONS) {
    const directory = join(CACHE, version);
    if (existsSync(join(directory, "node_modules", ".package-lock.json"))) continue;
    mkdirSync(directory, { recursive: true });
    writeFileSync(join(directory, "package.json"), '{ "private": true }\n');
    run("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", `openclaw@${version}`], directory);
  }
}
