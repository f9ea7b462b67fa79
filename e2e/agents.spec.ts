import AxeBuilder from "@axe-core/playwright";
import JSON5 from "json5";
import { addAgent, addGroupBinding } from "./support/agents";
import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

const TWO_AGENT_CONFIG = `{
  agents: {
    list: [
      { id: "main", default: true, subagents: { allowAgents: ["scout"] } }, // the boss
      { id: "scout", model: "openai/gpt-5.4" },
    ],
  },
  channels: { telegram: { botToken: "1:test" } },
  bindings: [
    { agentId: "main", match: { channel: "telegram", accountId: "*" } },
    { agentId: "scout", match: { channel: "telegram", accountId: "*" } },
  ],
  tools: { profile: "coding" },
}
`;

test("adding a second agent creates starter files, and the simulator routes its bound group to it", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/agents", {
    "openclaw.json": '// mine\n{ channels: { telegram: { botToken: "1:test", groups: { "-100123": {} } } } }\n',
    "workspace-scout/SOUL.md": "Already written.\n",
  });
  await expect((await addAgent(page, "main")).getByRole("alert")).toContainText("already an agent");
  await page.keyboard.press("Escape");
  await expect(await addAgent(page, "scout")).toBeHidden();
  await expect(page.getByRole("figure")).toContainText("~/.openclaw/workspace-scout");

  await addGroupBinding(page, "-100123", "scout");
  await expect(page.getByRole("status").filter({ hasText: "main answers, by binding 1" })).toBeVisible();
  await page.getByLabel("Kind of chat").selectOption("group");
  await page.getByLabel("Group ID").fill("-100123");
  await page.getByRole("button", { name: "Who answers?" }).click();
  await expect(page.getByRole("status").filter({ hasText: "scout answers, by binding 2" })).toBeVisible();
  await page.getByLabel("Group ID").fill("-100999");
  await page.getByRole("button", { name: "Who answers?" }).click();
  await expect(page.getByRole("status").filter({ hasText: "not listed in channels.telegram.groups" })).toBeVisible();

  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toMatch(/^\/\/ mine\n/);
  expect(Object.keys(JSON5.parse(home.read("openclaw.json")).agents.entries)).toEqual(["main", "scout"]);
  expect(home.read("workspace-scout/AGENTS.md")).toContain("# ");
  expect(home.read("workspace-scout/SOUL.md")).toBe("Already written.\n");
});

test("flags a shadowed binding until its accountId is narrowed", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/agents/routing", { "openclaw.json": TWO_AGENT_CONFIG });
  await expect(page.locator("#binding-2")).toContainText("Binding 1 is just as specific");
  await page.getByRole("button", { name: "Edit binding 2" }).click();
  await page.getByRole("dialog").getByLabel("Account").fill("default");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.locator("#binding-2")).not.toContainText("Does not work");
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toBe(TWO_AGENT_CONFIG.replace(/("scout", match.*)"\*"/, '$1"default"'));
});

test("the agent table distinguishes overridden from inherited values, and a denied tool is listed with its deny rule before saving", async ({
  page,
  openDashboard,
}) => {
  await openDashboard("/agents", { "openclaw.json": TWO_AGENT_CONFIG });
  const row = page.getByRole("row", { name: /^scout/ });
  await expect(row).toContainText("openai/gpt-5.4 (its own)");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await row.getByRole("link", { name: "coding (inherited)" }).click();

  await getFieldLocator(page, "agents.list[1].tools.deny").getByPlaceholder("New item").fill("update_plan");
  await page.keyboard.press("Enter");
  const blockedTools = page.getByRole("region", { name: "Blocked" }).getByRole("listitem");
  await expect(blockedTools.filter({ hasText: "progress_card" })).toContainText("agents.list[1].tools.deny[0]");
  await page.getByRole("link", { name: "As a sub-agent" }).click();
  await expect(blockedTools.filter({ hasText: "session_status" })).toContainText("Sub-agent limits");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("removing an agent deletes its bindings and config references but keeps its workspace", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/agents/scout", {
    "openclaw.json": TWO_AGENT_CONFIG,
    "workspace-scout/SOUL.md": "Curious.\n",
  });
  await page.getByRole("button", { name: "Remove agent" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove", exact: true }).click();
  await expect(page.getByText("will be removed when you save")).toBeVisible();
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).not.toContain("scout");
  expect(home.read("openclaw.json")).toContain("// the boss");
  expect(home.read("workspace-scout/SOUL.md")).toBe("Curious.\n");
});
