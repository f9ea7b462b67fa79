import { expect, onTestFinished, test, vi } from "vitest";
import { createTempHome } from "@/tests/support/home";
import { findLocations } from "../installation/locations";
import { getServerRuntime, setServerRuntime, type ServerRuntime } from "../runtime";
import { DashboardService } from "./dashboard-service";

test("logs a polling error once and detects changes again after it", () => {
  const home = createTempHome({ "openclaw.json": "{}", ".env": "A=1\n" });
  vi.useFakeTimers();
  setServerRuntime({ readOnly: true, revision: 0 } as ServerRuntime);
  const locations = findLocations({ stateDir: home.stateDir }, {});
  const dashboard = new DashboardService({ locations, version: "2026.9.6", dataDirectory: home.path("../data") });
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => {
    dashboard.close();
    logged.mockRestore();
    vi.useRealTimers();
    home.remove();
  });
  vi.advanceTimersByTime(1_000);

  const failing = vi.spyOn(dashboard.store, "getInstallation").mockImplementation(() => {
    throw new Error("The cache cannot be read");
  });
  vi.advanceTimersByTime(5_000);
  expect(logged.mock.calls).toEqual([["The cache cannot be read"]]);

  failing.mockRestore();
  const { revision } = getServerRuntime();
  home.write(".env", "A=22\n");
  vi.advanceTimersByTime(1_000);
  expect(getServerRuntime().revision).toBeGreaterThan(revision);
});
