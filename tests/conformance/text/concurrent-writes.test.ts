import { setTimeout as sleep } from "node:timers/promises";
import JSON5 from "json5";
import { expect, onTestFinished, test } from "vitest";
import { createSetChange } from "@/lib/formats/change";
import { LATEST_VERSION } from "@/lib/openclaw/releases";
import { createTestStore, prepareSave } from "../../faults/fixtures";
import { createTempHome } from "../../support/home";
import { runOpenClaw } from "../../support/real-openclaw";

// Only 2026.9.6 locks the config. Earlier releases can overwrite any concurrent write, which the dashboard cannot
// prevent.
test("concurrent dashboard saves and `openclaw config set` lose no updates", async () => {
  const { home, read, remove } = createTempHome({ "openclaw.json": { gateway: { mode: "local" }, env: { vars: {} } } });
  onTestFinished(remove);
  const store = createTestStore(home);
  const savedNames = { dashboard: [] as string[], openclaw: [] as string[] };

  for (const [round, pauseMs] of [100, 400, 1500, 4000, 100, undefined].entries()) {
    const openclawVariable = `THEIRS_${round}`;
    let isRunning = true;
    const pendingCommand = runOpenClaw(LATEST_VERSION, home, [
      "config",
      "set",
      `env.vars.${openclawVariable}`,
      "x",
    ]).finally(() => (isRunning = false));
    while (pauseMs && isRunning) {
      const dashboardVariable = `OURS_${savedNames.dashboard.length}`;
      const result = await prepareSave(store, [createSetChange(["env", "vars", dashboardVariable], "x")])().catch(
        (error: Error) => error,
      );
      if (result instanceof Error) expect(result.message).toMatch(/Another program/);
      else if (result.status === "saved") savedNames.dashboard.push(dashboardVariable);
      await sleep(pauseMs);
    }
    const { code, stdout, stderr } = await pendingCommand;
    if (code === 0) savedNames.openclaw.push(openclawVariable);
    else expect(stdout + stderr).toMatch(/changed|conflict|lock/i);
  }

  expect(Object.keys(JSON5.parse(read("openclaw.json")).env.vars).sort()).toEqual(
    [...savedNames.dashboard, ...savedNames.openclaw].sort(),
  );
  expect([savedNames.dashboard.length > 5, savedNames.openclaw.length > 0]).toEqual([true, true]);
});
