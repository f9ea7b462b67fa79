import { formatPath, getChildEntries, getValueAtPath } from "@/lib/formats/json-path";
import { defineConfigRule } from "../../config-rule";
import { getEnabledAccounts } from "./accounts";

/**
 * The channels that filter group messages by sender. The value is true when listing a group in `groups` allows all of
 * its members.
 */
const LISTED_GROUP_ALLOWS_MEMBERS = new Map([
  ["telegram", true],
  ["whatsapp", false],
]);

const hasItems = (value: unknown) => getChildEntries(value).length > 0;

export const noGroupSenders = defineConfigRule({
  id: "no-group-senders",
  title: { en: "Groups in which nobody may speak", zh: "群里没有人能使用机器人" },
  description: {
    en: "Groups are set up under an allowlist policy that lists no sender, so every group message is dropped in silence.",
    zh: "群聊使用白名单策略，却没有列出任何发送者，所有群消息都会被悄悄丢弃。",
  },
  *check(_config, installation) {
    const reportedPaths = new Set<string>();
    for (const { channel, getSetting } of getEnabledAccounts(installation)) {
      const { path, value } = getSetting("groups");
      const groups = getChildEntries(value);
      const hasExplicitGroup = groups.some(([id]) => id !== "*");
      if (!LISTED_GROUP_ALLOWS_MEMBERS.has(channel) || groups.length === 0 || reportedPaths.has(formatPath(path)))
        continue;
      if (
        getSetting("groupPolicy").value !== "allowlist" ||
        (hasExplicitGroup && LISTED_GROUP_ALLOWS_MEMBERS.get(channel))
      )
        continue;
      if (["groupAllowFrom", "allowFrom"].some((key) => hasItems(getSetting(key).value))) continue;
      if (
        groups.some(
          ([, group]) => hasItems(getValueAtPath(group, ["allowFrom"])) || getValueAtPath(group, ["groupPolicy"]),
        )
      )
        continue;
      reportedPaths.add(formatPath(path));
      yield {
        // OpenClaw's setup writes the "*" entry even for users who do not use groups, so that entry alone is only
        // "info".
        messageId: "emptyAllowlist",
        data: {},
        severity: hasExplicitGroup ? "warning" : "info",
        path,
        message: {
          en: "The bot will ignore every group message: groupPolicy is allowlist, and groupAllowFrom and allowFrom are both empty. Pairing counts only for direct messages.",
          zh: "机器人会忽略所有群消息：groupPolicy 是 allowlist，而 groupAllowFrom 和 allowFrom 都是空的。配对只对私聊有效。",
        },
      };
    }
  },
});
