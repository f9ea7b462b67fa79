import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { runCommand } from "../tests/support/command";
import { createTempHome } from "../tests/support/home";
import { findPrivacyLeaks, PRIVATE_HOME_FILES } from "../tests/support/private-home";
import { snapshotDirectory } from "../tests/support/snapshot";
import { expect, test } from "./support/fixtures";

test("the Export button and the export command produce a page with no private data and no network requests", async ({
  page,
  openDashboard,
}) => {
  const home = createTempHome(PRIVATE_HOME_FILES, "zquser-");
  await openDashboard("/", {}, { home, args: ["--read-only"] });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  const downloadedHtml = readFileSync(await download.path(), "utf8");
  expect(await runCommand(home.home, ["export", "out.html", "--lang", "zh"])).toMatchObject({ code: 0, stderr: "" });
  const file = join(home.home, "out.html");
  expect(downloadedHtml).toContain("Your OpenClaw, in six layers");
  expect(findPrivacyLeaks(downloadedHtml + readFileSync(file, "utf8"))).toEqual([]);

  await page.goto("about:blank");
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("OpenClaw 配置全景图");
  await expect(page.locator("#walkthrough > ol > li")).toHaveCount(15);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(247, 246, 242)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(16, 17, 22)");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#mistakes")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  expect(requests).toEqual([pathToFileURL(file).href]);
  await page.emulateMedia({ media: "screen" });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("the export command never overwrites installation files, and includes team steps only with --walkthrough", async () => {
  const home = createTempHome({
    "openclaw.json": {},
    "workspace/page.html": "mine",
    "walkthrough.md": "## Ours\nAsk us.",
  });
  const runExport = (...args: string[]) => runCommand(home.home, ["export", ...args]);
  const outputFile = join(home.home, "out.html");
  symlinkSync(home.path("openclaw.json"), join(home.home, "link.html"));
  writeFileSync(join(home.home, "bad.md"), "## Note: nowhere\ntext");
  const initialSnapshot = snapshotDirectory(home.path(""));

  for (const name of [".openclaw/openclaw.json", ".openclaw/workspace/page.html", "link.html", "gone/out.html"])
    expect((await runExport(name)).code, name).toBe(2);
  expect(await runExport("out.html", "--agent", "nobody")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("main"),
  });
  expect((await runExport("out.html", "--walkthrough", "bad.md")).stderr).toContain("bad.md:1: There is no step");
  expect(existsSync(outputFile)).toBe(false);

  await runExport("out.html");
  expect(readFileSync(outputFile, "utf8")).not.toContain("Ask us.");
  await runExport("out.html", "--walkthrough", home.path("walkthrough.md"));
  expect(readFileSync(outputFile, "utf8")).toContain("Ask us.");
  expect(snapshotDirectory(home.path(""))).toEqual(initialSnapshot);
  home.remove();
});
