import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

const CONFIG = `\uFEFF// 厨房的笔记本\r\n{\r\n\tgateway: { mode: 'local', auth: { token: 'old-secret-0123456789' } },\n\ttools: { exec: { timeoutSeconds: 0x384 } },\r\n}`;

test("Undo after a save restores the original bytes", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  const timeoutInput = getFieldLocator(page, "tools.exec.timeoutSeconds").locator("input");
  await timeoutInput.fill("60");
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).not.toBe(CONFIG);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText("The save was undone.")).toBeVisible();
  expect(readFileSync(home.path("openclaw.json"))).toEqual(Buffer.from(CONFIG));
  await expect(timeoutInput).toHaveValue("900");
});

test("records an external change with a masked diff, and restores the exact previous bytes", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/history", { "openclaw.json": CONFIG });
  await expect(page.getByText("Nothing has changed yet")).toBeVisible();
  home.write("openclaw.json", { gateway: { mode: "local", auth: { token: "new-secret-0123456789" } } });

  const entry = page.locator("[data-author=outside]");
  await expect(entry.locator("[data-diff=removed]").first()).toContainText("厨房的笔记本");
  expect(await page.content()).not.toContain("secret-0123456789");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await entry.getByRole("button", { name: "Restore the version before" }).click();
  await reviewAndSave(page);
  expect(readFileSync(home.path("openclaw.json"))).toEqual(Buffer.from(CONFIG));
  await expect(page.locator("[data-author]")).toHaveCount(2);
});

test("deleting the history requires confirmation and removes every stored text", async ({ page, openDashboard }) => {
  const { home, goto } = await openDashboard("/identity/SOUL.md", {
    "openclaw.json": CONFIG,
    "workspace/SOUL.md": "Calm.\n",
  });
  home.write("workspace/SOUL.md", "Kind.\n");
  await goto("/settings/tools/exec");
  await getFieldLocator(page, "tools.exec.timeoutSeconds").locator("input").fill("60");
  await reviewAndSave(page);
  const findCopies = () =>
    readdirSync(home.home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.parentPath.startsWith(home.stateDir))
      .filter((entry) => /old-secret|0x384|Calm/.test(readFileSync(join(entry.parentPath, entry.name), "utf8")));
  const savedConfig = home.read("openclaw.json");

  await goto("/history");
  await page.getByRole("button", { name: "Delete history" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(findCopies()).toHaveLength(3);
  await page.getByRole("button", { name: "Delete history" }).click();
  await page.getByRole("button", { name: "Delete permanently" }).click();
  await expect(page.getByText("Nothing has changed yet")).toBeVisible();
  expect(findCopies()).toEqual([]);
  expect(home.read("openclaw.json")).toBe(savedConfig);

  home.write("workspace/SOUL.md", "Brief.\n");
  await expect(page.locator("[data-author=outside]")).toHaveCount(1);
});
