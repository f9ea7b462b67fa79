import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

const FILES = { "openclaw.json": { gateway: { mode: "local" } } };

test("navigates without a reload or a prefetch, and keeps a pending edit", async ({ page, openDashboard }) => {
  const requestedPages: string[] = [];
  page.on("request", (request) => {
    if (request.method() === "GET" && request.headers().rsc) requestedPages.push(new URL(request.url()).pathname);
  });
  const { home } = await openDashboard("/settings/tools/exec", FILES);
  await page.evaluate(() => (document.documentElement.dataset.firstDocument = "true"));
  await page.getByRole("link", { name: "Upgrade" }).hover();
  await getFieldLocator(page, "tools.exec.timeoutSeconds").locator("input").fill("321");
  await page.getByRole("link", { name: "History" }).click();

  await expect(page).toHaveURL(/\/history$/);
  await expect(page.locator("html")).toHaveAttribute("data-first-document", "true");
  expect(requestedPages.filter((path) => path !== "/settings/tools/exec")).toContain("/history");
  expect(requestedPages.filter((path) => path !== "/settings/tools/exec" && path !== "/history")).toEqual([]);
  await reviewAndSave(page);
  expect(JSON.parse(home.read("openclaw.json")).tools.exec.timeoutSeconds).toBe(321);
});

test("leaves a click with a modifier key to the browser", async ({ page, context, openDashboard }) => {
  await openDashboard("/settings/tools/exec", FILES);
  const newTab = context.waitForEvent("page");
  await page.getByRole("link", { name: "History" }).click({ modifiers: ["ControlOrMeta"] });
  await expect(await newTab).toHaveURL(/\/history$/);
  await expect(page).toHaveURL(/\/settings\/tools\/exec$/);
});
