import { getStringsAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import type { OpenClawExecutable } from "../openclaw/executable";
import { findListener, listGatewayAddresses } from "./address";
import { createCliConnection } from "./cli";
import type { GatewayConnection } from "./connection";
import { getGatewayCredentials } from "./credentials";
import { servesInstallation } from "./lock-file";
import { getGatewayStatus } from "./status";

const CONNECT_TIMEOUT_MS = 10_000;

const NOT_RUNNING = {
  en: "No running gateway could be confirmed for this state directory.",
  zh: "无法确认有网关正在使用这个状态目录。",
};
export const EXECUTABLE_REQUIRED = {
  en: "This gateway can be called only through the openclaw command, which is not on PATH.",
  zh: "这个网关只能通过 openclaw 命令调用，但 PATH 中没有该命令。",
};

/**
 * Connects to the gateway over its WebSocket. Falls back to `executable` if the credentials cannot be resolved or the
 * `operator.admin` scope is not granted.
 */
async function connectToGateway(
  executable: OpenClawExecutable | undefined,
  installation: Installation,
): Promise<GatewayConnection> {
  const { state, lock } = await getGatewayStatus(installation);
  if (state !== "running") throw new UserError(NOT_RUNNING);
  const addresses = listGatewayAddresses(installation, lock);
  const address = await findListener(addresses);
  if (!address) {
    const { port } = addresses[0]!;
    throw new UserError({ en: `The gateway is not listening on port ${port}.`, zh: `网关没有监听端口 ${port}。` });
  }
  if (!getGatewayCredentials(installation).isUnresolved) {
    const { openGatewaySocket } = await import("./socket");
    const socket = await openGatewaySocket(installation, address, CONNECT_TIMEOUT_MS);
    const snapshot = getValueAtPath(socket.hello, ["snapshot"]);
    // The gateway may omit `stateDir` from the handshake for a client without scopes, so a missing `stateDir` does not
    // indicate another gateway.
    const isOtherGateway =
      getValueAtPath(snapshot, ["stateDir"]) !== undefined && !servesInstallation(installation, snapshot);
    if (!isOtherGateway && getStringsAtPath(socket.hello, ["auth", "scopes"]).includes("operator.admin")) return socket;
    socket.close();
    if (isOtherGateway) throw new UserError(NOT_RUNNING);
  }
  if (!executable) throw new UserError(EXECUTABLE_REQUIRED);
  return createCliConnection(executable, installation, address);
}

/**
 * Runs `action` with a connection to the gateway of `installation`, then closes the connection. Rejects with a
 * `UserError` if no connection can be established.
 */
export async function runWithGateway<Result>(
  executable: OpenClawExecutable | undefined,
  installation: Installation,
  action: (connection: GatewayConnection) => Promise<Result>,
): Promise<Result> {
  const connection = await connectToGateway(executable, installation);
  try {
    return await action(connection);
  } finally {
    connection.close();
  }
}

export function callGateway(
  executable: OpenClawExecutable | undefined,
  installation: Installation,
  method: string,
  params: object,
): Promise<unknown> {
  return runWithGateway(executable, installation, (connection) => connection.callMethod(method, params));
}
