import { createPathForVersion, runOpenClawJson } from "../../tests/support/real-openclaw";
import { expect, getFieldLocator, openReviewDialog, test } from "../support/fixtures";

const VERSION = "2026.9.6";
const CONFIG = `// Kitchen laptop
{
  gateway: { mode: 'local' },
  tools: { exec: { timeoutSeconds: 900 } }, // builds are slow here
}
`;

test("uses the installed OpenClaw's schema and validator, and saves a file that OpenClaw accepts", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard(
    "/settings/tools/exec",
    { "openclaw.json": CONFIG },
    { env: { PATH: createPathForVersion(VERSION) } },
  );
  await expect(page.getByLabel("OpenClaw version").locator("option:checked")).toHaveText(`${VERSION} · installed`);
  const timeoutField = getFieldLocator(page, "tools.exec.timeoutSeconds");
  await timeoutField.locator("input").fill("soon");
  await expect(timeoutField.getByRole("alert")).toContainText("number");
  await timeoutField.locator("input").fill("3600");

  const dialog = await openReviewDialog(page);
  await expect(dialog).toContainText("OpenClaw accepts this config");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog).toBeHidden();
  expect(home.read("openclaw.json")).toBe(CONFIG.replace("900", "3600"));
  expect(await runOpenClawJson(VERSION, home.home, ["config", "validate"])).toMatchObject({ valid: true });
});
