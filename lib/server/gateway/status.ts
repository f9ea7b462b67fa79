import { LRUCache } from "lru-cache";
import { getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { resolveRealPath } from "@/lib/installation/overlay";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { GatewayState } from "@/lib/openclaw/gateway";
import { getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";
import { findListener, listGatewayAddresses, type GatewayAddress } from "./address";
import { findGatewayLock, servesInstallation, type GatewayLock } from "./lock-file";
import { isMountedByContainer } from "./process";

export interface GatewayStatus {
  state: GatewayState;
  /** The gateway's lock, which is undefined for a running gateway that was identified by a handshake. */
  lock?: GatewayLock;
}

const HANDSHAKE_TIMEOUT_MS = 1_000;

/**
 * Caches the listeners whose handshake failed, because every page displays the gateway state and probing an
 * unresponsive listener takes `HANDSHAKE_TIMEOUT_MS`.
 */
const unidentifiedListeners = new LRUCache<string, true>({ max: 16, ttl: 10_000 });

/** Returns whether `gateway.mode` or `OPENCLAW_GATEWAY_URL` directs the `openclaw` command to a remote gateway. */
export function isRemoteConfigured(installation: Installation): boolean {
  if (installation.isPractice) return false;
  const mode = getStringAtPath(getEffectiveConfig(installation), ["gateway", "mode"]);
  return mode === "remote" || getVariableValue(installation, "OPENCLAW_GATEWAY_URL") !== undefined;
}

async function identifyListener(installation: Installation, address: GatewayAddress): Promise<GatewayState> {
  const key = JSON.stringify([installation.configFile, address]);
  if (unidentifiedListeners.has(key)) return "unknown";
  const { openGatewaySocket } = await import("./socket");
  const socket = await openGatewaySocket(installation, address, HANDSHAKE_TIMEOUT_MS).catch(() => undefined);
  socket?.close();
  if (!socket) unidentifiedListeners.set(key, true);
  const snapshot = getValueAtPath(socket?.hello, ["snapshot"]);
  if (servesInstallation(installation, snapshot)) return "running";
  // If `servedDirectory` does not exist locally, it may be this state directory mounted in a container, so the state is
  // "unknown".
  const servedDirectory = getStringAtPath(snapshot, ["stateDir"]);
  return servedDirectory && installation.disk.stat(servedDirectory) ? "stopped" : "unknown";
}

/**
 * Determines whether a gateway serves `installation`, from its lock file or otherwise from a handshake on the
 * configured port.
 */
export async function getGatewayStatus(installation: Installation): Promise<GatewayStatus> {
  if (installation.isPractice) return { state: "stopped" };
  const { lock, isInconclusive, hasStateLock } = findGatewayLock(installation);
  if (lock) return { state: "running", lock };
  if (isRemoteConfigured(installation)) return { state: "remote" };

  const mayProbe = process.env.PANORAMA_GATEWAY_PROBE !== "0";
  const address = mayProbe ? await findListener(listGatewayAddresses(installation)) : undefined;
  const state = address ? await identifyListener(installation, address) : "stopped";
  if (state === "running") return { state };
  const realStateDir = resolveRealPath(installation.disk, installation.stateDir);
  if (isInconclusive || isMountedByContainer(realStateDir)) return { state: "unknown" };
  const wouldHaveLock = getReleaseFacts(installation.version).gateway.locksStateDirectory;
  return { state: wouldHaveLock && !hasStateLock ? "stopped" : state };
}
