import { existsSync } from "node:fs";
import { expect, test } from "./support/fixtures";

test("shows the installation's files, updates when they change on disk, and opens a file from its card", async ({
  page,
  openDashboard,
}) => {
  const config = { agents: { defaults: { model: { primary: "openai/gpt-5.4", fallbacks: ["nowhere/m"] } } } };
  const { home } = await openDashboard("/", {
    "openclaw.json": config,
    "workspace/SOUL.md": "Calm and direct.\n",
    "credentials/key.json": "{}",
  });
  const getFileCard = (name: string) => page.locator(`[data-card="${name}"]`);
  await expect(page.locator("section[data-layer]")).toHaveCount(6);
  await expect(getFileCard("openclaw.json")).toContainText("openai/gpt-5.4");
  await expect(getFileCard("TOOLS.md")).toHaveAttribute("data-state", "retired");
  await expect(page.locator("[data-mistake]")).toHaveCount(10);
  await expect(page.locator("[data-mistake=undefined-provider]")).toContainText("Found here");
  await expect(page.locator("#directory")).toContainText("credentials/");
  await expect(page.locator("#directory")).not.toContainText("key.json");

  await expect(getFileCard("USER.md")).toHaveAttribute("data-state", "missing");
  home.write("workspace/USER.md", "x".repeat(1500));
  await expect(getFileCard("USER.md")).toContainText("1.5 kB");

  await getFileCard("SOUL.md").click();
  await expect(page.locator(".monaco-editor")).toContainText("Calm and direct.");
});

test("offers the demo when the state directory is missing, without creating the directory", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/");
  await page.getByRole("button", { name: "Explore the demo" }).click();
  await expect(page.getByRole("navigation", { name: "Agent" }).getByRole("link")).toHaveCount(3);
  await page.getByRole("button", { name: "Back to my installation" }).click();
  await expect(page.getByRole("link", { name: "Start a new setup" })).toBeVisible();
  expect(existsSync(home.stateDir)).toBe(false);
});

test.describe("with the zh-CN browser locale", () => {
  test.use({ locale: "zh-CN" });

  test("uses the browser locale until the user selects a language", async ({ page, openDashboard }) => {
    await openDashboard("/", {}, { args: ["--demo"] });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("OpenClaw 配置全景图");
    await page.getByRole("button", { name: "English" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your OpenClaw, in six layers");
  });
});
