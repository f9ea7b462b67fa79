import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createTempHome, type TestFiles } from "./support/home";

const COMMAND_NAMES = ["node", "npm", "ip"];
const SHARED_COMMANDS = /^npm run test:shared\nnpm run test:shared-conformance$/m;

/** Runs a copy of .ci/run with commands that only print their arguments, and returns its output. */
function runCiScript(files: TestFiles, env = {}) {
  const home = createTempHome({
    "project/.ci/run": readFileSync(join(import.meta.dirname, "../.ci/run"), "utf8"),
    ...Object.fromEntries(COMMAND_NAMES.map((name) => [`bin/${name}`, `#!/bin/sh\necho ${name} "$@"\n`])),
    ...files,
  });
  onTestFinished(home.remove);
  for (const name of COMMAND_NAMES) chmodSync(home.path(`bin/${name}`), 0o755);
  const options = { env: { PATH: `${home.path("bin")}:/usr/bin:/bin`, ...env }, encoding: "utf8" } as const;
  return execFileSync("bash", [home.path("project/.ci/run")], options);
}

describe.skipIf(process.platform === "win32")(".ci/run", () => {
  test("runs the other suites and names the skipped ones when ../shared is missing", () => {
    const output = runCiScript({});
    expect(output).toMatch(/^npm test\nnpm run test:package\nnpm run test:conformance$/m);
    expect(output).toMatch(/^SKIPPED test:shared and test:shared-conformance: \.\.\/shared\/cases does not exist/m);
    expect(output).not.toContain("npm run test:shared");
  });

  test.each([
    ["../shared/cases exists", { "shared/cases/index.json": {} }, {}],
    ["PANORAMA_SHARED_CASES is set", {}, { PANORAMA_SHARED_CASES: "cases" }],
  ])("skips nothing when %s", (_, files, env) => {
    const output = runCiScript(files, env);
    expect(output).toMatch(SHARED_COMMANDS);
    expect(output).not.toContain("SKIPPED");
  });
});
