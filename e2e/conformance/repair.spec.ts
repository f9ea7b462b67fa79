import { LATEST_VERSION } from "../../lib/openclaw/releases";
import { createPathForVersion, findFreePort, startGateway } from "../../tests/support/real-openclaw";
import { expect, reviewAndSave, test } from "../support/fixtures";

const createBrokenConfig = (port: number) => `// Typed with a Chinese keyboard
{
  gateway: {
    bind: "loopback"，
    port: ${port}, // the router forwards this one
    auth: { mode: “token”, token: "test-token-0123456789abcdef" },
  },
  update: { checkOnStart: false },
  tools: { exec: { timeoutSec: 600 } },
}
`;

test("repairs an unparsable config until the real gateway starts", async ({ page, openDashboard }) => {
  const port = await findFreePort();
  const { home } = await openDashboard(
    "/problems",
    { "openclaw.json": createBrokenConfig(port) },
    { env: { PATH: createPathForVersion(LATEST_VERSION) } },
  );
  const startTestGateway = () => startGateway(LATEST_VERSION, home.home, port);
  await expect(startTestGateway().then(({ stop }) => stop())).rejects.toThrow(/start blocked/);

  // Each fix exposes the next finding: two full-width punctuation errors, a renamed key, and the unset `gateway.mode`.
  for (const [rule, highlightedText] of [
    ["unreadable-config", "，"],
    ["unreadable-config", "“"],
    ["moved-setting", "timeoutSec"],
    ["gateway-mode-unset", "gateway"],
  ] as const) {
    const step = page.locator(`li[data-rule=${rule}]`);
    await expect(step.locator("mark")).toContainText(highlightedText);
    await step.getByRole("button").first().click();
  }
  await expect(page.getByText("nothing that stops the gateway")).toBeVisible();
  await reviewAndSave(page);

  const repairedConfig = home.read("openclaw.json");
  expect(repairedConfig).toContain(`port: ${port}, // the router forwards this one`);
  expect(repairedConfig).toContain("timeoutSeconds: 600");
  const gateway = await startTestGateway();
  try {
    expect(await gateway.call("health")).toMatchObject({ ok: true });
  } finally {
    await gateway.stop();
  }
});
