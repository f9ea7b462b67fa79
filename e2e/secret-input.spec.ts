import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

const KEY = "sk-madeUp0123456789abcdefghij";
const PATH = "gateway.auth.token";
const createConfig = (token: unknown) => `{ gateway: { auth: { token: ${JSON.stringify(token)} } } }\n`;

for (const token of ["${MY_TOKEN}", { source: "env", provider: "default", id: "MY_TOKEN" }]) {
  for (const method of ["fill", "pressSequentially"] as const) {
    test(`a key entered by ${method} over ${JSON.stringify(token)} is stored in that variable`, async ({
      page,
      openDashboard,
    }) => {
      const config = createConfig(token);
      const { home } = await openDashboard("/settings/gateway/auth", {
        "openclaw.json": config,
        ".env": "MY_TOKEN=old\n",
      });
      const input = getFieldLocator(page, PATH).locator("input").last();
      await input.selectText();
      await input[method](KEY);
      await expect(input).toHaveAttribute("type", "password");
      expect(await page.locator("body").innerText()).not.toMatch(/0123456789/);
      await page.getByRole("button", { name: "Store it in MY_TOKEN" }).click();
      await expect(input).toHaveValue("MY_TOKEN");
      await reviewAndSave(page);
      expect([home.read("openclaw.json"), home.read(".env")]).toEqual([config, `MY_TOKEN=${KEY}\n`]);
    });
  }
}

test("a secret pasted as the name of a new variable is stored in .env", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/gateway/auth", { "openclaw.json": "{}\n" });
  await getFieldLocator(page, PATH)
    .getByLabel(/^Form of/)
    .selectOption("variable");
  await getFieldLocator(page, PATH).locator("input").fill(KEY);
  await page.getByRole("button", { name: "Store it in .env" }).click();
  await expect(getFieldLocator(page, PATH).locator("input")).toHaveValue("OPENCLAW_GATEWAY_TOKEN");
  await reviewAndSave(page);
  expect(home.read(".env")).toBe(`OPENCLAW_GATEWAY_TOKEN=${KEY}\n`);
});

for (const [token, kind] of [
  [KEY, "literal"],
  [KEY, "variable"],
  [KEY, "reference"],
  ["${MY_TOKEN}", "literal"],
] as const) {
  test(`a keystroke and Backspace in the ${kind} input keep the hidden ${token.slice(0, 4)}`, async ({
    page,
    openDashboard,
  }) => {
    await openDashboard("/settings/gateway/auth", { "openclaw.json": createConfig(token) });
    await getFieldLocator(page, PATH)
      .getByLabel(/^Form of/)
      .selectOption(kind);
    const input = getFieldLocator(page, PATH).locator("input").last();
    await input.press("X");
    await expect(page.getByText("1 unsaved change")).toBeVisible();
    await input.press("Backspace");
    await expect(input).toHaveValue("");
    await expect(page.getByRole("button", { name: "Review changes" })).toBeHidden();
  });
}
