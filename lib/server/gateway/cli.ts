import { setTimeout as sleep } from "node:timers/promises";
import { getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { createOpenClawEnvironment, runOpenClawCommand, type OpenClawExecutable } from "../openclaw/executable";
import { LOOPBACK_HOST, type GatewayAddress } from "./address";
import { createCallError, type GatewayConnection } from "./connection";
import { getGatewayCredentials, getGatewayTls } from "./credentials";
import { isRemoteConfigured } from "./status";

/**
 * The maximum time for which `waitForEvent` sleeps. The `openclaw` command cannot receive gateway events, so a fixed
 * delay replaces them.
 */
const EVENT_DELAY_MS = 2_000;

/**
 * Returns the environment variables that make the `openclaw` command connect to `host` and `port`, which may differ
 * from the configured address.
 */
function getAddressVariables(installation: Installation, { host, port }: GatewayAddress) {
  if (host === LOOPBACK_HOST && !isRemoteConfigured(installation)) return { OPENCLAW_GATEWAY_PORT: String(port) };
  const { token, password } = getGatewayCredentials(installation);
  return {
    OPENCLAW_GATEWAY_URL: `${getGatewayTls(installation) ? "wss" : "ws"}://${host}:${port}`,
    OPENCLAW_GATEWAY_TOKEN: token,
    OPENCLAW_GATEWAY_PASSWORD: password,
    // An unencrypted WebSocket is permitted because `host` is always an address of this machine.
    OPENCLAW_ALLOW_INSECURE_PRIVATE_WS: "1",
  };
}

export function createCliConnection(
  executable: OpenClawExecutable,
  installation: Installation,
  address: GatewayAddress,
): GatewayConnection {
  const env = { ...createOpenClawEnvironment(installation), ...getAddressVariables(installation, address) };
  return {
    async callMethod(method, params = {}) {
      const args = ["gateway", "call", method, "--params", JSON.stringify(params), "--timeout", "30000", "--json"];
      const { json, stderr } = await runOpenClawCommand(executable, args, env);
      if (json !== undefined && getValueAtPath(json, ["ok"]) !== false) return json;
      const cause =
        getStringAtPath(json, ["error", "message"]) ?? getStringAtPath(json, ["reason"]) ?? stderr.trim().slice(-400);
      throw createCallError(method, cause);
    },
    waitForEvent: (_, timeoutMs) => sleep(Math.min(timeoutMs, EVENT_DELAY_MS), false),
    close: () => undefined,
  };
}
