import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { startDashboard } from "../support/command";
import { createTempHome } from "../support/home";

const ROOT = join(import.meta.dirname, "../..");
const runNpm = (cwd: string, ...args: string[]) =>
  execFileSync("npm", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

test.each([
  [
    "npm pack",
    (directory: string) => join(directory, runNpm(ROOT, "pack", "--silent", "--pack-destination", directory).trim()),
  ],
  ["a git URL", () => `git+${pathToFileURL(ROOT)}`],
])("the package has license notices and serves the demo when installed from %s", async (_, getPackageSpec) => {
  const { home, write, remove } = createTempHome({}, "panorama 安装 ");
  onTestFinished(remove);
  write("../package.json", { private: true });
  runNpm(home, "install", "--no-audit", "--no-fund", getPackageSpec(home));
  const noticesFile = join(home, "node_modules/openclaw-panorama/dist/THIRD-PARTY-NOTICES.txt");
  expect(readFileSync(noticesFile, "utf8")).toMatch(/^Package: next@[^]*Permission is hereby granted/m);

  const dashboard = await startDashboard(
    home,
    ["--demo"],
    {},
    { bin: join(home, "node_modules/.bin/openclaw-panorama") },
  );
  onTestFinished(() => dashboard.stop());
  const cookie = (await fetch(dashboard.url, { redirect: "manual" })).headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  const fetchPath = (path: string) => fetch(dashboard.origin + path, { headers: { cookie } });
  const html = await (await fetchPath("/")).text();
  expect(html.match(/<section id="layer-\d"/g)).toHaveLength(6);
  expect((await fetchPath(/src="(\/_next\/[^"]+\.js)"/.exec(html)![1]!)).status).toBe(200);
});
