import type { Locator } from "@playwright/test";
import { expect, reviewAndSave, test } from "./support/fixtures";

async function expectFocusedError(control: Locator, message: RegExp): Promise<void> {
  await expect(control).toHaveAttribute("aria-invalid", "true");
  await expect(control).toHaveAccessibleDescription(message);
  await expect(control).toBeFocused();
}

test("a dialog shows client and server errors at their fields, and focuses the first", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/env", { "openclaw.json": "{}\n", ".env": "TAKEN=1\n" });
  await page.getByRole("button", { name: "Add a variable" }).click();
  const dialog = page.getByRole("dialog");
  const [name, value] = [dialog.getByLabel("Name"), dialog.getByLabel("Value")];
  await value.press("Enter");
  await expect(dialog.getByRole("alert")).toHaveCount(2);
  await expectFocusedError(name, /cannot be empty/);

  await name.fill("TAKEN");
  await value.fill("typed");
  await expect(dialog.getByRole("alert")).toHaveCount(0);
  await value.press("Control+s");
  await expectFocusedError(name, /already sets TAKEN/);
  await expect(value).toHaveValue("typed");

  await name.fill("my.name");
  await name.press("Enter");
  await expect(dialog).toBeHidden();
  await reviewAndSave(page);
  expect(home.read(".env")).toBe("TAKEN=1\nmy.name=typed\n");
});

test("a dialog keeps its input when the server is unreachable, and can be submitted again", async ({
  page,
  openDashboard,
}) => {
  await openDashboard("/agents", { "openclaw.json": "{}\n" });
  await page.getByRole("button", { name: "Add an agent" }).click();
  const dialog = page.getByRole("dialog");
  const id = dialog.getByLabel("ID", { exact: true });
  await id.fill("scout");
  await page.route("**/agents", (route) => route.abort());
  await id.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("not answering");
  await page.unroute("**/agents");
  await id.press("Enter");
  await expect(dialog).toBeHidden();
  await expect(page.getByRole("link", { name: "scout" }).first()).toBeVisible();
});

test("a key that was typed for another service is not stored for a local server", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/models", { "openclaw.json": "{}\n", ".env": "" });
  await page.getByRole("button", { name: "Add a provider" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("API key").fill("key-of-another-service");
  await dialog.getByLabel("Service").selectOption("ollama");
  await dialog.getByLabel("Model IDs").fill("qwen3");
  await dialog.getByRole("button", { name: "Add provider" }).click();
  await expect(dialog).toBeHidden();
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toContain("ollama/qwen3");
  expect(home.read(".env") + home.read("openclaw.json")).not.toContain("key-of-another-service");
});

test("the wizard validates each step, translates its errors, and keeps each channel's token apart", async ({
  page,
  openDashboard,
}) => {
  await openDashboard("/setup");
  const clickButton = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const getControl = (name: string) => page.locator(`form [name=${name}]`);
  await clickButton("Next");
  await expectFocusedError(getControl("id"), /Name the provider/);
  await expect(page.locator("form").getByRole("alert")).toHaveCount(3);
  await getControl("presetId").selectOption("deepseek");
  await expect(page.locator("form").getByRole("alert")).toHaveCount(0);
  await clickButton("Next");
  await expect(getControl("name")).toHaveAttribute("aria-invalid", "false");
  await clickButton("Next");
  await expectFocusedError(getControl("name"), /cannot be empty/);
  await clickButton("中文");
  await expect(getControl("name")).toHaveAccessibleDescription("此项不能为空。");

  await getControl("name").fill("Pinch");
  await clickButton("下一步");
  await getControl("channel").selectOption("telegram");
  await getControl("botToken").fill("telegram-token");
  await getControl("channel").selectOption("slack");
  await clickButton("完成并查看");
  await expectFocusedError(getControl("botToken"), /此项不能为空/);
  await getControl("channel").selectOption("telegram");
  await expect(getControl("botToken")).toHaveValue("telegram-token");
});

test("the form kit loads when a dialog opens, and not with a page", async ({ page, openDashboard }) => {
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.text().catch(() => ""));
  });
  const isKitLoaded = async () => (await Promise.all(scripts)).some((text) => text.includes("This cannot be empty."));
  const { goto } = await openDashboard("/", { "openclaw.json": "{}\n" });
  for (const path of ["/settings/tools/exec", "/env"]) {
    expect(await isKitLoaded()).toBe(false);
    await goto(path);
  }
  expect(await isKitLoaded()).toBe(false);
  await page.getByRole("button", { name: "Add a variable" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await isKitLoaded()).toBe(true);
});
