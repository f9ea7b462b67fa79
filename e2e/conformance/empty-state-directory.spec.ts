import { LATEST_VERSION } from "../../lib/openclaw/releases";
import { startMockModel } from "../../tests/support/mock-model";
import { createPathForVersion, runOpenClaw, runOpenClawJson } from "../../tests/support/real-openclaw";
import { expect, reviewAndSave, test } from "../support/fixtures";
import { addFallbackModel, getModelChainLinks, submitDialog } from "../support/forms";

test("OpenClaw completes a turn with a config built only through forms in an empty state directory", async ({
  page,
  openDashboard,
}) => {
  const [primaryModel, fallbackModel] = await Promise.all([startMockModel(), startMockModel()]);
  try {
    const { home, goto } = await openDashboard("/models", {}, { env: { PATH: createPathForVersion(LATEST_VERSION) } });
    await submitDialog(page, "Add a provider", {
      Name: "spare",
      "API address": fallbackModel.baseUrl,
      "API key": "key-of-the-spare",
      "Model IDs": "m",
    });
    await submitDialog(page, "Add a provider", {
      Service: "deepseek",
      "API address": primaryModel.baseUrl,
      "API key": "key-of-the-main",
    });
    await addFallbackModel(page, "deepseek/deepseek-v4-pro");
    await page.getByRole("button", { name: "Try deepseek/deepseek-v4-pro earlier" }).click();
    await expect(getModelChainLinks(page)).toHaveText(["deepseek-v4-pro", "m"]);
    await goto("/channels");
    await submitDialog(page, "Add a Telegram account", {
      "Bot token": "123456:token-of-the-bot",
      "Who may write to it": "424242",
    });
    await reviewAndSave(page);

    expect(home.read("openclaw.json")).not.toMatch(/key-of|token-of/);
    expect(await runOpenClawJson(LATEST_VERSION, home.home, ["config", "validate"])).toMatchObject({ valid: true });
    const getConfigValue = (path: string) => runOpenClawJson(LATEST_VERSION, home.home, ["config", "get", path]);
    expect(await getConfigValue("agents.defaults.model")).toEqual({
      primary: "deepseek/deepseek-v4-pro",
      fallbacks: ["spare/m"],
    });
    expect(await getConfigValue("channels.telegram")).toMatchObject({
      enabled: true,
      dmPolicy: "allowlist",
      allowFrom: ["424242"],
    });

    const turnResult = await runOpenClaw(LATEST_VERSION, home.home, [
      "agent",
      "--local",
      "--agent",
      "main",
      "-m",
      "hello",
      "--json",
    ]);
    expect(turnResult.stdout, turnResult.stderr).toContain("pong");
    expect(primaryModel.requests[0]).toMatchObject({
      authorization: "Bearer key-of-the-main",
      body: { model: "deepseek-v4-pro" },
    });
    expect(fallbackModel.requests).toEqual([]);
  } finally {
    primaryModel.stop();
    fallbackModel.stop();
  }
});
