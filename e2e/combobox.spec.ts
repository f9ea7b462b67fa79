import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

const MODELS = ["alpha", "beta"].map((id) => ({ id, name: id }));
const FILES = {
  "openclaw.json": {
    gateway: { mode: "local" },
    models: { providers: { box: { baseUrl: "http://127.0.0.1:1/v1", api: "openai-completions", models: MODELS } } },
    tools: { deny: ["browser"] },
  },
};
const SCRIPTS = "**/_next/static/**/*.js";
const TIME_ZONE_PAGE = "/settings/agents/defaults";

const getTimeZoneInput = (page: Page) => getFieldLocator(page, "agents.defaults.userTimezone").getByRole("combobox");
const getOptions = (page: Page) => page.getByRole("listbox", { name: "Suggestions" }).getByRole("option");

/** Delays every later script request until the returned function is called. */
async function holdScripts(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(SCRIPTS, (route) => released.then(() => route.continue()));
  return release;
}

test("selects a suggestion with the keyboard, and keeps the text on Escape", async ({ page, openDashboard }) => {
  const { home } = await openDashboard(TIME_ZONE_PAGE, FILES);
  const input = getTimeZoneInput(page);
  await input.pressSequentially("shangh");
  await expect(getOptions(page)).toHaveText(["Asia/Shanghai"]);
  await expect(input).toHaveAttribute("aria-expanded", "true");
  await expect(page.getByRole("button", { name: "Review changes" })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await input.press("Escape");
  await expect(getOptions(page)).toHaveCount(0);
  await input.press("Escape");
  await expect(input).toHaveValue("shangh");

  await input.press("a");
  await input.press("ArrowDown");
  await expect(input).toHaveAttribute("aria-activedescendant", (await getOptions(page).getAttribute("id"))!);
  await input.press("Enter");
  await expect(input).toHaveValue("Asia/Shanghai");
  await expect(input).toBeFocused();
  await expect(getOptions(page)).toHaveCount(0);

  await input.press("ArrowDown");
  await expect(getOptions(page).filter({ hasText: "Europe/Berlin" })).toHaveCount(1);
  await input.press("Tab");
  await expect(getOptions(page)).toHaveCount(0);
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toContain('"Asia/Shanghai"');
});

test("keeps the focus, the text and the IME composition while the library loads", async ({ page, openDashboard }) => {
  await openDashboard(TIME_ZONE_PAGE, FILES);
  const releaseScripts = await holdScripts(page);
  const input = getTimeZoneInput(page);
  const cdpSession = await page.context().newCDPSession(page);
  await input.pressSequentially("Asia/");
  await cdpSession.send("Input.imeSetComposition", { text: "shang", selectionStart: 5, selectionEnd: 5 });
  await expect(getOptions(page)).toHaveCount(0);

  releaseScripts();
  await expect(getOptions(page)).toHaveText(["Asia/Shanghai"]);
  for (const key of ["ArrowDown", "Enter"])
    await cdpSession.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });
  await expect(input).not.toHaveAttribute("aria-activedescendant");
  await cdpSession.send("Input.insertText", { text: "上海" });
  await expect(input).toHaveValue("Asia/上海");
  await expect(input).toBeFocused();
});

test("stays editable when the library fails to load", async ({ page, openDashboard }) => {
  const { home } = await openDashboard(TIME_ZONE_PAGE, FILES);
  await page.route(SCRIPTS, (route) => route.abort());
  const failedRequest = page.waitForEvent("requestfailed");
  await getTimeZoneInput(page).pressSequentially("Asia/Tokyo");
  await failedRequest;
  await page.unroute(SCRIPTS);
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toContain('"Asia/Tokyo"');
});

test("adds a selected, a typed and an unsubmitted list item once each", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/deny", FILES);
  const input = page.getByRole("main").locator("form").getByRole("combobox");
  await input.fill("web_fe");
  await getOptions(page).getByText("web_fetch").click();
  await expect(input).toHaveValue("web_fetch");
  await expect(input).toBeFocused();
  await input.press("Enter");
  await expect(getFieldLocator(page, "tools.deny[1]")).toBeVisible();

  await input.fill("web_");
  await getOptions(page).first().hover();
  await input.press("Enter");
  await expect(getFieldLocator(page, "tools.deny[2]")).toBeVisible();

  await input.fill("exec");
  await page.getByRole("link", { name: "History" }).click();
  await expect(page).toHaveURL(/\/history$/);
  await reviewAndSave(page);
  expect(JSON.parse(home.read("openclaw.json")).tools.deny).toEqual(["browser", "web_fetch", "web_", "exec"]);
});

test("works in a modal dialog, where Escape closes the list before the dialog", async ({ page, openDashboard }) => {
  await openDashboard("/agents", FILES);
  await page.getByRole("button", { name: /^Add.* agent/ }).click();
  const dialog = page.getByRole("dialog");
  const input = dialog.getByRole("combobox", { name: "Model" });
  await input.fill("box/");
  await expect(getOptions(page)).toHaveText(["box/alpha", "box/beta"]);
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await input.press("Escape");
  await expect(getOptions(page)).toHaveCount(0);
  await expect(dialog).toBeVisible();

  await input.click();
  await getOptions(page).getByText("box/beta").click();
  await expect(input).toHaveValue("box/beta");
  await input.press("Escape");
  await expect(dialog).toBeHidden();
});
