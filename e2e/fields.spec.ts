import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

const CONFIG = `{
  tools: {
    deny: [
      "browser", // too slow
      "canvas",
    ],
    exec: { timeoutSeconds: 900, notifyOnExit: false, madeUp: 1 },
  },
  agents: {
    defaults: {
      model: "openai/gpt-5.4",
      models: { "openai/gpt-5.4": { alias: "big" } },
    },
  },
}
`;

test("shows default values, resets a setting and removes an unknown key", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  await expect(getFieldLocator(page, "tools.exec.applyPatch.enabled").getByRole("switch")).toBeChecked();
  await expect(getFieldLocator(page, "tools.exec.backgroundMs")).toContainText("Default: 10000");
  await getFieldLocator(page, "tools.exec.backgroundMs").locator("input").fill("500000");
  await expect(getFieldLocator(page, "tools.exec.backgroundMs").getByRole("alert")).toContainText(/120,?000/);
  await getFieldLocator(page, "tools.exec.backgroundMs").locator("input").fill("");

  await getFieldLocator(page, "tools.exec.notifyOnExit").getByRole("button", { name: "Reset" }).click();
  await expect(getFieldLocator(page, "tools.exec.notifyOnExit").getByRole("switch")).toBeChecked();
  await page.getByLabel("Changed only").check();
  await expect(getFieldLocator(page, "tools.exec.cleanupMs")).toBeHidden();
  await page.getByRole("button", { name: "Remove madeUp" }).click();
  await expect(getFieldLocator(page, "tools.exec.madeUp")).toBeHidden();
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toBe(CONFIG.replace(", notifyOnExit: false, madeUp: 1", ""));
});

test("reorders array items together with their comments, and appends an item", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/deny", { "openclaw.json": CONFIG });
  await page.getByRole("button", { name: "Move canvas up" }).click();
  await expect(getFieldLocator(page, "tools.deny[0]").locator("input")).toHaveValue("canvas");
  await page.getByLabel(/^New item of/).fill("tts");
  await page.keyboard.press("Enter");
  await expect(getFieldLocator(page, "tools.deny[2]").locator("input")).toHaveValue("tts");
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toContain('[\n      "canvas",\n      "browser", // too slow\n      "tts",\n    ]');
});

test("renames a key that contains a dot, and preserves the value when a union changes shape", async ({
  page,
  openDashboard,
}) => {
  const { home, goto } = await openDashboard("/settings/agents/defaults/models", { "openclaw.json": CONFIG });
  await page.getByRole("button", { name: "Rename openai/gpt-5.4" }).click();
  await page.getByLabel("Name", { exact: true }).fill("openai/gpt-5.5");
  await page.keyboard.press("Enter");
  await expect(getFieldLocator(page, 'agents.defaults.models["openai/gpt-5.5"].alias').locator("input")).toHaveValue(
    "big",
  );

  await goto("/settings/agents/defaults/model");
  await page.getByLabel(/^Form of/).selectOption({ label: "Detailed" });
  await expect(getFieldLocator(page, "agents.defaults.model.primary").locator("input")).toHaveValue("openai/gpt-5.4");
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toContain('models: { "openai/gpt-5.5": { alias: "big" } }');
  expect(home.read("openclaw.json")).toMatch(/model: \{\s+primary: "openai\/gpt-5.4",?\s+\}/);
});

test("moves a typed secret to .env in a single save, and converts it to a SecretRef", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/settings/gateway/auth", { "openclaw.json": "{}\n" });
  const tokenField = getFieldLocator(page, "gateway.auth.token");
  await tokenField.locator("input").pressSequentially("a-long-secret-typed-slowly", { delay: 25 });
  await tokenField.getByRole("button", { name: /\.env/ }).click();
  await expect(tokenField.locator("input")).toHaveValue(/^[A-Z_]+$/);
  await reviewAndSave(page);
  const variableName = /^(\w+)=["']?a-long-secret-typed-slowly["']?$/m.exec(home.read(".env"))![1];
  expect(JSON.parse(home.read("openclaw.json")).gateway.auth.token).toBe(`\${${variableName}}`);

  await tokenField.getByLabel(/^Form of/).selectOption("reference");
  await tokenField.getByLabel("ID", { exact: true }).fill(variableName!);
  await reviewAndSave(page);
  expect(JSON.parse(home.read("openclaw.json")).gateway.auth.token).toEqual({
    source: "env",
    provider: "default",
    id: variableName,
  });
});

test("IME composition is not interrupted by a draft update or an external file change", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/settings/messages", { "openclaw.json": "{}\n" });
  const input = getFieldLocator(page, "messages.responsePrefix").locator("input");
  await input.click();
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send("Input.imeSetComposition", { text: "xiao", selectionStart: 4, selectionEnd: 4 });
  home.write("openclaw.json", { messages: { ackReaction: "ok" } });
  await expect(getFieldLocator(page, "messages.ackReaction").locator("input")).toHaveValue("ok");
  await cdpSession.send("Input.imeSetComposition", { text: "xiao zhu", selectionStart: 8, selectionEnd: 8 });
  await cdpSession.send("Input.insertText", { text: "小助手" });
  await expect(input).toHaveValue("小助手");
  await reviewAndSave(page);
  expect(JSON.parse(home.read("openclaw.json")).messages).toEqual({ ackReaction: "ok", responsePrefix: "小助手" });
});

test("renders the form for the OpenClaw version selected in the header", async ({ page, openDashboard }) => {
  await openDashboard("/settings/tools/exec", { "openclaw.json": { meta: { lastTouchedVersion: "2026.3.28" } } });
  await expect(getFieldLocator(page, "tools.exec.timeoutSec")).toBeVisible();
  await page.getByLabel("OpenClaw version").selectOption("2026.9.6");
  await expect(getFieldLocator(page, "tools.exec.timeoutSeconds")).toBeVisible();
  await expect(getFieldLocator(page, "tools.exec.timeoutSec")).toBeHidden();
});
