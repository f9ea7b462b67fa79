import { statSync } from "node:fs";
import { expect, getFieldLocator, openReviewDialog, reviewAndSave, test, typeInEditor } from "./support/fixtures";

const CONFIG = `// Kitchen laptop
{
  gateway: { mode: 'local' },
  tools: {
    exec: {
      timeoutSeconds: 900, // builds are slow here
    },
  },
}
`;
const TIMEOUT_PATH = "tools.exec.timeoutSeconds";

test("blocks saving an invalid value, and changes only the edited digits for a valid value", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  const timeoutField = getFieldLocator(page, TIMEOUT_PATH);
  await expect(timeoutField).toContainText("builds are slow here");

  await timeoutField.locator("input").fill("-5");
  await expect(timeoutField.getByRole("alert")).toBeVisible();
  const dialog = await openReviewDialog(page);
  await expect(dialog.getByRole("alert")).toContainText(TIMEOUT_PATH);
  await expect(dialog.getByRole("button", { name: "Save" })).toBeDisabled();
  await page.keyboard.press("Escape");

  await timeoutField.locator("input").fill("3600");
  await expect(timeoutField.getByRole("alert")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+s");
  await expect(dialog).toContainText("Applies live");
  await expect(dialog.locator("[data-diff=added]")).toContainText("3600, // builds");
  expect(home.read("openclaw.json")).toBe(CONFIG);
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog).toBeHidden();
  expect(home.read("openclaw.json")).toBe(CONFIG.replace("900", "3600"));
  await expect(page.getByRole("button", { name: "Review changes" })).toBeHidden();
});

test("preserves the draft across navigation and an immediate reload, until it is discarded", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  const input = getFieldLocator(page, TIMEOUT_PATH).locator("input");
  await input.fill("61");
  await page.getByRole("link", { name: "Panorama", exact: true }).click();
  await expect(page).toHaveURL(/\/$/);
  await page.goBack();
  await expect(input).toHaveValue("61");

  await input.fill("62");
  await page.reload();
  await expect(input).toHaveValue("62");
  await expect(page.getByText("1 unsaved change")).toBeVisible();

  await page.getByRole("button", { name: "Discard" }).click();
  await expect(input).toHaveValue("900");
  expect(home.read("openclaw.json")).toBe(CONFIG);
});

test("displays and preserves an external change to a different key", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  await getFieldLocator(page, TIMEOUT_PATH).locator("input").fill("60");
  const externallyEditedConfig = CONFIG.replace("exec: {", "exec: {\n      backgroundMs: 4321,");
  home.write("openclaw.json", externallyEditedConfig);
  await expect(getFieldLocator(page, "tools.exec.backgroundMs").locator("input")).toHaveValue("4321");
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toBe(externallyEditedConfig.replace("900", "60"));
});

test("shows both values when an external change conflicts on the same key", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  await getFieldLocator(page, TIMEOUT_PATH).locator("input").fill("60");
  const dialog = await openReviewDialog(page);
  await expect(dialog.getByRole("button", { name: "Save" })).toBeEnabled();
  home.write("openclaw.json", CONFIG.replace("900", "777"));
  await dialog.getByRole("button", { name: "Save" }).click();

  await expect(dialog.locator("pre")).toHaveText(["60", "777"]);
  expect(home.read("openclaw.json")).toContain("777");
  await dialog.getByRole("button", { name: "Keep yours" }).click();
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog).toBeHidden();
  expect(home.read("openclaw.json")).toBe(CONFIG.replace("900", "60"));
});

test("allows a save despite a pre-existing error, and reports that gateway.port requires a restart", async ({
  page,
  openDashboard,
}) => {
  const invalidConfig = '{ logging: { level: "loud" }, gateway: { port: 18789 } }';
  const { home } = await openDashboard("/settings/gateway", { "openclaw.json": invalidConfig });
  await getFieldLocator(page, "gateway.port").locator("input").fill("１９００１");
  await expect(await openReviewDialog(page)).toContainText("Needs a gateway restart");
  await page.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => home.read("openclaw.json")).toBe(invalidConfig.replace("18789", "19001"));
});

test("the source view preserves a byte-order mark, mixed line endings and masked secrets", async ({
  page,
  openDashboard,
}) => {
  const text = '\uFEFF{\r\n  gateway: { auth: { token: "very-private-token-123" } },\n}\r\n';
  const { home } = await openDashboard("/files?path=openclaw.json", { "openclaw.json": text });
  await typeInEditor(page, "// 注释");
  expect(await page.content()).not.toContain("very-private");
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toBe(`${text}// 注释`);

  await page.getByText("Hidden secrets: 1").click();
  await page.getByRole("button", { name: "Reveal" }).click();
  await expect(page.getByText("very-private-token-123")).toBeVisible();
});

test("creates a new file with mode 0600", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/files?path=workspace/SOUL.md", { "openclaw.json": "{}" });
  await typeInEditor(page, "Be kind.");
  await reviewAndSave(page);
  expect(home.read("workspace/SOUL.md")).toBe("Be kind.");
  expect(statSync(home.path("workspace/SOUL.md")).mode & 0o777).toBe(0o600);
});

test("hides the settings forms when the config has a syntax error", async ({ page, openDashboard }) => {
  await openDashboard("/settings/tools/exec", { "openclaw.json": '{ gateway: { mode: "local"， port: 1 } }' });
  await expect(page.getByText("its forms are closed")).toBeVisible();
  await expect(page.locator("[data-path]")).toHaveCount(0);
});
