import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

const CONFIG = "{ tools: { exec: { timeoutSeconds: 900, backgroundMs: 1000 } } }\n";

test("reports an edit that keeps failing with an HTTP error, and saves the next edit", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  await page.route("**/settings/tools/exec", (route) =>
    route.request().postData()?.includes("timeoutSeconds") ? route.fulfill({ status: 413 }) : route.continue(),
  );
  const getInput = (name: string) => getFieldLocator(page, `tools.exec.${name}`).locator("input");
  await getInput("timeoutSeconds").fill("60");
  await expect(page.getByText("could not process an edit")).toBeVisible({ timeout: 30_000 });
  await getInput("backgroundMs").fill("2000");
  await expect(getInput("timeoutSeconds")).toHaveValue("900");
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toBe(CONFIG.replace("1000", "2000"));
});
