import AxeBuilder from "@axe-core/playwright";
import JSON5 from "json5";
import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";
import { addFallbackModel, fillDialog, getModelChainLinks, submitDialog } from "./support/forms";

const MODELS_CONFIG = `{
  models: { providers: { box: { baseUrl: "https://box.example.com/v1", api: "openai-completions", models: [{ id: "a", name: "a" }] } } },
  agents: {
    defaults: {
      model: "box/a", // the usual one
      models: { "box/a": {} },
    },
  },
}
`;

test("adds a provider from a preset with its API key in .env, and reorders the fallback chain", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/models", { "openclaw.json": MODELS_CONFIG });
  const rejectedDialog = await fillDialog(page, "Add a provider", {
    Name: "Box",
    "API address": "https://example.com",
    "Model IDs": "m",
  });
  await expect(rejectedDialog.getByRole("alert")).toContainText("already a provider named box");
  await rejectedDialog.getByRole("button", { name: "Cancel" }).click();

  await submitDialog(page, "Add a provider", {
    Service: "moonshot",
    "API key": "key-of-the-moon",
    "Model IDs": "kimi-k3，kimi-x",
  });
  await addFallbackModel(page, "moonshot/kimi-k3");
  await addFallbackModel(page, "nowhere/m");
  await expect(getFieldLocator(page, "agents.defaults.model.fallbacks[1]")).toContainText("Provider not defined");
  await page.getByRole("button", { name: "Remove nowhere/m" }).click();
  await expect(getModelChainLinks(page)).toHaveCount(2);
  await page.getByRole("button", { name: "Try box/a later" }).click();
  await expect(getModelChainLinks(page)).toHaveText(["kimi-k3", "a"]);
  await page.getByRole("textbox", { name: "moonshot/kimi-k3" }).fill("kimi");
  await reviewAndSave(page);

  expect(home.read(".env")).toBe("MOONSHOT_API_KEY=key-of-the-moon\n");
  expect(home.read("openclaw.json")).toContain("// the usual one");
  expect(JSON5.parse(home.read("openclaw.json"))).toMatchObject({
    models: {
      providers: { moonshot: { apiKey: "${MOONSHOT_API_KEY}", models: [{ id: "kimi-k3" }, { id: "kimi-x" }] } },
    },
    agents: {
      defaults: {
        model: { primary: "moonshot/kimi-k3", fallbacks: ["box/a"] },
        models: { "moonshot/kimi-k3": { alias: "kimi" } },
      },
    },
  });
  await page.reload();
  expect(await page.content()).not.toContain("key-of-the-moon");
});

test("adds a second Telegram account and shows the access policy of each account", async ({ page, openDashboard }) => {
  const firstAccount = { botToken: "111111:token-of-the-first", dmPolicy: "open", allowFrom: ["*"] };
  const { home } = await openDashboard("/channels", { "openclaw.json": { channels: { telegram: firstAccount } } });
  const getAccountCard = (id: string) => page.getByRole("region", { name: `Account “${id}”` });
  await expect(getAccountCard("default")).toContainText("Anyone who finds the bot");

  await submitDialog(page, "Add a Telegram account", {
    "Account name": "work",
    "Bot token": "222222:token-of-the-second",
    "Who may write to it": "7, 8",
  });
  await expect(getAccountCard("work")).toContainText("2 listed people");
  await getFieldLocator(page, "channels.telegram.accounts.work.groupPolicy")
    .getByRole("combobox")
    .selectOption("disabled");
  await expect(getAccountCard("work").locator("dl")).toContainText("GroupsNobody");
  await reviewAndSave(page);

  expect(JSON.parse(home.read("openclaw.json")).channels.telegram).toEqual({
    accounts: {
      default: firstAccount,
      work: {
        botToken: "${TELEGRAM_WORK_BOT_TOKEN}",
        dmPolicy: "allowlist",
        allowFrom: ["7", "8"],
        groupPolicy: "disabled",
      },
    },
  });
});

test("the gateway page shows reachability, generates a token and enables a single hook", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/gateway", { "openclaw.json": { gateway: { mode: "local" } } });
  const networkItem = page.getByRole("listitem").filter({ hasText: "Your network" });
  await expect(networkItem).toContainText("Cannot connect");
  await getFieldLocator(page, "gateway.bind").getByRole("combobox").selectOption("lan");
  await expect(networkItem).toContainText("Can connect");
  await page.getByRole("button", { name: "Generate a token" }).click();
  await expect(page.getByRole("button", { name: "Generate a token" })).toBeHidden();
  await page.getByRole("button", { name: "coding" }).click();
  await page.getByRole("button", { name: "Turn on session-memory" }).click();
  await expect(page.getByRole("button", { name: /^Turn off/ })).toHaveCount(1);
  await reviewAndSave(page);

  expect(home.read(".env")).toMatch(/^OPENCLAW_GATEWAY_TOKEN=[\da-f]{48}\n$/);
  expect(JSON.parse(home.read("openclaw.json"))).toEqual({
    gateway: { mode: "local", bind: "lan", auth: { mode: "token", token: "${OPENCLAW_GATEWAY_TOKEN}" } },
    tools: { profile: "coding" },
    hooks: { internal: { entries: { "session-memory": { enabled: true } } } },
  });
});

test("the variable table shows usage and precedence, and changes only the edited lines of .env", async ({
  page,
  openDashboard,
}) => {
  const skill = { env: { A: "${SHADOWED_KEY}", B: "${ABSENT_KEY}", C: "${SERVICE_KEY}" } };
  const files = {
    "openclaw.json": { skills: { entries: { mine: skill } } },
    ".env": "# keys\r\nSHADOWED_KEY='secret-in-the-file' # old\r\nSPARE=1\r\n",
    "../.config/openclaw/gateway.env": "SERVICE_KEY=secret-of-the-service\n",
  };
  const { home } = await openDashboard("/env", files, { env: { SHADOWED_KEY: "secret-in-the-process" } });
  const getVariableRow = (name: string) => page.locator(`[data-variable=${name}]`);
  await expect(getVariableRow("SHADOWED_KEY")).toContainText(
    /Process environment.*State folder's .env overridden.*skills.entries.mine.env.A/,
  );
  await expect(getVariableRow("SERVICE_KEY")).toContainText(/Used.*gateway.env/);
  await expect(getVariableRow("ABSENT_KEY")).toContainText("Missing");
  await expect(getVariableRow("SPARE")).toContainText("Unused");
  expect(await page.content()).not.toMatch(/secret-(in|of)-the/);

  await submitDialog(page, "Set ABSENT_KEY in .env", { Value: "a b#c" });
  await expect(getVariableRow("ABSENT_KEY")).toContainText("Used");
  await page.getByRole("button", { name: "Remove SPARE" }).click();
  await expect(getVariableRow("SPARE")).toBeHidden();
  await page.getByRole("navigation", { name: "Views of .env" }).getByRole("link", { name: "Source" }).click();
  await expect(page.locator(".monaco-editor .view-lines")).toContainText("ABSENT_KEY");
  await reviewAndSave(page);
  expect(home.read(".env")).toBe("# keys\r\nSHADOWED_KEY='secret-in-the-file' # old\r\nABSENT_KEY='a b#c'\r\n");
});

const CONFIG_ROUTES = [
  "/models",
  "/channels",
  "/gateway",
  "/env",
  ...["web", "media", "loopDetection"].map((tool) => `/settings/tools/${tool}`),
];

test("the config pages have no axe violations", async ({ page, openDashboard }) => {
  test.slow();
  const { goto } = await openDashboard("/models", {}, { args: ["--demo"] });
  for (const path of CONFIG_ROUTES) {
    await goto(path);
    const { violations } = await new AxeBuilder({ page }).include("main").analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${path} ${id}: ${html}`))).toEqual([]);
  }
});

test("the config pages render when the config has mismatched types or a syntax error", async ({
  page,
  openDashboard,
}) => {
  const config = {
    models: { providers: { a: null, b: { models: [null, 5, { id: {} }] }, constructor: [] } },
    agents: {
      defaults: { model: { primary: 5, fallbacks: ["", null, "/"] }, models: { x: null, y: { alias: [] } } },
      entries: { one: { tools: 5 } },
    },
    channels: { telegram: { accounts: { a: null, b: { allowFrom: {}, groups: 5 } } } },
    gateway: { auth: "token", bind: [] },
    hooks: { internal: { entries: ["x"] } },
    tools: {
      profile: {},
      web: { search: { provider: 5 } },
      media: { models: [null, { type: 5 }], audio: { preferredModel: {} } },
    },
    env: { vars: { A: null } },
  };
  const { home, goto } = await openDashboard("/models", { "openclaw.json": config });
  for (const text of [JSON.stringify(config), "{ oops"]) {
    home.write("openclaw.json", text);
    for (const path of CONFIG_ROUTES) {
      await goto(path);
      await expect(page.getByRole("navigation").getByRole("link", { name: "Variables" })).toBeVisible();
    }
  }
  await expect(page.getByText("The config cannot be read").first()).toBeVisible();
});
