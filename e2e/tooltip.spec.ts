import { AxeBuilder } from "@axe-core/playwright";
import { expect, getFieldLocator, test } from "./support/fixtures";

const FILES = { "openclaw.json": { gateway: { mode: "local" }, tools: { exec: { timeoutSeconds: 60 } } } };

test("shows a tooltip on keyboard focus, and hides it on Escape and on blur", async ({ page, openDashboard }) => {
  await openDashboard("/history", FILES);
  const tooltip = page.getByRole("tooltip");
  await page.getByRole("button", { name: "中文" }).focus();
  await page.keyboard.press("Tab");
  const themeButton = page.locator("button:focus");
  await expect(tooltip).toHaveText((await themeButton.getAttribute("aria-label"))!);
  await expect(themeButton).not.toHaveAttribute("title");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(tooltip).toBeHidden();

  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
  await expect(tooltip).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.keyboard.press("Tab");
  await expect(tooltip).toBeHidden();
});

test("shows a tooltip on each hover, and keeps the accessible description", async ({ page, openDashboard }) => {
  await openDashboard("/settings/tools/exec", FILES);
  const tooltip = page.getByRole("tooltip");
  const field = getFieldLocator(page, "tools.exec.timeoutSeconds");
  const resetButton = field.getByRole("button");
  const title = (await resetButton.getAttribute("title"))!;
  for (let hoverCount = 0; hoverCount < 2; hoverCount++) {
    await resetButton.hover();
    await expect(tooltip).toHaveText(title);
    await page.getByRole("heading", { level: 1 }).hover();
    await expect(tooltip).toBeHidden();
  }
  await expect(resetButton).toHaveAccessibleDescription(title);
  await resetButton.click();
  await expect(field.locator("input")).toHaveValue("");
});
