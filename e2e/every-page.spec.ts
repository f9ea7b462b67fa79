import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { listDemoPaths } from "../tests/support/routes";
import { expectNoErrorPage } from "./support/error-page";
import { expect, getFieldLocator, openReviewDialog, test } from "./support/fixtures";

const DEMO_OPTIONS = { args: ["--demo"] };

async function expectAccessibleLayout(page: Page) {
  await expect.soft(page).toHaveTitle(/OpenClaw/);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const seriousViolations = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html.slice(0, 200))}`);
  expect(seriousViolations).toEqual([]);
}

for (const browserOptions of [
  { colorScheme: "light", locale: "en-US", viewport: { width: 1440, height: 900 } },
  { colorScheme: "dark", locale: "zh-CN", viewport: { width: 390, height: 844 } },
] as const) {
  const variant = `${browserOptions.colorScheme}, ${browserOptions.locale}, ${browserOptions.viewport.width} px`;

  test.describe(`title, horizontal overflow and axe violations (${variant})`, () => {
    test.use(browserOptions);

    for (const route of listDemoPaths()) {
      test(`${route} in the demo`, async ({ page, openDashboard }) => {
        await openDashboard(route, {}, DEMO_OPTIONS);
        if (route.startsWith("/files")) await expect(page.locator(".monaco-editor")).toBeVisible();
        await expectNoErrorPage(page, route);
        await expectAccessibleLayout(page);
      });
    }

    for (const route of ["/", "/setup"]) {
      test(`${route} in an empty state directory`, async ({ page, openDashboard }) => {
        await openDashboard(route);
        await expectNoErrorPage(page, route);
        await expectAccessibleLayout(page);
      });
    }

    test("the not-found page", async ({ page, openDashboard }) => {
      await openDashboard("/nowhere", {}, DEMO_OPTIONS);
      await expect(page.locator("h1")).toHaveText(/no such page|没有这个页面/);
      await expectAccessibleLayout(page);
    });

    test("the review dialog with a validation error", async ({ page, openDashboard }) => {
      await openDashboard("/settings/tools/exec", {}, DEMO_OPTIONS);
      await getFieldLocator(page, "tools.exec.timeoutSeconds").locator("input").fill("-1");
      await expect((await openReviewDialog(page)).getByRole("alert")).toBeVisible();
      await expectAccessibleLayout(page);
    });
  });
}
