import { expect, test } from "./support/fixtures";

test.use({ locale: "zh-CN" });

test("the wizard preserves its input after a validation error, and writes starter files in the browser's language", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/setup");
  const clickButton = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await page.getByLabel("服务").selectOption("deepseek");
  await page.getByLabel("API 密钥").fill("key-from-the-wizard");
  await page.getByLabel("API 地址").fill("deepseek.example");
  await clickButton("下一步");
  await expect(page.getByRole("alert").filter({ hasText: "https://" })).toBeVisible();
  await expect(page.getByLabel("API 地址")).toBeFocused();

  await page.getByLabel("API 地址").fill("https://deepseek.example");
  await clickButton("下一步");
  await page.getByLabel("助手的名字").fill("小龙");
  await clickButton("下一步");
  await clickButton("上一步");
  await clickButton("上一步");
  await clickButton("下一步");
  await clickButton("下一步");
  await clickButton("完成并查看");
  await expect(page.getByRole("button", { name: "保存", exact: true })).toBeEnabled();
  await clickButton("保存");
  await expect(page.getByText("配置已就绪")).toBeVisible();
  expect(home.read(".env")).toContain("DEEPSEEK_API_KEY=key-from-the-wizard");
  expect(home.read("workspace/IDENTITY.md")).toMatch(/^# \p{Script=Han}+\n\n- \*\*Name:\*\* 小龙/u);
});
