import AxeBuilder from "@axe-core/playwright";
import { expect, getFieldLocator, test } from "./support/fixtures";

const FILES = { "openclaw.json": { gateway: { port: 18789 } }, "workspace/SOUL.md": "Be kind.\n" };

test("Ctrl+K search opens a setting and a file using only the keyboard", async ({ page, openDashboard }) => {
  await openDashboard("/history", FILES);
  const searchInput = page.getByRole("dialog").getByRole("combobox");
  const selectedOption = page.getByRole("dialog").getByRole("option", { selected: true });

  await page.keyboard.press("ControlOrMeta+k");
  await expect(searchInput).toBeFocused();
  await page.keyboard.type("exec timeout");
  await expect(selectedOption).toContainText("tools.exec.timeoutSeconds");
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await page.keyboard.press("ArrowDown");
  await expect(selectedOption).toContainText("agents.entries.*.tools.exec.timeoutSeconds");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(getFieldLocator(page, "tools.exec.timeoutSeconds")).toBeInViewport();

  // Enter is pressed before the search response arrives.
  await page.keyboard.press("ControlOrMeta+k");
  await expect(searchInput).toBeFocused();
  await page.keyboard.type("soul\n");
  await expect(page.locator(".monaco-editor")).toContainText("Be kind.");

  await page.locator(".monaco-editor .view-lines").click();
  await page.keyboard.press("ControlOrMeta+k");
  await expect(searchInput).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(searchInput).toBeHidden();
});

test("ignores Enter during IME composition, and searches for the committed text", async ({ page, openDashboard }) => {
  await openDashboard("/history", FILES);
  await page.getByRole("button", { name: "Search" }).click();
  const selectedOption = page.getByRole("dialog").getByRole("option", { selected: true });
  await expect(selectedOption).toContainText("Panorama");

  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send("Input.imeSetComposition", { text: "wangguan", selectionStart: 8, selectionEnd: 8 });
  await cdpSession.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await cdpSession.send("Input.insertText", { text: "网关端口" });
  await expect(selectedOption).toContainText("gateway.port");
  await expect(page).toHaveURL(/\/history$/);
});

test("highlights the first result again after the query changes, and opens a clicked result", async ({
  page,
  openDashboard,
}) => {
  await openDashboard("/history", FILES);
  await page.getByRole("button", { name: "Search" }).click();
  const options = page.getByRole("dialog").getByRole("option");
  const searchInput = page.getByRole("dialog").getByRole("combobox");
  await searchInput.pressSequentially("exec");
  await expect(page.getByRole("dialog").locator("[aria-busy=true]")).toHaveCount(0);
  await searchInput.press("ArrowDown");
  await expect(options.nth(1)).toHaveAttribute("aria-selected", "true");
  await searchInput.pressSequentially(" timeout");
  await expect(options.first()).toContainText("tools.exec.timeoutSeconds");
  await expect(options.first()).toHaveAttribute("aria-selected", "true");
  await options.first().click();
  await expect(getFieldLocator(page, "tools.exec.timeoutSeconds").locator("input")).toBeFocused();
});
