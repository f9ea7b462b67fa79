import {
  getArrayAtPath,
  getStringAtPath,
  getStringsAtPath,
  getValueAtPath,
  isObject,
  type JsonObject,
  type JsonPath,
} from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { PEER_KINDS, WILDCARD, type BindingTier, type PeerKind } from "@/lib/openclaw/routing";
import { normalizeAgentId } from "@/lib/resolve/agents";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { normalizeAccountId } from "./channel-accounts";

export interface Peer {
  kind: PeerKind;
  id: string;
}

/** A binding normalized as OpenClaw reads it. An empty string or array means that the condition is unset. */
export interface ParsedBinding {
  index: number;
  path: JsonPath;
  /** An empty string means the default agent. */
  agentId: string;
  channel: string;
  /** "*" matches every account. An omitted `accountId` matches only the "default" account. */
  accountId: string;
  peer?: Peer;
  /** Whether `match.peer` is set without a valid `kind` or `id`. */
  hasInvalidPeer: boolean;
  guildId: string;
  teamId: string;
  roles: string[];
  tier: BindingTier;
  /** Whether the binding links a chat to an ACP session. ACP bindings do not affect routing. */
  isAcp: boolean;
}

export const getParsedBindings = memoizeByInstallation((installation): ParsedBinding[] =>
  getArrayAtPath(getEffectiveConfig(installation), ["bindings"]).flatMap((binding, index) =>
    isObject(binding) ? parseBinding(installation, binding, index) : [],
  ),
);

export function parseBinding({ version }: Installation, binding: JsonObject, index: number): ParsedBinding {
  const readId = (...path: string[]) => {
    const value = getValueAtPath(binding.match, path);
    return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  };
  const rawKind = readId("peer", "kind").toLowerCase();
  const kind = rawKind === "dm" ? "direct" : PEER_KINDS.find((candidate) => candidate === rawKind);
  const peer = kind && readId("peer", "id") ? { kind, id: readId("peer", "id") } : undefined;
  const agentId = getStringAtPath(binding, ["agentId"])?.trim();
  const conditions = {
    channel: readId("channel").toLowerCase(),
    accountId: readId("accountId") === WILDCARD ? WILDCARD : normalizeAccountId(readId("accountId")),
    peer,
    guildId: readId("guildId"),
    teamId: readId("teamId"),
    roles: getStringsAtPath(binding.match, ["roles"]),
  };
  return {
    index,
    path: ["bindings", index],
    agentId: agentId ? normalizeAgentId(agentId) : "",
    ...conditions,
    hasInvalidPeer: !peer && Boolean(getValueAtPath(binding.match, ["peer"])),
    tier: getTier(conditions, getReleaseFacts(version).routing.peerWildcard),
    isAcp: binding.type === "acp",
  };
}

type MatchConditions = Pick<ParsedBinding, "accountId" | "peer" | "guildId" | "teamId" | "roles">;

function getTier({ accountId, peer, guildId, teamId, roles }: MatchConditions, hasWildcard: boolean): BindingTier {
  if (peer) return hasWildcard && peer.id === WILDCARD ? "peer.wildcard" : "peer";
  if (guildId) return roles.length > 0 ? "guild+roles" : "guild";
  if (teamId) return "team";
  return accountId === WILDCARD ? "channel" : "account";
}

/** Maps "channel" to "group", because routing treats the two peer kinds as equal. */
export const normalizePeerKind = ({ kind }: Peer): PeerKind => (kind === "channel" ? "group" : kind);

export const isRoutingBinding = ({ isAcp, hasInvalidPeer, channel }: ParsedBinding): boolean =>
  !isAcp && !hasInvalidPeer && channel !== "";
