import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

const FILES = {
  "openclaw.json": '{\n  gateway: { $include: "gateway.json5" },\n}\n',
  "gateway.json5": "{\n  // Not the usual one.\n  port: 19001,\n  mode: 'local',\n}\n",
};

test("completes a key and its value in an included file, using that file's quote style", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/files?setting=gateway.port", FILES);
  const focusedSuggestion = page.locator(".suggest-widget .monaco-list-row.focused");
  await expect(page.getByRole("link", { name: /gateway\.port/ })).toBeVisible();
  await page.keyboard.press("End");
  await page.keyboard.type("\nbin");
  await expect(focusedSuggestion).toContainText("bind");
  // Wait until the incomplete draft has reached the server and the page has re-rendered.
  await expect(page.getByRole("button", { name: "Review changes" })).toBeVisible();
  await page.keyboard.press("Enter");
  await page.keyboard.type("loo");
  await expect(focusedSuggestion).toContainText("loopback");
  await page.keyboard.press("Enter");
  await reviewAndSave(page);
  expect(home.read("gateway.json5")).toBe(FILES["gateway.json5"].replace("19001,\n", "19001,\n  bind: 'loopback',\n"));
});

test("shows help for a key on hover, and links from its line to its form field", async ({ page, openDashboard }) => {
  await openDashboard("/files?path=gateway.json5", FILES);
  const keyToken = page.locator(".view-line span span", { hasText: /^\s*port$/ });
  await keyToken.hover();
  await expect(page.locator(".monaco-hover").filter({ hasText: "Default: 18789" })).toBeVisible();
  await keyToken.click();
  await page.getByRole("link", { name: /gateway\.port/ }).click();
  await expect(getFieldLocator(page, "gateway.port").locator("input")).toHaveValue("19001");
});
