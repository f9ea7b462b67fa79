import type { FactHistory } from "./history";

/**
 * The strategy by which a channel decides whether to process a group's messages. "telegram", "discord" and "feishu" are
 * channel-specific. With "senders", the allowlist policy requires listed senders. "groupsAndSenders" also treats a
 * non-empty `groups` map as an allowlist. With "groupMap", the allowlist policy requires an entry for the group.
 */
export type GroupAccessStrategy = "telegram" | "discord" | "feishu" | "groupsAndSenders" | "senders" | "groupMap";

export interface ChannelGroupRules {
  strategy: GroupAccessStrategy;
  /** The config key of the channel's map from group id to group settings. */
  mapKey: string;
  /**
   * Matches the keys of the group map that are ids. OpenClaw treats any other key as a name and resolves it through the
   * channel's API.
   */
  idPattern?: RegExp;
}

export const CHANNEL_GROUP_RULES: ReadonlyMap<string, ChannelGroupRules> = new Map<string, ChannelGroupRules>([
  ["telegram", { strategy: "telegram", mapKey: "groups" }],
  ["whatsapp", { strategy: "groupsAndSenders", mapKey: "groups" }],
  ["imessage", { strategy: "groupsAndSenders", mapKey: "groups" }],
  ["signal", { strategy: "senders", mapKey: "groups" }],
  ["feishu", { strategy: "feishu", mapKey: "groups" }],
  ["discord", { strategy: "discord", mapKey: "guilds", idPattern: /^\d+$/ }],
  ["slack", { strategy: "groupMap", mapKey: "channels", idPattern: /^[CG]\d[A-Z\d]*$/i }],
  ["matrix", { strategy: "groupMap", mapKey: "groups", idPattern: /^!/ }],
  ["googlechat", { strategy: "groupMap", mapKey: "groups", idPattern: /^spaces\// }],
  ["irc", { strategy: "groupMap", mapKey: "groups" }],
]);

export interface GroupAccessRules {
  /**
   * Whether a Telegram account without `groupPolicy` inherits the channel's policy. Otherwise the schema default
   * "allowlist" applies.
   */
  accountInheritsPolicy: boolean;
  /** Whether a channel's only account inherits the channel's `groups` when the account's `groups` is empty. */
  emptyGroupsInherit: boolean;
  /**
   * Whether, with several Telegram accounts, the channel's `groups` provides per-group settings in addition to the
   * group allowlist.
   */
  sharedGroupSettings: boolean;
  /** Whether an entry in Feishu's `groups` allows that group even if `groupAllowFrom` does not list it. */
  feishuEntryAdmits: boolean;
}

export const GROUP_ACCESS_HISTORY: FactHistory<GroupAccessRules> = [
  {
    accountInheritsPolicy: false,
    emptyGroupsInherit: false,
    sharedGroupSettings: false,
    feishuEntryAdmits: false,
  },
  { since: "2026.6.1", emptyGroupsInherit: true, feishuEntryAdmits: true },
  { since: "2026.8.1", accountInheritsPolicy: true, sharedGroupSettings: true },
];
