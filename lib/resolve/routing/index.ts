import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { BINDING_TIERS, WILDCARD, type BindingTier } from "@/lib/openclaw/routing";
import { getAgentListEntries, getAgents, getFallbackAgent, IMPLICIT_AGENT_ID } from "@/lib/resolve/agents";
import { groupBy } from "@/lib/util/group-by";
import {
  checkBindingAgent,
  checkBindingChannel,
  checkBindingPeer,
  createShadowedProblem,
  findShadowedBindings,
  type BindingProblem,
} from "./binding-problems";
import { getParsedBindings, isRoutingBinding, normalizePeerKind, type ParsedBinding, type Peer } from "./bindings";
import { getChannelAccounts, normalizeAccountId } from "./channel-accounts";

export interface Binding extends ParsedBinding {
  /** The reason why the binding never routes a message to `agentId`. */
  problem?: BindingProblem;
}

export interface InboundMessage {
  channel: string;
  accountId?: string;
  /** The sender for a direct message, and otherwise the group or channel. */
  peer?: Peer;
  /** The group that contains the thread or topic. */
  parentPeer?: Peer;
  guildId?: string;
  teamId?: string;
  memberRoleIds?: string[];
}

export interface MessageRoute {
  /** Undefined when no agent applies, in which case OpenClaw rejects the message. */
  agentId?: string;
  tier: BindingTier | "default";
  binding?: Binding;
  /** The other matching bindings, in descending priority. */
  overriddenBindings: Binding[];
}

export const getBindings = memoizeByInstallation((installation): Binding[] => {
  const bindings = getParsedBindings(installation);
  const shadows = findShadowedBindings(bindings);
  return bindings.map((binding) => {
    const shadowedBy = shadows.get(binding);
    const problems = [
      binding.isAcp ? undefined : checkBindingAgent(installation, binding),
      checkBindingPeer(binding),
      checkBindingChannel(installation, binding),
      shadowedBy === undefined ? undefined : createShadowedProblem(binding, shadowedBy),
    ];
    return { ...binding, problem: problems.find((problem) => problem?.isCertain) ?? problems.find(Boolean) };
  });
});

const getBindingsByAccount = memoizeByInstallation((installation) =>
  groupBy(getBindings(installation).filter(isRoutingBinding), ({ channel, accountId }) => `${accountId} ${channel}`),
);

/** Returns the bindings of `channel` whose account is `accountId` or "*". */
function getCandidateBindings(installation: Installation, channel: string, accountId: string): Binding[] {
  return [accountId, WILDCARD].flatMap((id) => getBindingsByAccount(installation).get(`${id} ${channel}`) ?? []);
}

export function routeMessage(installation: Installation, message: InboundMessage): MessageRoute {
  const candidates = getCandidateBindings(
    installation,
    message.channel.trim().toLowerCase(),
    normalizeAccountId(message.accountId),
  );
  const [bestMatch, ...others] = candidates
    .flatMap((binding) => {
      const tier = getMatchedTier(binding, message);
      return tier ? { binding, tier } : [];
    })
    .sort((a, b) => BINDING_TIERS.indexOf(a.tier) - BINDING_TIERS.indexOf(b.tier) || a.binding.index - b.binding.index);
  return {
    agentId: resolveTargetAgentId(installation, bestMatch?.binding.agentId),
    tier: bestMatch?.tier ?? "default",
    binding: bestMatch?.binding,
    overriddenBindings: others.map(({ binding }) => binding),
  };
}

/** Returns the accounts of enabled channels that have no catch-all binding. */
export function getUnboundAccounts(installation: Installation): { channel: string; accountId: string }[] {
  const isCatchAll = ({ tier, roles }: Binding) => (tier === "account" || tier === "channel") && roles.length === 0;
  return [...getChannelAccounts(installation)].flatMap(([channel, { isEnabled, accounts }]) =>
    (isEnabled ? accounts : [])
      .filter((accountId) => !getCandidateBindings(installation, channel, accountId).some(isCatchAll))
      .map((accountId) => ({ channel, accountId })),
  );
}

function getMatchedTier(binding: Binding, message: InboundMessage): BindingTier | undefined {
  const { guildId, teamId, roles, peer, tier } = binding;
  if (guildId && guildId !== message.guildId?.trim()) return undefined;
  if (teamId && teamId !== message.teamId?.trim()) return undefined;
  if (roles.length > 0 && !roles.some((role) => message.memberRoleIds?.includes(role))) return undefined;
  if (!peer) return tier;
  const matchesPeer = (other?: Peer) =>
    other &&
    normalizePeerKind(other) === normalizePeerKind(peer) &&
    (tier === "peer.wildcard" || other.id.trim() === peer.id);
  if (matchesPeer(message.peer)) return tier;
  return tier === "peer" && matchesPeer(message.parentPeer) ? "peer.parent" : undefined;
}

/**
 * Returns the agent that receives the messages bound to `requestedId`, or the unbound messages when `requestedId` is
 * omitted.
 */
export function resolveTargetAgentId(installation: Installation, requestedId?: string): string | undefined {
  const fallback = getFallbackAgent(installation)?.id;
  if (!requestedId) return fallback;
  if (getAgents(installation).some(({ id }) => id === requestedId)) return requestedId;
  if (getReleaseFacts(installation.version).routing.unknownAgentFallsBack)
    return getAgentListEntries(installation).length > 0 ? fallback : requestedId;
  return requestedId === IMPLICIT_AGENT_ID ? requestedId : undefined;
}
