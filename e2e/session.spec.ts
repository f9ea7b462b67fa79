import type { Page } from "@playwright/test";
import { expect, getFieldLocator, reviewAndSave, test, typeInEditor } from "./support/fixtures";

const ROUTE = "/settings/tools/exec";
const FILES = { "openclaw.json": "{ tools: { exec: { timeoutSeconds: 900 } } }" };
const TYPED_SECRET = "typed-secret-0123456789";

const getTimeoutInput = (page: Page) => getFieldLocator(page, "tools.exec.timeoutSeconds").locator("input");

test("the launch link is reusable, and a new tab can save after a reload", async ({ page, context, openDashboard }) => {
  const { url, origin, home } = await openDashboard(ROUTE, FILES);
  await page.goto(url);
  await expect(page).toHaveURL(`${origin}/`);
  const newTab = await context.newPage();
  await newTab.goto(origin + ROUTE);
  await newTab.reload();
  await getTimeoutInput(newTab).fill("60");
  await reviewAndSave(newTab);
  expect(home.read("openclaw.json")).toContain("timeoutSeconds: 60");
});

test("an HTTP client with a cookie jar can read pages after requesting the launch link", async ({
  request,
  openDashboard,
}) => {
  const { url, origin } = await openDashboard(ROUTE, FILES);
  expect(await (await request.get(url)).text()).toContain("OpenClaw Panorama");
  expect(await (await request.get(origin + ROUTE)).text()).toContain("tools.exec.timeoutSeconds");
});

test("a tab without the write key displays instructions and recovers without a reload", async ({
  page,
  context,
  openDashboard,
}) => {
  const { url } = await openDashboard(ROUTE, FILES);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  const notice = page.getByText("open the link that openclaw-panorama printed");
  await expect(notice).toBeVisible();
  await expect(getTimeoutInput(page)).not.toBeEditable();

  await (await context.newPage()).goto(url);
  await expect(notice).toBeHidden();
  await getTimeoutInput(page).fill("60");
  await expect(page.getByText("1 unsaved change")).toBeVisible();
});

test("an unsent secret is stored encrypted, and is saved after a restart", async ({ page, context, openDashboard }) => {
  const firstDashboard = await openDashboard("/files?path=.env", { ...FILES, ".env": "TOKEN=" });
  await typeInEditor(page, "");
  await page.waitForLoadState("networkidle");
  await firstDashboard.stop("SIGKILL");
  await page.keyboard.insertText(TYPED_SECRET);
  await page.goto("about:blank");

  const { origins } = await context.storageState();
  const unsent = origins[0]!.localStorage.find(({ name }) => name.startsWith("panorama-unsent-"))!;
  const decoded = Buffer.from(JSON.parse(unsent.value)[0].split(".")[1], "base64").toString();
  expect(JSON.stringify(origins) + decoded).not.toContain(TYPED_SECRET);

  await openDashboard(ROUTE, {}, { home: firstDashboard.home, args: ["--port", new URL(firstDashboard.origin).port] });
  await reviewAndSave(page);
  expect(firstDashboard.home.read(".env")).toBe(`TOKEN=${TYPED_SECRET}`);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["panorama-write-key"]);
});

test("an edit typed immediately before its tab closes is staged in the draft", async ({
  page,
  context,
  openDashboard,
}) => {
  const { origin } = await openDashboard("/", FILES);
  const closingTab = await context.newPage();
  await closingTab.goto(origin + ROUTE);
  await getTimeoutInput(closingTab).fill("60");
  await closingTab.close({ runBeforeUnload: true });
  await expect.poll(() => closingTab.isClosed()).toBe(true);
  await page.goto(origin + ROUTE);
  await expect(getTimeoutInput(page)).toHaveValue("60");
});
