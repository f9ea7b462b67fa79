import { expect, onTestFinished, test, vi } from "vitest";
import { isProcessAlive } from "@/lib/server/gateway/process";
import { createTempHome } from "@/tests/support/home";
import { createGatewayConfig, findFreePort, startGateway } from "@/tests/support/real-openclaw";

test("stop() ends a 2026.3.28 gateway that has restarted itself as a new process", async () => {
  const port = await findFreePort();
  const home = createTempHome({ "openclaw.json": createGatewayConfig(port) });
  onTestFinished(home.remove);
  const gateway = await startGateway("2026.3.28", home.home, port);
  onTestFinished(gateway.stop);

  const isReady = () =>
    fetch(`http://127.0.0.1:${port}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    );
  const config = createGatewayConfig(port);
  const restartingConfig = { ...config, gateway: { ...config.gateway, trustedProxies: ["127.0.0.1"] } };
  // The write is repeated because the gateway reports readiness before it watches the config.
  await vi.waitUntil(
    () => {
      home.write("openclaw.json", restartingConfig);
      return gateway.getPid() !== gateway.pid;
    },
    { timeout: 120_000, interval: 3_000 },
  );
  await vi.waitUntil(isReady, { timeout: 120_000, interval: 250 });

  await gateway.stop();
  expect([isProcessAlive(gateway.getPid(), undefined), await isReady()]).toEqual([false, false]);
});
