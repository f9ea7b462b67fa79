import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { createTempHome } from "@/tests/support/home";
import { findExecutable } from "./executable";

const PACKAGE = "../my apps/node_modules/openclaw";
const ENTRY = `import { appendFileSync } from "node:fs";
appendFileSync(process.env.HOME + "/runs.log", "run\\n");
console.log("OpenClaw 2026.7.35 (abc)");`;

/**
 * Creates a fake `openclaw` package and command. `createScript` receives the absolute package directory and returns the
 * command's shell script; without it, the command is a symlink.
 */
function createInstallation(createScript?: (packageDir: string) => string) {
  const home = createTempHome({
    [`${PACKAGE}/package.json`]: { name: "openclaw", version: "2026.7.35" },
    [`${PACKAGE}/openclaw.mjs`]: ENTRY,
    [`${PACKAGE}/dist/entry.js`]: ENTRY,
    "../old/package.json": { name: "openclaw", version: "2026.3.28" },
    "../old/openclaw.mjs": "",
    "../libexec/openclaw": `#!/bin/sh\nexec node "$HOME/my apps/node_modules/openclaw/openclaw.mjs" "$@"\n`,
    "../runs.log": "",
  });
  onTestFinished(home.remove);
  const [command, packageDir] = [home.path("../bin/openclaw"), home.path(PACKAGE)];
  mkdirSync(home.path("../bin"));
  if (createScript) home.write(command, `#!/bin/sh\n${createScript(packageDir)}\n`);
  else symlinkSync(`${packageDir}/openclaw.mjs`, command);
  chmodSync(command, 0o755);
  const env = { HOME: home.home, PATH: home.path("../bin"), NODE: process.execPath };
  return { env, expected: { command, packageDir, version: "2026.7.35" }, readRunLog: () => home.read("../runs.log") };
}

describe.skipIf(process.platform === "win32")("findExecutable", () => {
  test.each<[string, ((packageDir: string) => string) | undefined]>([
    ["an npm or bun symlink", undefined],
    ["the prefix installer's wrapper", (directory) => `exec "/opt/node/bin/node" "${directory}/openclaw.mjs" "$@"`],
    ["the git installer's wrapper", (directory) => `set -eu\nexec node '${directory}/dist/entry.js' "$@"`],
    ["a pnpm shim", () => `exec node  "$basedir/../my apps/node_modules/openclaw/openclaw.mjs" "$@"`],
    ["a cmd shim", () => `"%_prog%" "%dp0%\\..\\my apps\\node_modules\\openclaw\\openclaw.mjs" %*`],
    ["a wrapper of a wrapper", () => `exec ~/libexec/openclaw "$@"`],
    [
      "a wrapper with a disabled line",
      (directory) => `# node ~/old/openclaw.mjs\r\nnode "${directory}/openclaw.mjs"\r`,
    ],
  ])("resolves the package of %s without running the command", (_, createScript) => {
    const { env, expected, readRunLog } = createInstallation(createScript);
    expect([findExecutable(env), readRunLog()]).toEqual([expected, ""]);
  });

  test.each<[string, (packageDir: string) => string]>([
    ["computes the path", (directory) => `cd "${directory}"; name=openclaw; exec "$NODE" "$name.mjs" "$@"`],
    ["names two packages", (directory) => `false && node ~/old/openclaw.mjs\n"$NODE" "${directory}/openclaw.mjs"`],
  ])("runs a wrapper that %s only once", async (_, createScript) => {
    const { env, expected, readRunLog } = createInstallation(createScript);
    expect([await findExecutable(env), await findExecutable(env), readRunLog()]).toEqual([expected, expected, "run\n"]);
  });

  test("returns no package directory for a command that starts no local package", async () => {
    const { env, expected } = createInstallation(() => "echo 2026.7.35");
    expect(await findExecutable(env)).toEqual({ ...expected, packageDir: undefined });
  });
});
