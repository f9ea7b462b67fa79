import { existsSync } from "node:fs";
import { startMockModel } from "../../tests/support/mock-model";
import { createPathForVersion, runOpenClaw, runOpenClawJson, VERSIONS } from "../../tests/support/real-openclaw";
import { expect, test } from "../support/fixtures";

for (const version of VERSIONS) {
  test(`the wizard writes its config in a single save, and OpenClaw ${version} completes a turn with it`, async ({
    page,
    openDashboard,
  }) => {
    const model = await startMockModel();
    try {
      const { home } = await openDashboard("/", {}, { env: { PATH: createPathForVersion(version) } });
      await page.getByRole("link", { name: "Start a new setup" }).click();
      await page.getByLabel("Name", { exact: true }).fill("mine");
      await page.getByLabel("API address").fill(model.baseUrl);
      await page.getByLabel("API key").fill("key-from-the-wizard");
      await page.getByLabel("Model IDs").fill("m");
      await page.getByRole("button", { name: "Next" }).click();
      await page.getByLabel("Your assistant's name").fill("小龙");
      await page.getByRole("button", { name: "Next" }).click();
      await page.getByLabel("Where you will talk to it").selectOption("telegram");
      await page.getByLabel("Bot token").fill("123456:token-of-the-bot");
      await page.getByRole("button", { name: "Finish and review" }).click();

      const dialog = page.getByRole("dialog");
      await expect(dialog).toContainText("OpenClaw accepts this config");
      expect(existsSync(home.stateDir)).toBe(false);
      await dialog.getByRole("button", { name: "Save" }).click();
      await expect(page.getByText("Your setup is in place")).toBeVisible();

      expect(home.read("openclaw.json")).not.toMatch(/key-from|token-of/);
      expect(await runOpenClawJson(version, home.home, ["config", "validate"])).toMatchObject({ valid: true });
      const turnResult = await runOpenClaw(version, home.home, [
        "agent",
        "--local",
        "--agent",
        "main",
        "-m",
        "hi",
        "--json",
      ]);
      expect(turnResult.stdout + turnResult.stderr).toContain("pong");
      expect(model.requests[0]?.authorization).toBe("Bearer key-from-the-wizard");
      expect(JSON.stringify(model.requests[0]?.body.messages)).toContain("**Name:** 小龙");
    } finally {
      model.stop();
    }
  });
}
