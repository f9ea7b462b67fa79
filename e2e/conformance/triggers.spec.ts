import { createTempHome } from "../../tests/support/home";
import { startMockModel } from "../../tests/support/mock-model";
import {
  createGatewayConfig,
  createOpenClawTestEnv,
  findFreePort,
  startGateway,
  VERSIONS,
} from "../../tests/support/real-openclaw";
import { getCronJobRow, submitCronJobForm } from "../support/cron-jobs";
import { expect, reviewAndSave, test, typeInEditor } from "../support/fixtures";

const INSTRUCTION = "Water the fern 给蕨类浇水";

for (const version of VERSIONS) {
  test(`OpenClaw ${version} persists a cron job and heartbeat instructions saved in the browser across a gateway restart`, async ({
    page,
    openDashboard,
  }) => {
    const [port, model] = await Promise.all([findFreePort(), startMockModel()]);
    const agents = { defaults: { model: { primary: "mock/m" } } };
    const home = createTempHome({
      "openclaw.json": { ...createGatewayConfig(port), models: model.models, agents },
      "workspace/HEARTBEAT.md": "# Tasks\n",
    });
    let gateway = await startGateway(version, home.home, port);
    try {
      const dashboard = await openDashboard("/triggers", {}, { home, env: createOpenClawTestEnv(version, home.home) });
      await page.getByRole("button", { name: "New job" }).click({ timeout: 120_000 });
      await submitCronJobForm(page, {
        Name: "早报",
        Message: "Write the brief",
        "Cron expression": "30 7 1 1 *",
        "Time zone": "Asia/Shanghai",
      });
      await expect(getCronJobRow(page, "早报")).toContainText("To be added");

      await dashboard.goto("/triggers?part=heartbeat");
      const hasScratch = version === "2026.9.6";
      if (hasScratch) {
        await page.getByLabel("Heartbeat instructions").fill(INSTRUCTION, { timeout: 120_000 });
        await page.getByRole("button", { name: "Add to draft" }).click();
        await expect(page.getByText("To be changed")).toBeVisible();
      } else await typeInEditor(page, INSTRUCTION);
      await reviewAndSave(page);
      await dashboard.goto("/triggers");
      await expect(getCronJobRow(page, "早报")).not.toContainText("To be added");

      await gateway.stop();
      gateway = await startGateway(version, home.home, port);
      const { jobs } = await gateway.call("cron.list", { includeDisabled: true });
      expect(jobs.filter(({ name }: any) => name === "早报")).toMatchObject([
        {
          enabled: true,
          schedule: { expr: "30 7 1 1 *", tz: "Asia/Shanghai" },
          payload: { message: "Write the brief" },
        },
      ]);
      if (hasScratch) {
        const { id } = jobs.find(({ declarationKey }: any) => declarationKey === "heartbeat:main");
        expect((await gateway.call("cron.scratch.get", { id })).scratch.content).toBe(INSTRUCTION);
      } else {
        const { file } = await gateway.call("agents.files.get", { agentId: "main", name: "HEARTBEAT.md" });
        expect(file.content).toBe(`# Tasks\n${INSTRUCTION}`);
      }
    } finally {
      await gateway.stop();
      model.stop();
    }
  });
}
