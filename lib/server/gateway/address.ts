import { connect, isIPv4 } from "node:net";
import { networkInterfaces } from "node:os";
import { basename } from "pathe";
import { getNumberAtPath, getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getDefaultGatewayPort } from "@/lib/openclaw/gateway";
import { getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";
import { getErrorCode } from "../errors";
import type { GatewayLock } from "./lock-file";
import { listListeningAddresses } from "./process";

export interface GatewayAddress {
  host: string;
  port: number;
}

export const LOOPBACK_HOST = "127.0.0.1";
const TAILNET_ADDRESS = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./;
const PROBE_TIMEOUT_MS = 300;

const isValidPort = (port = 0) => Number.isInteger(port) && port > 0 && port <= 65_535;

export function getProfileName({ env, stateDir }: Installation): string | undefined {
  return /^\.openclaw-([\w-]+)$/.exec(basename(stateDir))?.[1] ?? (env.OPENCLAW_PROFILE?.trim() || undefined);
}

export function getConfiguredPort(installation: Installation): number {
  // `OPENCLAW_GATEWAY_PORT` contains either a port number or `host:port`.
  const variable = /(?:^|:)(\d+)$/.exec(getVariableValue(installation, "OPENCLAW_GATEWAY_PORT")?.trim() ?? "")?.[1];
  const ports = [Number(variable), getNumberAtPath(getEffectiveConfig(installation), ["gateway", "port"])];
  return (
    ports.find(isValidPort) ??
    getDefaultGatewayPort(getReleaseFacts(installation.version), getProfileName(installation))
  );
}

/**
 * Returns the hosts for `gateway.bind`, restricted to addresses of this machine so that a config cannot direct a
 * connection to a remote host.
 */
function listConfiguredHosts(installation: Installation): string[] {
  const gateway = getValueAtPath(getEffectiveConfig(installation), ["gateway"]);
  const bind = getStringAtPath(gateway, ["bind"]);
  if (bind !== "custom" && bind !== "tailnet") return [LOOPBACK_HOST];
  const localHosts = Object.values(networkInterfaces()).flatMap((list = []) => list.map(({ address }) => address));
  if (bind === "tailnet") return [LOOPBACK_HOST, ...localHosts.filter((host) => TAILNET_ADDRESS.test(host))];
  const host = getStringAtPath(gateway, ["customBindHost"])?.trim() ?? "";
  const isLocal = isIPv4(host) && (host.startsWith("127.") || localHosts.includes(host));
  return isLocal ? [...new Set([LOOPBACK_HOST, host])] : [LOOPBACK_HOST];
}

/** Returns the addresses on which the gateway of `installation` may be listening, in order of likelihood. */
export function listGatewayAddresses(installation: Installation, lock?: GatewayLock): GatewayAddress[] {
  const port = isValidPort(lock?.port) ? lock!.port! : getConfiguredPort(installation);
  const observed = lock ? listListeningAddresses(lock.pid) : [];
  const matching = observed.filter((address) => address.port === port);
  if (matching.length > 0) return matching;
  // `gateway run --port` overrides the configured port. The lowest observed port is used, because the gateway's other
  // listeners use higher ports.
  if (lock?.port === undefined && observed.length > 0) return observed.slice(0, 1);
  return listConfiguredHosts(installation).map((host) => ({ host, port }));
}

/**
 * Resolves to `false` only if connecting to `address` fails with ECONNREFUSED or ENETUNREACH. A timeout counts as in
 * use, because the listener may be busy.
 */
function isPortInUse(address: GatewayAddress): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ ...address, timeout: PROBE_TIMEOUT_MS });
    const finish = (isInUse: boolean) => {
      socket.destroy();
      resolve(isInUse);
    };
    socket.on("connect", () => finish(true)).on("timeout", () => finish(true));
    socket.on("error", (error) => finish(!["ECONNREFUSED", "ENETUNREACH"].includes(getErrorCode(error) ?? "")));
  });
}

export async function findListener(addresses: readonly GatewayAddress[]): Promise<GatewayAddress | undefined> {
  for (const address of addresses) if (await isPortInUse(address)) return address;
  return undefined;
}
