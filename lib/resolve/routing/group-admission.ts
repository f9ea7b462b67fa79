import { getArrayAtPath, getObjectAtPath, getValueAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { CHANNEL_GROUP_RULES, type GroupAccessStrategy } from "@/lib/openclaw/group-access";
import { WILDCARD } from "@/lib/openclaw/routing";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { getGroupPolicy, type AccountSettings, type ChannelSetting } from "./account-settings";
import type { Rejection } from "./admission";
import type { InboundMessage } from "./index";

interface GroupAccessInput {
  installation: Installation;
  account: AccountSettings;
  message: InboundMessage;
  /**
   * The id of the message's chat, followed by the id of its parent chat. The list is empty if the message has neither
   * id.
   */
  groupIds: string[];
  policy: ChannelSetting;
  groups: ChannelSetting;
  idPattern?: RegExp;
}

const getKeys = ({ value }: ChannelSetting): string[] => Object.keys(getObjectAtPath(value, []));
const getChild = ({ path, value }: ChannelSetting, key: string): ChannelSetting => ({
  path: [...path, key],
  value: getValueAtPath(value, [key]),
});
const hasItems = ({ value }: ChannelSetting): boolean => getArrayAtPath(value, []).length > 0;

/** Returns the entry of `map` for the first of `ids` that matches a key, ignoring case. */
function findEntry(map: ChannelSetting, ids: string[]): ChannelSetting | undefined {
  const keys = getKeys(map);
  const key = ids.map((id) => keys.find((item) => item.toLowerCase() === id.toLowerCase())).find(Boolean);
  return key === undefined ? undefined : getChild(map, key);
}

function rejectIfDisabled(entry: ChannelSetting | undefined): Rejection | undefined {
  const flag = entry && ["enabled", "allow"].map((key) => getChild(entry, key)).find(({ value }) => value === false);
  return flag && { reason: "disabled", path: flag.path };
}

function rejectIfUnlisted(map: ChannelSetting, ids: string[], idPattern?: RegExp): Rejection | undefined {
  if (findEntry(map, [...ids, WILDCARD])) return undefined;
  const mayMatch = getKeys(map).some((key) => ids.length === 0 || (idPattern && !idPattern.test(key)));
  return { reason: mayMatch ? "undetermined" : "groupNotListed", path: map.path };
}

function rejectIfNoSenders({ account, policy }: GroupAccessInput): Rejection | undefined {
  const senders = account.getSetting("groupAllowFrom");
  const hasSenders = hasItems(senders) || hasItems(account.getSetting("allowFrom"));
  return policy.value === "allowlist" && !hasSenders ? { reason: "noSenders", path: senders.path } : undefined;
}

function findTelegramRejection({
  installation,
  account,
  groupIds,
  policy,
  groups,
}: GroupAccessInput): Rejection | undefined {
  const [, chatId, topicId] = /^(.*?)(?::topic:(\d+))?$/s.exec(groupIds[0] ?? "")!;
  const chatIds = [chatId ?? "", ...groupIds.slice(1)].filter(Boolean);
  const isInherited = groups.path.length === account.channelPath.length + 1;
  const hasSettings =
    !isInherited || account.accountCount <= 1 || getReleaseFacts(installation.version).groupAccess.sharedGroupSettings;
  const group = hasSettings ? findEntry(groups, [...chatIds, WILDCARD]) : undefined;
  const topic = group && topicId ? findEntry(getChild(group, "topics"), [topicId]) : undefined;
  const findOverride = (key: string) =>
    [topic, group].map((entry) => entry && getChild(entry, key)).find((setting) => setting?.value !== undefined);

  const effectivePolicy = findOverride("groupPolicy") ?? policy;
  const disabledPolicy = [effectivePolicy, policy].find(({ value }) => value === "disabled");
  const rejection =
    rejectIfDisabled(group) ??
    rejectIfDisabled(topic) ??
    (disabledPolicy && (effectivePolicy === disabledPolicy || getKeys(groups).length > 0)
      ? { reason: "disabled" as const, path: disabledPolicy.path }
      : undefined) ??
    (policy.value === "allowlist" || getKeys(groups).length > 0 ? rejectIfUnlisted(groups, chatIds) : undefined);
  if (rejection) return rejection;

  const senderOverride = findOverride("allowFrom");
  if (senderOverride) return hasItems(senderOverride) ? undefined : { reason: "noSenders", path: senderOverride.path };
  const groupSenders = account.getSetting("groupAllowFrom");
  const senders = groupSenders.value === undefined ? account.getSetting("allowFrom") : groupSenders;
  // If the sender allowlist is empty, a group that is listed by id accepts messages from all of its members.
  if (effectivePolicy.value !== "allowlist" || hasItems(senders) || findEntry(groups, chatIds)) return undefined;
  return { reason: "noSenders", path: groupSenders.path };
}

function findDiscordRejection({
  message,
  groupIds,
  policy,
  groups: guilds,
  idPattern,
}: GroupAccessInput): Rejection | undefined {
  const guildIds = message.guildId?.trim() ? [message.guildId.trim()] : [];
  const guild = findEntry(guilds, [...guildIds, WILDCARD]);
  if (!guild)
    return policy.value === "allowlist" || getKeys(guilds).length > 0
      ? rejectIfUnlisted(guilds, guildIds, idPattern)
      : undefined;
  const channels = getChild(guild, "channels");
  if (getKeys(channels).length === 0) return undefined;
  return (
    rejectIfDisabled(findEntry(channels, [...groupIds, WILDCARD])) ?? rejectIfUnlisted(channels, groupIds, idPattern)
  );
}

function findFeishuRejection({
  installation,
  account,
  groupIds,
  policy,
  groups,
}: GroupAccessInput): Rejection | undefined {
  const rejection = rejectIfDisabled(findEntry(groups, [...groupIds, WILDCARD]));
  if (rejection || policy.value !== "allowlist") return rejection;
  const { path, value } = account.getSetting("groupAllowFrom");
  const entryIds = getReleaseFacts(installation.version).groupAccess.feishuEntryAdmits
    ? getKeys(groups).filter((key) => key !== WILDCARD)
    : [];
  const listedIds = [
    ...getArrayAtPath(value, []).map((id) =>
      String(id)
        .trim()
        .replace(/^(feishu|lark):/i, ""),
    ),
    ...entryIds,
  ];
  return rejectIfUnlisted({ path, value: Object.fromEntries(listedIds.map((id) => [id, {}])) }, groupIds);
}

const ACCESS_CHECKS: Record<GroupAccessStrategy, (input: GroupAccessInput) => Rejection | undefined> = {
  telegram: findTelegramRejection,
  discord: findDiscordRejection,
  feishu: findFeishuRejection,
  senders: rejectIfNoSenders,
  groupsAndSenders: (input) =>
    (getKeys(input.groups).length > 0 ? rejectIfUnlisted(input.groups, input.groupIds) : undefined) ??
    rejectIfNoSenders(input),
  groupMap: ({ groups, groupIds, policy, idPattern }) =>
    rejectIfDisabled(findEntry(groups, [...groupIds, WILDCARD])) ??
    (policy.value === "allowlist" ? rejectIfUnlisted(groups, groupIds, idPattern) : undefined),
};

function getGroupMap(installation: Installation, account: AccountSettings, mapKey: string): ChannelSetting {
  const accountGroups = account.getSetting(mapKey);
  const inherits =
    mapKey === "groups" &&
    account.accountCount <= 1 &&
    getReleaseFacts(installation.version).groupAccess.emptyGroupsInherit;
  if (!inherits || getKeys(accountGroups).length > 0) return accountGroups;
  const path = [...account.channelPath, mapKey];
  return { path, value: getValueAtPath(getEffectiveConfig(installation), path) };
}

export function findGroupRejection(
  installation: Installation,
  account: AccountSettings,
  message: InboundMessage,
): Rejection | undefined {
  const policy = getGroupPolicy(installation, account);
  const rules = CHANNEL_GROUP_RULES.get(account.channel);
  // Telegram is excluded from this check, because a Telegram group can override a "disabled" `groupPolicy`.
  if (policy.value === "disabled" && rules?.strategy !== "telegram") return { reason: "disabled", path: policy.path };
  if (!rules) return policy.value === "allowlist" ? { reason: "undetermined", path: policy.path } : undefined;
  const groupIds = [message.peer, message.parentPeer].flatMap((peer) => peer?.id.trim() || []);
  const groups = getGroupMap(installation, account, rules.mapKey);
  return ACCESS_CHECKS[rules.strategy]({
    installation,
    account,
    message,
    groupIds,
    policy,
    groups,
    idPattern: rules.idPattern,
  });
}
