import { runCommand } from "../../tests/support/command";
import { runTurn } from "../../tests/support/gateway-turn";
import { createTempHome } from "../../tests/support/home";
import { startMockModel } from "../../tests/support/mock-model";
import {
  createGatewayConfig,
  createOpenClawTestEnv,
  findFreePort,
  startGateway,
  VERSIONS,
} from "../../tests/support/real-openclaw";
import { expect, reviewAndSave, test } from "../support/fixtures";

const KEY = "sk-mock-4f9c2a7e81b35d60c4f9";
const SECOND_KEY = "sk-mock-9d1e6b0c52a7f3e84d1b";

for (const version of VERSIONS) {
  test(`${version} answers after its key and token move to .env under a running gateway`, async ({
    page,
    openDashboard,
  }) => {
    const [port, model] = await Promise.all([findFreePort(), startMockModel()]);
    const models = { providers: { mock: { ...model.models.providers.mock, apiKey: KEY } } };
    const agents = { defaults: { model: { primary: "mock/m" } } };
    const home = createTempHome({ "openclaw.json": { ...createGatewayConfig(port), models, agents } });
    const env = createOpenClawTestEnv(version, home.home);
    const gateway = await startGateway(version, home.home, port);
    try {
      await openDashboard("/problems", {}, { home, env });
      await expect(page.getByText("gateway running")).toBeVisible();
      const moveButtons = page.getByRole("button", { name: "Move to .env" });
      for (const remainingCount of [1, 0]) {
        await moveButtons.first().click();
        await expect(moveButtons).toHaveCount(remainingCount);
      }
      await reviewAndSave(page);
      await expect(page.locator("[data-draft-bar]").getByText("Saved.", { exact: true })).toBeVisible();
      expect(home.read(".env")).toContain(`MOCK_API_KEY=${KEY}`);
      expect(home.read("openclaw.json")).not.toMatch(/sk-mock|test-token/);
      expect(await runTurn(gateway, model)).toBe(`Bearer ${KEY}`);

      // The gateway has never loaded `SECOND_KEY`, so the next assertion passes only if the gateway applies the new
      // config.
      home.write(".env", `${home.read(".env")}SECOND_KEY=${SECOND_KEY}\n`);
      const result = await runCommand(home.home, ["set", "models.providers.mock.apiKey", '"${SECOND_KEY}"'], env);
      expect(result).toMatchObject({ code: 0, stderr: "" });
      expect(await runTurn(gateway, model)).toBe(`Bearer ${SECOND_KEY}`);
    } finally {
      await gateway.stop();
      model.stop();
    }
  });
}
