import type { JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { DEFAULT_ACCOUNT, WILDCARD } from "@/lib/openclaw/routing";
import { getAgentListEntries, getAgents } from "@/lib/resolve/agents";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { isRoutingBinding, normalizePeerKind, type ParsedBinding } from "./bindings";
import { getChannelAccounts, getChannelChoices } from "./channel-accounts";

export interface BindingProblem {
  kind:
    | "unknownAgent"
    | "unknownChannel"
    | "unconfiguredChannel"
    | "disabledChannel"
    | "unknownAccount"
    | "brokenPeer"
    | "unsupportedWildcard"
    | "shadowed";
  message: LocalizedText;
  /** The config path of the invalid value. */
  path: JsonPath;
  /** The probable intended value for `path`. */
  suggestion?: string;
  /** The index of the earlier binding that shadows this binding. */
  shadowedBy?: number;
  /** False when the gateway's environment or a plugin could still make the binding match. */
  isCertain: boolean;
}

export function checkBindingAgent(
  installation: Installation,
  { agentId, path }: ParsedBinding,
): BindingProblem | undefined {
  const ids = getAgents(installation).map(({ id }) => id);
  if (!agentId || ids.includes(agentId)) return undefined;
  const { unknownAgentFallsBack } = getReleaseFacts(installation.version).routing;
  let consequence: LocalizedText = { en: "OpenClaw refuses this config.", zh: "OpenClaw 会拒绝这份配置。" };
  if (unknownAgentFallsBack && getAgentListEntries(installation).length > 0) {
    consequence = { en: "Its messages go to the default agent instead.", zh: "这些消息会转给默认 agent。" };
  } else if (unknownAgentFallsBack) {
    consequence = {
      en: "OpenClaw makes one up, with an empty workspace.",
      zh: "OpenClaw 会自动创建一个工作区为空的 agent。",
    };
  }
  const suggestion = findClosestMatch(agentId, ids);
  const message = {
    en: `There is no agent "${agentId}". ${consequence.en}`,
    zh: `没有名为“${agentId}”的 agent。${consequence.zh}`,
  };
  return {
    kind: "unknownAgent",
    message: appendSuggestion(message, suggestion),
    path: [...path, "agentId"],
    suggestion,
    isCertain: true,
  };
}

export function checkBindingPeer({ hasInvalidPeer, peer, tier, path }: ParsedBinding): BindingProblem | undefined {
  const peerPath = [...path, "match", "peer"];
  if (hasInvalidPeer) {
    const message = {
      en: "Its peer needs both an id and a kind (direct, group or channel).",
      zh: "peer 必须同时写明 id 和 kind（direct、group 或 channel）。",
    };
    return { kind: "brokenPeer", message, path: peerPath, isCertain: true };
  }
  if (peer?.id !== WILDCARD || tier === "peer.wildcard") return undefined;
  const message = {
    en: 'This version takes "*" as a literal chat ID. Remove the peer to match every chat.',
    zh: "此版本把“*”当成普通的聊天 ID，而不是通配符。要匹配所有聊天，请删掉 peer。",
  };
  return { kind: "unsupportedWildcard", message, path: [...peerPath, "id"], isCertain: true };
}

export function checkBindingChannel(installation: Installation, binding: ParsedBinding): BindingProblem | undefined {
  const { channel, accountId } = binding;
  const path = [...binding.path, "match", "channel"];
  const configured = getChannelAccounts(installation).get(channel);
  if (configured?.isEnabled === false) {
    const message = { en: `The ${channel} channel is switched off.`, zh: `${channel} 渠道已关闭。` };
    return { kind: "disabledChannel", message, path, isCertain: true };
  }
  if (configured) {
    const matches = accountId === WILDCARD || configured.accounts.includes(accountId);
    return matches ? undefined : createAccountProblem(binding, configured.accounts);
  }
  if (channel === BUILT_IN_CHAT) return undefined;
  const choices = getChannelChoices(installation);
  const suggestion = findClosestMatch(channel, choices);
  if (suggestion === channel) {
    const message = {
      en: `channels.${channel} is not set up, so nothing arrives there unless the gateway's environment holds its credentials.`,
      zh: `还没有配置 channels.${channel}。除非网关的环境变量里有它的凭据，否则不会收到消息。`,
    };
    return { kind: "unconfiguredChannel", message, path, isCertain: false };
  }
  const message = { en: `No channel called "${channel}" is set up.`, zh: `没有配置名为“${channel}”的渠道。` };
  return {
    kind: "unknownChannel",
    message: appendSuggestion(message, suggestion),
    path,
    suggestion,
    isCertain: !channel || Boolean(suggestion),
  };
}

/** The channel id of the Control UI's chat, which needs no entry under `channels`. */
const BUILT_IN_CHAT = "webchat";

function createAccountProblem({ channel, accountId, path }: ParsedBinding, accounts: string[]): BindingProblem {
  const listedAccounts = accounts.slice(0, 10);
  const isDefault = accountId === DEFAULT_ACCOUNT;
  const message = isDefault
    ? {
        en: `It covers only the account "default", and ${channel} has only ${listedAccounts.join(", ")}. Name one, or "*" for all.`,
        zh: `它只匹配“default”账号，而 ${channel} 只有 ${listedAccounts.join("、")}。请写明账号，或用“*”匹配全部账号。`,
      }
    : {
        en: `${channel} has no account "${accountId}", only ${listedAccounts.join(", ")}.`,
        zh: `${channel} 没有“${accountId}”这个账号，只有 ${listedAccounts.join("、")}。`,
      };
  const suggestion = isDefault ? WILDCARD : findClosestMatch(accountId, accounts);
  return { kind: "unknownAccount", message, path: [...path, "match", "accountId"], suggestion, isCertain: !isDefault };
}

/**
 * Maps each binding whose messages are all matched by earlier bindings to the index of the first of those. Only
 * bindings in the same tier are compared, because a higher tier has a condition that a lower tier lacks.
 */
export function findShadowedBindings(bindings: ParsedBinding[]): Map<ParsedBinding, number> {
  const firstIndexByKey = new Map<string, number>();
  const shadows = new Map<ParsedBinding, number>();
  for (const binding of bindings.filter(isRoutingBinding)) {
    const { channel, tier, peer, accountId, guildId, teamId } = binding;
    const createKey = (...conditions: (string | null)[]) =>
      JSON.stringify([channel, tier, peer && normalizePeerKind(peer), peer?.id, ...conditions]);
    const coveringConditions = [accountId, WILDCARD].flatMap((account) =>
      [guildId, ""].flatMap((guild) => [teamId, ""].map((team) => [account, guild, team])),
    );
    const roles = binding.roles.length > 0 ? binding.roles : [null];
    const shadowingIndexes = roles.map((role) =>
      Math.min(
        ...coveringConditions.flatMap((covering) =>
          [role, null].map((requiredRole) => firstIndexByKey.get(createKey(...covering, requiredRole)) ?? Infinity),
        ),
      ),
    );
    if (shadowingIndexes.every(Number.isFinite))
      shadows.set(
        binding,
        shadowingIndexes.reduce((a, b) => Math.min(a, b)),
      );
    for (const key of roles.map((role) => createKey(accountId, guildId, teamId, role))) {
      if (!firstIndexByKey.has(key)) firstIndexByKey.set(key, binding.index);
    }
  }
  return shadows;
}

export function createShadowedProblem({ path }: ParsedBinding, shadowedBy: number): BindingProblem {
  const message = {
    en: `Binding ${shadowedBy + 1} is just as specific and comes first, so it takes these messages.`,
    zh: `第 ${shadowedBy + 1} 条绑定的优先级相同且排在前面，这些消息都会被它接走。`,
  };
  return { kind: "shadowed", message, path, shadowedBy, isCertain: true };
}
