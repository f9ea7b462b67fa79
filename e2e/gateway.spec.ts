import { runCommand } from "../tests/support/command";
import { startFakeGateway } from "../tests/support/fake-gateway";
import { createTempHome } from "../tests/support/home";
import { expect, openReviewDialog, test } from "./support/fixtures";

const KEY = "sk-mock-4f9c2a7e81b35d60c4f9";
const PROVIDER = { baseUrl: "http://127.0.0.1:1/v1", api: "openai-completions", apiKey: KEY, models: [] };
const CONFIG = { gateway: { mode: "local" }, models: { providers: { box: PROVIDER } } };

/** Starts a fake gateway that rejects the credentials of the test installation. */
async function startUnreachableGateway() {
  const home = createTempHome({ "openclaw.json": CONFIG });
  const gateway = await startFakeGateway(home, { auth: { token: "another-token" } });
  gateway.writeLock();
  return { home, gateway };
}

test.skip(process.platform === "win32", "The fake gateway's lock is in a directory named after the uid");

for (const [locale, moveLabel, saveLabel, runningLabel, deferredNotice] of [
  ["en-US", "Move to .env", "Save", "gateway running", "stay in the draft"],
  ["zh-CN", "移到 .env", "保存", "网关运行中", "留在草稿里"],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a reference to a variable that the gateway cannot load remains in the draft until the gateway restarts", async ({
      page,
      openDashboard,
    }) => {
      const { home, gateway } = await startUnreachableGateway();
      try {
        await openDashboard("/problems", {}, { home });
        await expect(page.getByText(runningLabel)).toBeVisible();
        await page.getByRole("button", { name: moveLabel }).click();
        const dialog = await openReviewDialog(page);
        await expect(dialog).toContainText(deferredNotice);
        await dialog.getByRole("button", { name: saveLabel, exact: true }).click();
        await expect(page.locator("[data-draft-bar]").getByRole("status").first()).toContainText(
          "openclaw gateway restart",
        );
        await expect(dialog).toBeHidden();
        expect([home.read(".env"), JSON.parse(home.read("openclaw.json"))]).toEqual([`BOX_API_KEY=${KEY}\n`, CONFIG]);

        gateway.writeLock();
        await (await openReviewDialog(page)).getByRole("button", { name: saveLabel, exact: true }).click();
        await expect(dialog).toBeHidden();
        expect(home.read("openclaw.json")).toContain("${BOX_API_KEY}");
      } finally {
        gateway.stop();
      }
    });
  });
}

test("set exits 1 and leaves the config unchanged when the gateway cannot load the variable", async () => {
  const { home, gateway } = await startUnreachableGateway();
  home.write(".env", "LATER_KEY=sk-later\n");
  const { code, stderr } = await runCommand(home.home, ["set", "models.providers.box.apiKey", '"${LATER_KEY}"']);
  const config = JSON.parse(home.read("openclaw.json"));
  gateway.stop();
  home.remove();
  expect([code, config]).toEqual([1, CONFIG]);
  expect(stderr).toMatch(/load LATER_KEY .*unauthorized[^]*repeat this command/);
});

test("reports the cron jobs of a remote gateway as unavailable instead of displaying an empty schedule", async ({
  page,
  openDashboard,
}) => {
  await openDashboard("/triggers", {
    "openclaw.json": { gateway: { mode: "remote" }, agents: { defaults: { heartbeat: { every: "0m" } } } },
  });
  await expect(page.getByRole("banner")).toContainText("remote gateway");
  await expect(page.getByText("jobs are unavailable here")).toBeVisible();
  await expect(page.getByText("Nothing is due")).toBeHidden();
});
