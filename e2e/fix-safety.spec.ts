import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import JSON5 from "json5";
import { readFixCase } from "../tests/support/fix-cases";
import { expect, reviewAndSave, test } from "./support/fixtures";

test("missing-brace: the fix inserts the brace at the correct line and preserves the channels section", async ({
  page,
  openDashboard,
}) => {
  const files = readFixCase("missing-brace");
  const { home } = await openDashboard("/problems", files);
  await page.getByRole("button", { name: "Write , here" }).click();
  await expect(page.getByText(/line 15, column/)).toBeVisible();
  await page.getByRole("button", { name: "Write }, here" }).click();
  await page.getByRole("button", { name: "Rename it to workspace" }).click();
  await expect(page.getByRole("button", { name: "Rename it to workspace" })).toHaveCount(0);
  await page.getByRole("button", { name: "Apply all clear fixes" }).click();
  await expect(page.getByRole("button", { name: "Apply all clear fixes" })).toHaveCount(0);
  await reviewAndSave(page);
  expect(JSON5.parse(home.read("openclaw.json"))).toMatchObject({
    gateway: { port: 18789 },
    channels: { telegram: { dmPolicy: "allowlist", allowFrom: ["42424242"] } },
    tools: { profile: "coding" },
  });
  const commentMarker = /\bC\d+\b/g;
  expect(home.read("openclaw.json").match(commentMarker)).toEqual(files["openclaw.json"]!.match(commentMarker));
});

test("a fix that removes a subtree is not the primary action", async ({ page, openDashboard }) => {
  await openDashboard("/problems", { "openclaw.json": { gateway: { mode: "local" }, unknownSection: { a: 1, b: 2 } } });
  await expect(page.locator("[data-rule=schema]").locator("a, button")).toHaveText([
    "Open at this line",
    "Remove it (deletes 2 values)",
  ]);
});

for (const route of ["/problems", "/upgrade"]) {
  test(`${route} offers a migration only after the release is confirmed`, async ({ page, openDashboard }) => {
    await openDashboard(route, { "openclaw.json": { gateway: { mode: "local" }, tools: { exec: { timeoutSec: 5 } } } });
    await expect(page.getByText("Release used: OpenClaw 2026.9.6 (assumed")).toBeVisible();
    await expect(page.getByRole("button", { name: /Rename it|migration|clear fixes/ })).toHaveCount(0);
    await page.getByRole("button", { name: "I run 2026.9.6" }).click();
    await expect(page.getByRole("button", { name: "Rename it to timeoutSeconds" })).toBeVisible();
  });
}

test("an OpenClaw version installed after the version switch overrides the selected bundled release", async ({
  page,
  openDashboard,
}) => {
  const config = { meta: { lastTouchedVersion: "2026.3.28" }, tools: { exec: { timeoutSec: 5 } } };
  const { home } = await openDashboard("/upgrade", { "openclaw.json": config });
  await page.getByRole("button", { name: "Switch to 2026.9.6" }).click();
  await expect(page.getByText("Release used: OpenClaw 2026.9.6 (chosen")).toBeVisible();

  home.write("../package/package.json", { name: "openclaw", version: "2026.9.7" });
  home.write("../package/openclaw.mjs", "#!/bin/sh\n");
  chmodSync(home.path("../package/openclaw.mjs"), 0o700);
  mkdirSync(join(home.home, "bin"));
  symlinkSync(home.path("../package/openclaw.mjs"), join(home.home, "bin/openclaw"));
  await expect(page.getByText("Release used: OpenClaw 2026.9.7 (installed)")).toBeVisible({ timeout: 20_000 });
  await expect(page.getByRole("region", { name: "Stops the gateway" })).toContainText("timeoutSeconds");
});
