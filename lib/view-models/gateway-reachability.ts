import { getGatewayAuth } from "@/lib/checks/rules/gateway/auth";
import { getStringAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getEffectiveConfig } from "@/lib/resolve/variables";

export type NetworkZone = "machine" | "tailnet" | "network" | "internet";
export type Reachability = "yes" | "no" | "depends";

/** Returns the gateway's reachability from each network zone, ordered from the local machine to the internet. */
export function getGatewayReachability(installation: Installation): [NetworkZone, Reachability][] {
  const { beyondLoopback, tailscale } = getGatewayAuth(installation);
  const bind = getStringAtPath(getEffectiveConfig(installation), ["gateway", "bind"]);
  // With `gateway.bind` "auto" the address depends on the host, and a non-loopback "custom" address may be on any of
  // the host's networks.
  const defaultReachability = bind === "auto" || (bind === "custom" && beyondLoopback) ? "depends" : "no";
  const isPublished = tailscale === "serve" || tailscale === "funnel";
  return [
    ["machine", "yes"],
    ["tailnet", isPublished || bind === "tailnet" || bind === "lan" ? "yes" : defaultReachability],
    ["network", bind === "lan" || tailscale === "funnel" ? "yes" : defaultReachability],
    ["internet", tailscale === "funnel" ? "yes" : bind === "lan" ? "depends" : defaultReachability],
  ];
}
