import { existsSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import JSON5 from "json5";
import { expect, reviewAndSave, test } from "./support/fixtures";

const CONFIG = `{
  meta: { lastTouchedVersion: "2026.3.28" },
  gateway: { mode: "local" },
  env: { MY_API_KEY: "do-not-show-0123456789" },
  tools: {
    exec: {
      timeoutSec: 900, // builds are slow here
    },
  },
  logging: {
    redactSensitive: "off", // while debugging
  },
}
`;

test("migrates a 2026.3.28 installation in two saves, before and after switching to 2026.9.6", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/upgrade", { "openclaw.json": CONFIG, "workspace/TOOLS.md": "SSH: nas\n" });
  const blockingSection = page.getByRole("region", { name: "Stops the gateway" });
  await expect(page.getByText("What breaks if I move to 2026.9.6?")).toBeVisible();
  await expect(blockingSection.getByRole("listitem")).toHaveCount(3);
  await expect(blockingSection).toContainText("renamed to tools.exec.timeoutSeconds");
  expect(await page.content()).not.toContain("do-not-show");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.getByRole("button", { name: "Add 2 migrations to the draft" }).click();
  await reviewAndSave(page);
  expect(JSON5.parse(home.read("openclaw.json"))).toMatchObject({
    env: { vars: { MY_API_KEY: "do-not-show-0123456789" } },
    tools: { exec: { timeoutSec: 900 } },
  });
  expect(home.read("workspace/AGENTS.md")).toContain("SSH: nas");
  expect(existsSync(home.path("workspace/TOOLS.md"))).toBe(false);

  await page.getByRole("button", { name: "Switch to 2026.9.6" }).click();
  await page.getByRole("button", { name: "Add 2 migrations to the draft" }).click();
  await expect(page.getByText("Nothing that we can see")).toBeVisible();
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toContain("timeoutSeconds: 900, // builds are slow here");
  expect(home.read("openclaw.json")).toContain("logging: {\n    // while debugging\n  },");

  await page.getByRole("navigation", { name: "Target version" }).getByRole("link", { name: "2026.3.28" }).click();
  await expect(blockingSection).toContainText("comes from a newer OpenClaw");
});
