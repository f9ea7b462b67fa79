import { readFileSync } from "node:fs";
import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

const MODEL_CONFIG = `{
  agents: { defaults: { model: {
    primary: "openai/gpt-5.4",
    fallbacks: ["openai/gpt-5.4-mini"], // cheaper
  } } },
}
`;

test("only the last clicked search provider is enabled", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/web", { "openclaw.json": "{}\n" });
  const providers = page
    .getByRole("group")
    .filter({ has: page.getByRole("button", { name: "exa", exact: true }) })
    .last();
  const getButton = (name: string) => providers.getByRole("button", { name, exact: true });
  await getButton("brave").click();
  await expect(getButton("brave")).toHaveAttribute("aria-pressed", "true");
  await getButton("brave").click();
  await expect(getButton("brave")).toHaveAttribute("aria-pressed", "false");
  await expect(page.getByRole("button", { name: "Review changes" })).toBeHidden();

  for (const name of ["brave", "exa", "perplexity", "tavily"]) await getButton(name).click();
  await reviewAndSave(page);
  expect(JSON.parse(home.read("openclaw.json"))).toEqual({
    tools: { web: { search: { provider: "tavily" } } },
    plugins: { entries: { tavily: { enabled: true } } },
  });
});

test("switching a model to the Text shape and back preserves its fallbacks and comments", async ({
  page,
  openDashboard,
}) => {
  const { home, goto } = await openDashboard("/settings/agents/defaults/model", { "openclaw.json": MODEL_CONFIG });
  const selectShape = (label: string) => page.getByLabel(/^Form of/).selectOption({ label });
  const primary = getFieldLocator(page, "agents.defaults.model.primary");
  await selectShape("Text");
  await expect(primary).toBeHidden();
  await getFieldLocator(page, "agents.defaults.model").locator("input").fill("openai/gpt-5.5");
  await expect(page.getByText("1 unsaved change")).toBeVisible();
  await goto("/settings/agents/defaults/model");
  await expect(getFieldLocator(page, "agents.defaults.model").locator("input")).toHaveValue("openai/gpt-5.5");
  await selectShape("Detailed");

  // A fallback model that exists only in the draft must also be preserved across shape switches.
  await page.getByLabel(/^New item of/).fill("openai/gpt-5.4-nano");
  await page.keyboard.press("Enter");
  await expect(getFieldLocator(page, "agents.defaults.model.fallbacks[1]")).toBeVisible();
  await selectShape("Text");
  await expect(primary).toBeHidden();
  await selectShape("Detailed");
  await expect(primary).toBeVisible();
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toBe(
    MODEL_CONFIG.replace('5.4"', '5.5"').replace('mini"', 'mini", "openai/gpt-5.4-nano"'),
  );
});

test("selecting a provider preset preserves the typed API key, and every added model is added to the allowlist", async ({
  page,
  openDashboard,
}) => {
  const config = readFileSync("tests/fixtures/faults/model-policy/openclaw.json", "utf8");
  const { home } = await openDashboard("/models", { "openclaw.json": config });
  await page.getByRole("button", { name: "Add a provider" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("API key").fill("key-typed-first");
  for (const id of ["moonshot", "ollama", "deepseek"]) await dialog.getByLabel("Service").selectOption(id);
  await dialog.getByLabel("Model IDs").fill("first");
  for (const id of ["moonshot", "deepseek"]) await dialog.getByLabel("Service").selectOption(id);
  await dialog.getByRole("button", { name: "Add provider" }).click();
  await page.getByLabel("Another model ID of deepseek").fill("second");
  await page.getByLabel(/^Another fallback/).fill("openai/gpt-5.4");
  await reviewAndSave(page);
  expect(home.read(".env")).toBe("DEEPSEEK_API_KEY=key-typed-first\n");
  expect(JSON.parse(home.read("openclaw.json")).agents.defaults.modelPolicy.allow).toEqual([
    "anthropic/claude-sonnet-5",
    "deepseek/first",
    "deepseek/second",
    "openai/gpt-5.4",
  ]);
});

test("the wizard preserves its input when the language or channel changes, and lists the missing requirements after saving", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/setup");
  const clickButton = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await page.getByLabel("Service").selectOption("deepseek");
  await clickButton("Next");
  await page.getByLabel("Your assistant's name").fill("Pinch");
  await page.getByRole("button", { name: "Next" }).dblclick();
  const channel = page.locator("select[name=channel]");
  await channel.selectOption("feishu");
  await page.locator("input[name=appId]").fill("cli_typed");
  await page.locator("input[name=appSecret]").fill("secret-typed");
  await channel.selectOption("telegram");
  await channel.selectOption("feishu");
  await clickButton("中文");
  await clickButton("完成并查看");
  await page.getByRole("dialog").getByRole("button", { name: /^保存/ }).click();

  await expect(page.getByText("配置还没有完成")).toBeVisible();
  await expect(page.getByText("没有找到 deepseek 的 API 密钥")).toBeVisible();
  await expect(page.getByText("openclaw plugins install @openclaw/feishu")).toBeVisible();
  expect(home.read("workspace/IDENTITY.md")).toContain("Pinch");
  expect(JSON.parse(home.read("openclaw.json")).channels).toEqual({
    feishu: expect.objectContaining({ appId: "cli_typed" }),
  });
});
