import type { LocalizedText } from "@/lib/i18n/localized-text";
import { WILDCARD, type BindingTier, type PeerKind } from "@/lib/openclaw/routing";
import type { ParsedBinding } from "@/lib/resolve/routing/bindings";

export const ROUTING_TIER_LABELS: Readonly<Record<BindingTier | "default", LocalizedText>> = {
  peer: { en: "This exact chat", zh: "指定的聊天" },
  "peer.parent": { en: "The thread's parent chat", zh: "话题所属的聊天" },
  "peer.wildcard": { en: "Any chat of this kind", zh: "同类的所有聊天" },
  "guild+roles": { en: "Server and role", zh: "服务器 + 身份组" },
  guild: { en: "Server", zh: "服务器" },
  team: { en: "Team", zh: "团队" },
  account: { en: "Account", zh: "账号" },
  channel: { en: "Whole channel", zh: "整个渠道" },
  default: { en: "Default agent", zh: "默认 agent" },
};

export const PEER_KIND_LABELS: Readonly<Record<PeerKind, LocalizedText>> = {
  direct: { en: "Direct message", zh: "私聊" },
  group: { en: "Group", zh: "群聊" },
  channel: { en: "Room", zh: "频道" },
};

const WILDCARD_PEER_LABELS: Readonly<Record<PeerKind, LocalizedText>> = {
  direct: { en: "All direct messages", zh: "所有私聊" },
  group: { en: "All groups", zh: "所有群聊" },
  channel: { en: "All groups", zh: "所有群聊" },
};

/** One match condition of a binding. `id` may identify a person, so it must not be exported. */
export interface BindingCondition {
  label: LocalizedText;
  id?: string;
}

/**
 * Returns a binding's match conditions other than the channel, most specific first. A channel-only binding yields
 * "Whole channel".
 */
export function getBindingConditions({
  peer,
  tier,
  guildId,
  teamId,
  roles,
  accountId,
}: ParsedBinding): BindingCondition[] {
  const conditions: BindingCondition[] = [];
  if (peer)
    conditions.push(
      tier === "peer.wildcard"
        ? { label: WILDCARD_PEER_LABELS[peer.kind] }
        : { label: PEER_KIND_LABELS[peer.kind], id: peer.id },
    );
  if (guildId) conditions.push({ label: ROUTING_TIER_LABELS.guild, id: guildId });
  if (teamId) conditions.push({ label: ROUTING_TIER_LABELS.team, id: teamId });
  if (roles.length > 0) conditions.push({ label: { en: "Role", zh: "身份组" }, id: roles.join(", ") });
  if (accountId !== WILDCARD) conditions.push({ label: ROUTING_TIER_LABELS.account, id: accountId });
  return conditions.length > 0 ? conditions : [{ label: ROUTING_TIER_LABELS.channel }];
}
