import type { FactHistory } from "./history";

/** Binding match tiers, most specific first. Within a tier, the first binding in the config takes precedence. */
export const BINDING_TIERS = [
  "peer",
  "peer.parent",
  "peer.wildcard",
  "guild+roles",
  "guild",
  "team",
  "account",
  "channel",
] as const;
export type BindingTier = (typeof BINDING_TIERS)[number];

export const PEER_KINDS = ["direct", "group", "channel"] as const;
export type PeerKind = (typeof PEER_KINDS)[number];

export const DEFAULT_ACCOUNT = "default";
export const WILDCARD = "*";

/** The keys in the config's `channels` section that are not channel ids. */
export const NON_CHANNEL_KEYS = ["defaults", "modelByChannel"];

export interface RoutingRules {
  /** Whether the peer id "*" matches every peer of its kind. */
  peerWildcard: boolean;
  /** Whether a binding to a nonexistent agent routes its messages to the default agent. */
  unknownAgentFallsBack: boolean;
  /** Whether `session.mainKey` and a binding's `session` affect the session key. */
  customSessions: boolean;
  /** The "channel:peerKind" pairs whose peer ids are case-sensitive in a session key. */
  caseSensitivePeers: readonly string[];
}

export const ROUTING_HISTORY: FactHistory<RoutingRules> = [
  { peerWildcard: false, unknownAgentFallsBack: true, customSessions: false, caseSensitivePeers: [] },
  {
    since: "2026.6.1",
    peerWildcard: true,
    customSessions: true,
    caseSensitivePeers: ["signal:group", "matrix:group", "matrix:channel"],
  },
  { since: "2026.8.1", unknownAgentFallsBack: false },
];

export interface SpawnRules {
  defaultDepth: number;
  /** Whether `agents.defaults.subagents.allowAgents` applies to agents that have no `allowAgents` of their own. */
  sharedAllowList: boolean;
}

export const SPAWN_HISTORY: FactHistory<SpawnRules> = [
  { defaultDepth: 1, sharedAllowList: false },
  { since: "2026.6.1", sharedAllowList: true },
  { since: "2026.8.1", defaultDepth: 5 },
];
