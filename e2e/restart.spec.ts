import { expect, getFieldLocator, reviewAndSave, test, typeInEditor } from "./support/fixtures";

const CONFIG = `{
  gateway: { auth: { token: "a-gateway-token-0123456789" } },
  tools: { exec: { timeoutSeconds: 900, backgroundMs: 1000 } },
}
`;

test("preserves the draft and edits typed during server downtime across a restart", async ({ page, openDashboard }) => {
  const firstDashboard = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  const getInput = (name: string) => getFieldLocator(page, `tools.exec.${name}`).locator("input");
  await getInput("timeoutSeconds").fill("60");
  await expect(page.getByText("1 unsaved change")).toBeVisible();

  await firstDashboard.stop("SIGKILL");
  await getInput("backgroundMs").fill("2000");
  firstDashboard.home.write("openclaw.json", `// meanwhile\n${CONFIG}`);
  await openDashboard(
    "/settings/tools/exec",
    {},
    { home: firstDashboard.home, args: ["--port", new URL(firstDashboard.origin).port] },
  );

  await expect(getInput("timeoutSeconds")).toHaveValue("60");
  await expect(getInput("backgroundMs")).toHaveValue("2000");
  await reviewAndSave(page);
  expect(firstDashboard.home.read("openclaw.json")).toBe(
    `// meanwhile\n${CONFIG.replace("900", "60").replace("1000", "2000")}`,
  );
});

test("saves the unmasked secret from an editor that stayed open across a server restart", async ({
  page,
  openDashboard,
}) => {
  const firstDashboard = await openDashboard("/files", { "openclaw.json": CONFIG });
  await expect(page.locator(".monaco-editor")).toContainText("‹•");
  // Typing also lets Monaco fetch its lazy-loaded chunks before the server is stopped.
  await typeInEditor(page, "// typed");
  await expect(page.getByText("1 unsaved change")).toBeVisible();
  await page.waitForLoadState("networkidle");
  await firstDashboard.stop("SIGKILL");
  await page.keyboard.insertText(" while down");
  await openDashboard(
    "/settings/tools/exec",
    {},
    { home: firstDashboard.home, args: ["--port", new URL(firstDashboard.origin).port] },
  );
  await reviewAndSave(page);
  expect(firstDashboard.home.read("openclaw.json")).toBe(`${CONFIG}// typed while down`);
});

test("saves a new secret typed after its mask is deleted character by character", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/files?path=.env", { "openclaw.json": "{}", ".env": "TOKEN=the-old-value" });
  await typeInEditor(page, "");
  await page.keyboard.press("Backspace");
  await expect(page.getByText("partly edited")).toBeVisible();
  for (let remaining = 11; remaining > 0; remaining--) await page.keyboard.press("Backspace");
  await page.keyboard.insertText("the-new-value");
  await reviewAndSave(page);
  expect(home.read(".env")).toBe("TOKEN=the-new-value");
});
