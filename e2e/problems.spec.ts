import { AxeBuilder } from "@axe-core/playwright";
import { expect, reviewAndSave, test } from "./support/fixtures";

const SECRET = "gateway-secret-0123456789abcdef";
const VALID_CONFIG = `// Kitchen laptop\n{\n  gateway: { mode: "local", auth: { token: "${SECRET}" }, port: 18789 },\n}\n`;
const UNPARSABLE_CONFIG = VALID_CONFIG.replace(", port", "， port");

test("highlights the character that causes a syntax error, and restores the exact bytes of a backup", async ({
  page,
  openDashboard,
}) => {
  const backupText = VALID_CONFIG.replace("18789", "18000").replaceAll("\n", "\r\n");
  const files = {
    "openclaw.json": UNPARSABLE_CONFIG,
    "openclaw.json.bak": backupText,
    "openclaw.json.rejected.1": "{ gatewy: {} }",
  };
  const { home } = await openDashboard("/problems", files);
  await expect(page.locator("mark")).toHaveText("，");
  await expect(page.getByText(`line 3, column ${UNPARSABLE_CONFIG.split("\n")[2]!.indexOf("，") + 1}`)).toBeVisible();
  await expect(page.locator("[data-mistake]").first()).toContainText("Not checked");
  await expect(page.locator("[data-copy=bak] [data-diff=added]").filter({ hasText: "port" })).toContainText("18000");
  expect(await page.content()).not.toContain(SECRET);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.getByRole("link", { name: /^Invalid/ }).click();
  await expect(page.locator("[data-copy=rejected] [data-diff=added]")).toContainText("gatewy");
  await page.getByRole("link", { name: /openclaw\.json\.bak/ }).click();
  await page.locator("[data-copy=bak]").getByRole("button", { name: "Restore this copy" }).click();
  await expect(page.getByText("nothing that stops the gateway")).toBeVisible();
  expect(home.read("openclaw.json")).toBe(UNPARSABLE_CONFIG);
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toBe(backupText);
});

test("applying fixes clears the mistake and moves a secret to .env without displaying it", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/problems", {
    "openclaw.json": VALID_CONFIG.replace(
      "\n}",
      '\n  agents: { defaults: { model: { fallbacks: ["spare/small"] } } },\n}',
    ),
  });
  const mistake = page.locator("[data-mistake=undefined-provider]");
  await expect(mistake).toContainText("Found here");
  await page.locator("[data-rule=unknown-provider]").getByRole("button", { name: "Remove it" }).click();
  await expect(mistake).toContainText("Not found");
  await page.getByRole("button", { name: "Move to .env" }).click();
  await expect(page.getByText("Nothing found.")).toBeVisible();
  expect(await page.content()).not.toContain(SECRET);
  await reviewAndSave(page);
  expect(home.read(".env")).toBe(`OPENCLAW_GATEWAY_TOKEN=${SECRET}\n`);
  expect(home.read("openclaw.json")).not.toMatch(/spare|gateway-secret/);
});

test("a dismissed finding stays dismissed after a restart and a line shift, and can be restored", async ({
  page,
  openDashboard,
}) => {
  const soulText = "# 灵魂\n\n明天记得提醒我交房租\n";
  const { home, stop } = await openDashboard("/problems", {
    "openclaw.json": { gateway: { mode: "local" } },
    "workspace/SOUL.md": soulText,
  });
  const mistake = page.locator("[data-mistake=task-in-soul]");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(mistake).toContainText("Dismissed");

  await page.goto("about:blank");
  await stop();
  home.write("workspace/SOUL.md", `\n\n${soulText}`);
  await openDashboard("/problems", {}, { home });
  await page.getByText("1 dismissed").click();
  await page.getByRole("button", { name: "Bring back" }).click();
  await expect(mistake).toContainText("Found here");
  await expect(mistake.getByRole("link")).toHaveText("workspace/SOUL.md:5");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
