import type { ReleaseFacts } from "./facts";
import type { FactHistory } from "./history";

export interface GatewayRules {
  /**
   * Whether the gateway's lock file is in the state directory's `tmp`, where it is also visible from outside a
   * container.
   */
  locksStateDirectory: boolean;
  /** Whether a config reload also loads the variables that were added to .env. */
  readsDotenvOnReload: boolean;
  /** Whether each named profile has a distinct default port, which applies when no port is configured. */
  hasProfilePorts: boolean;
}

export const GATEWAY_HISTORY: FactHistory<GatewayRules> = [
  { locksStateDirectory: false, readsDotenvOnReload: true, hasProfilePorts: false },
  { since: "2026.8.1", locksStateDirectory: true, readsDotenvOnReload: false, hasProfilePorts: true },
];

const DEFAULT_PORT = 18_789;
const DEV_PROFILE_PORT = 19_001;

/**
 * Returns the gateway port of `profile` for the case that `--port`, `OPENCLAW_GATEWAY_PORT` and `gateway.port` are all
 * unset.
 */
export function getDefaultGatewayPort({ gateway }: ReleaseFacts, profile = "default"): number {
  if (profile === "dev") return DEV_PROFILE_PORT;
  if (profile.toLowerCase() === "default" || !gateway.hasProfilePorts) return DEFAULT_PORT;
  const fnv1a = new TextEncoder()
    .encode(profile)
    .reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return 20_000 + ((fnv1a >>> 0) % 40_000);
}

/**
 * The run state of the gateway. "unknown" means that Panorama could not determine whether a gateway serves the state
 * directory.
 */
export type GatewayState = "running" | "stopped" | "remote" | "unknown";
