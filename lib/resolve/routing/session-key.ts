import { getObjectAtPath, getStringAtPath, getStringsAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { normalizeAccountId } from "./channel-accounts";
import type { InboundMessage, MessageRoute } from "./index";

export interface RoutedSession {
  key: string;
  /** Whether this is the agent's main session, which all senders that are routed to it share. */
  isMain: boolean;
}

/** Returns the session that `message` is added to, or `undefined` when `route` has no agent. */
export function resolveRoutedSession(
  installation: Installation,
  message: InboundMessage,
  route: MessageRoute,
): RoutedSession | undefined {
  if (!route.agentId) return undefined;
  const { customSessions, caseSensitivePeers } = getReleaseFacts(installation.version).routing;
  const config = getEffectiveConfig(installation);
  const getSetting = (key: string) =>
    (customSessions && route.binding ? getStringAtPath(config, [...route.binding.path, "session", key]) : undefined) ??
    getStringAtPath(config, ["session", key]);
  const createSession = (...parts: string[]) => ({ key: ["agent", route.agentId, ...parts].join(":"), isMain: false });
  const mainSession = {
    ...createSession((customSessions && getSetting("mainKey")?.trim().toLowerCase()) || "main"),
    isMain: true,
  };
  if (!message.peer) return mainSession;

  const channel = message.channel.trim().toLowerCase() || "unknown";
  const { kind } = message.peer;
  const id = message.peer.id.trim() || "unknown";
  if (kind !== "direct") {
    if (getSetting("groupScope") === "main") return mainSession;
    return createSession(channel, kind, caseSensitivePeers.includes(`${channel}:${kind}`) ? id : id.toLowerCase());
  }
  const peerName = resolveLinkedIdentity(installation, channel, id.toLowerCase());
  switch (getSetting("dmScope")) {
    case "per-peer":
      return createSession(kind, peerName);
    case "per-channel-peer":
      return createSession(channel, kind, peerName);
    case "per-account-channel-peer":
      return createSession(channel, normalizeAccountId(message.accountId), kind, peerName);
    default:
      return mainSession;
  }
}

/**
 * Returns the cross-channel name that the session.identityLinks setting assigns to the sender, or `id` when there is
 * none.
 */
function resolveLinkedIdentity(installation: Installation, channel: string, id: string): string {
  const links = getObjectAtPath(getEffectiveConfig(installation), ["session", "identityLinks"]);
  const matchesPeer = (linked: string) => [id, `${channel}:${id}`].includes(linked.trim().toLowerCase());
  const name = Object.keys(links).find((key) => key.trim() && getStringsAtPath(links, [key]).some(matchesPeer));
  return name?.trim().toLowerCase() ?? id;
}
