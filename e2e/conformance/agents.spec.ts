import { createPathForVersion, runOpenClaw, runOpenClawJson, VERSIONS } from "../../tests/support/real-openclaw";
import { addAgent, addGroupBinding } from "../support/agents";
import { expect, reviewAndSave, test } from "../support/fixtures";

const CONFIG = { channels: { telegram: { botToken: "1:test" } } };

for (const version of VERSIONS) {
  test(`OpenClaw ${version} lists an agent and a binding that were added in the browser`, async ({
    page,
    openDashboard,
  }) => {
    const { home } = await openDashboard(
      "/agents",
      { "openclaw.json": CONFIG },
      { env: { PATH: createPathForVersion(version) } },
    );
    await expect(await addAgent(page, "scout")).toBeHidden();
    await addGroupBinding(page, "-100123", "scout");
    await reviewAndSave(page);

    expect(await runOpenClawJson(version, home.home, ["agents", "list", "--bindings"])).toMatchObject([
      { id: "main", workspace: home.path("workspace"), isDefault: true },
      { id: "scout", workspace: home.path("workspace-scout"), bindings: 1 },
    ]);
    const { stdout } = await runOpenClaw(version, home.home, ["agents", "list", "--bindings"]);
    expect(stdout).toMatch(/- scout[^]*telegram.*peer=group:-100123/);
  });
}
