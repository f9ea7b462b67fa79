import AxeBuilder from "@axe-core/playwright";
import JSON5 from "json5";
import { findFreePort } from "../tests/support/real-openclaw";
import { getCronJobRow, submitCronJobForm } from "./support/cron-jobs";
import { expect, getFieldLocator, reviewAndSave, test, typeInEditor } from "./support/fixtures";

const OLDEST_VERSION_OPTIONS = { args: ["--openclaw-version", "2026.3.28"] };
/** Returns a config whose `gateway.port` is a free port, so that the gateway is detected as stopped. */
const createStoppedGatewayConfig = async () => ({ gateway: { port: await findFreePort() } });

const formatCronJob = (name: string, expr: string) =>
  `    { "id": "${name}", "name": "${name}", "enabled": true, "schedule": { "kind": "cron", "expr": "${expr}", "tz": "Europe/Lisbon" }, "sessionTarget": "main", "payload": { "kind": "systemEvent", "text": "Remind me" }, "custom": 1.50 }`;
const formatCronJobsFile = (...jobs: string[]) =>
  `{\r\n  "version": 1,\r\n  "jobs": [\r\n${jobs.join(",\r\n")}\r\n  ]\r\n}\r\n`;

test("edits, pauses, deletes and adds cron jobs in jobs.json without changing the rest of the file", async ({
  page,
  openDashboard,
}) => {
  const initialText = formatCronJobsFile(
    formatCronJob("bins", "0 19 * * 2"),
    formatCronJob("boiler", "0 9 1 14 *"),
    formatCronJob("plants", "0 8 * * *"),
  );
  const { home } = await openDashboard(
    "/triggers",
    { "openclaw.json": await createStoppedGatewayConfig(), "cron/jobs.json": initialText },
    OLDEST_VERSION_OPTIONS,
  );
  await expect(getCronJobRow(page, "bins")).toContainText(/At 19:00, only on Tuesday.*Europe\/Lisbon/);
  await expect(page.getByTestId("week")).toContainText("bins");
  await expect(getCronJobRow(page, "boiler")).toContainText('"14" does not fit the month');

  await getCronJobRow(page, "boiler").getByRole("button", { name: "Edit" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("does not fit the month");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await submitCronJobForm(page, { "Cron expression": "0 9 1 10 *" });
  await getCronJobRow(page, "bins").getByRole("button", { name: "Pause" }).click();
  await expect(page.getByTestId("week")).not.toContainText("bins");
  await getCronJobRow(page, "plants").getByRole("button", { name: "Delete" }).click();
  await expect(getCronJobRow(page, "plants")).toContainText("To be deleted");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await reviewAndSave(page);
  expect(home.read("cron/jobs.json")).toBe(
    formatCronJobsFile(
      formatCronJob("bins", "0 19 * * 2").replace("true", "false"),
      formatCronJob("boiler", "0 9 1 10 *"),
    ),
  );

  await page.getByRole("button", { name: "New job" }).click();
  await page.getByLabel("Cron expression").fill("30 7 * * 1-5");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(/At 07:30, Monday through Friday.*Next:/);
  await submitCronJobForm(page, { Name: "早报", Message: "Write the brief", "Time zone": "Asia/Shanghai" });
  await reviewAndSave(page);
  expect(JSON.parse(home.read("cron/jobs.json")).jobs[2]).toMatchObject({
    name: "早报",
    schedule: { expr: "30 7 * * 1-5", tz: "Asia/Shanghai" },
    payload: { kind: "agentTurn", message: "Write the brief" },
  });
});

test("disables cron job editing and shows the start command when the gateway is stopped and its database is unreadable", async ({
  page,
  openDashboard,
}) => {
  await openDashboard("/triggers", {
    "openclaw.json": await createStoppedGatewayConfig(),
    "state/openclaw.sqlite": "not a database",
  });
  await expect(page.getByText(/cannot read|could not be read/)).toBeVisible();
  await expect(page.getByText("openclaw gateway run")).toBeVisible();
  await expect(page.getByRole("button", { name: "New job" })).toHaveCount(0);
});

test("adding a heartbeat override to a second agent preserves the default agent's heartbeat", async ({
  page,
  openDashboard,
}) => {
  const files = {
    "openclaw.json": { agents: { list: [{ id: "main" }, { id: "scout" }] } },
    "workspace-scout/HEARTBEAT.md": "# Tasks\n",
  };
  const { home } = await openDashboard("/triggers?part=heartbeat&agent=scout", files, OLDEST_VERSION_OPTIONS);
  const getAgentRow = (name: string) => page.getByRole("listitem", { name });
  await expect(getAgentRow("scout")).toContainText("Only the default agent");
  await page.getByRole("button", { name: "Give it settings of its own" }).click();
  await getFieldLocator(page, "agents.list[1].heartbeat.every").locator("input").fill("2h");
  await expect(getAgentRow("scout")).toContainText("Every 2 hours");
  await expect(getAgentRow("main")).toContainText("Every 30 minutes");
  await expect(page.getByText("skips every beat")).toBeVisible();
  await typeInEditor(page, "Check the prices");
  await expect(page.getByText("skips every beat")).toBeHidden();
  await reviewAndSave(page);
  expect(home.read("workspace-scout/HEARTBEAT.md")).toBe("# Tasks\nCheck the prices");
});

test("disabling the boot-md hook leaves the other internal hooks enabled", async ({ page, openDashboard }) => {
  const files = { "openclaw.json": { hooks: { internal: { enabled: true } } }, "workspace/BOOT.md": "Say hello\n" };
  const { home } = await openDashboard("/triggers?part=startup", files);
  await expect(page.getByText("Will run")).toBeVisible();
  await page.getByRole("switch", { name: /Run BOOT.md/ }).click();
  await expect(page.getByText("Will not run")).toBeVisible();
  await reviewAndSave(page);
  expect(JSON5.parse(home.read("openclaw.json")).hooks.internal).toMatchObject({
    enabled: true,
    entries: { "boot-md": { enabled: false }, "session-memory": { enabled: true } },
  });
});
