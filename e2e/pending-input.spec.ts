import type { Page } from "@playwright/test";
import { expect, getFieldLocator, openReviewDialog, reviewAndSave, test } from "./support/fixtures";

const FILES = { "openclaw.json": { tools: { deny: ["browser", "canvas", "tts"] } } };

const LEAVE_ACTIONS: Record<string, (page: Page) => Promise<unknown>> = {
  "a review": async () => undefined,
  "Ctrl-S": async (page) => {
    await page.keyboard.press("ControlOrMeta+s");
    await expect(page.getByRole("dialog")).toContainText("exec");
    await page.keyboard.press("Escape");
  },
  "a link": async (page) => {
    await page.locator("header a[href='/']").first().click();
    await expect(page).toHaveURL(/\/$/);
  },
  "a reload": async (page) => {
    await page.reload();
    await expect(getFieldLocator(page, "tools.deny[3]")).toBeVisible();
  },
};

for (const [name, leaveInput] of Object.entries(LEAVE_ACTIONS)) {
  test(`list text typed without Enter survives ${name}`, async ({ page, openDashboard }) => {
    const { home } = await openDashboard("/settings/tools/deny", FILES);
    await page.getByLabel(/^New item of/).fill("exec");
    await leaveInput(page);
    await reviewAndSave(page);
    expect(JSON.parse(home.read("openclaw.json")).tools.deny).toEqual(["browser", "canvas", "tts", "exec"]);
  });
}

test("an unsubmitted note line is staged on Back navigation", async ({ page, openDashboard }) => {
  await openDashboard("/", FILES);
  await page.locator("a[href='/memory']").first().click();
  await page
    .locator("main form")
    .filter({ hasText: /Add|Append/ })
    .getByRole("textbox")
    .first()
    .fill("Buy oolong");
  await page.goBack();
  await expect(page).toHaveURL(/\/$/);
  await expect(await openReviewDialog(page)).toContainText("Buy oolong");
});

test("saves every list item that is entered before the server responds", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/deny", { "openclaw.json": "{}\n" });
  await page.getByLabel(/^New item of/).pressSequentially("tts\nexec\ncron\n");
  await expect(getFieldLocator(page, "tools.deny[2]")).toBeVisible();
  await reviewAndSave(page);
  expect(JSON.parse(home.read("openclaw.json")).tools.deny).toEqual(["tts", "exec", "cron"]);
});

test("Discard clears unsubmitted text", async ({ page, openDashboard }) => {
  await openDashboard("/settings/tools/deny", FILES);
  await page.getByLabel(/^New item of/).fill("exec");
  await page.getByRole("button", { name: "Discard" }).click();
  await expect(page.getByRole("button", { name: "Review changes" })).toBeHidden();
  await expect(page.getByLabel(/^New item of/)).toHaveValue("");
  await expect(getFieldLocator(page, "tools.deny[3]")).toBeHidden();
});

test("Ctrl-S in a dialog submits that dialog", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/env", FILES);
  await page.getByRole("button", { name: /^Add/ }).click();
  await page.locator("input[name=name]").fill("MY_VALUE");
  await page.locator("input[name=value]").fill("typed");
  await page.keyboard.press("ControlOrMeta+s");
  await expect(page.getByRole("dialog")).toBeHidden();
  await reviewAndSave(page);
  expect(home.read(".env")).toContain("MY_VALUE=typed");
});

test("the second click of a double click does not remove the next list item", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/deny", FILES);
  await page.getByRole("button", { name: "Remove browser" }).click();
  await expect(getFieldLocator(page, "tools.deny[2]")).toBeHidden();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await reviewAndSave(page);
  expect(JSON.parse(home.read("openclaw.json")).tools.deny).toEqual(["canvas", "tts"]);
});
