import { expect, test as base, type Page } from "@playwright/test";
import { startDashboard } from "../../tests/support/command";
import { createTempHome, type TempHome, type TestFiles } from "../../tests/support/home";

export { expect };

export type TestDashboard = Awaited<ReturnType<typeof startDashboard>> & {
  home: TempHome;
  goto(path: string): Promise<void>;
};

interface OpenDashboardOptions {
  /** An existing home directory to use instead of creating one from `files`. */
  home?: TempHome;
  args?: string[];
  env?: Record<string, string>;
}

export const test = base.extend<{
  openDashboard(path: string, files?: TestFiles, options?: OpenDashboardOptions): Promise<TestDashboard>;
}>({
  /**
   * Starts the production build with a temporary home directory and opens `path`. Any page error or external request
   * fails the test.
   */
  openDashboard: async ({ page }, use) => {
    const dashboards: TestDashboard[] = [];
    const pageErrors: string[] = [];
    page.on("pageerror", (error) => pageErrors.push(error.message));
    page.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:|file:)/.test(request.url()))
        pageErrors.push(`Request to ${request.url()}`);
    });
    await use(async (path, files = {}, { home = createTempHome(files), args, env } = {}) => {
      const server = await startDashboard(home.home, args, env);
      const goto = async (route: string) => {
        await page.goto(server.origin + route);
        await expect(page.locator("[data-waking]")).toHaveCount(0);
      };
      dashboards.push({ ...server, home, goto });
      // The browser stores the write key only after opening the launch link, whose redirect replaces the URL fragment,
      // so a `path` with a fragment is loaded again.
      const [route, fragment] = path.split("#") as [string, string?];
      await goto(`${route}${route.includes("?") ? "&" : "?"}token=${server.token}`);
      if (fragment !== undefined) {
        await page.goto("about:blank");
        await goto(path);
      }
      return dashboards.at(-1)!;
    });
    await page.close();
    for (const { stop } of dashboards) await stop();
    for (const { home } of dashboards) home.remove();
    expect(pageErrors).toEqual([]);
  },
});

export const getFieldLocator = (page: Page, path: string) => page.locator(`[data-path='${path}']`);

export async function openReviewDialog(page: Page) {
  await page.getByRole("button", { name: /^(Review changes|查看改动)$/ }).click();
  return page.getByRole("dialog", { name: /^(Review changes|查看改动)$/ });
}

export async function reviewAndSave(page: Page) {
  const dialog = await openReviewDialog(page);
  const saveButton = dialog.getByRole("button", { name: /^(Save|Save and restart|保存|保存并重启)$/ });
  await expect(saveButton).toBeEnabled();
  await saveButton.click();
  await expect(dialog).toBeHidden();
}

/** Appends `text` to the first Monaco editor on the page. */
export async function typeInEditor(page: Page, text: string) {
  await page.locator(".monaco-editor .view-lines").first().click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}
