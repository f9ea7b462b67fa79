import { suggestReplacement } from "@/lib/checks/suggestions";
import { getStringAtPath } from "@/lib/formats/json-path";
import { DEFAULT_ACCOUNT } from "@/lib/openclaw/routing";
import { getChannelAccounts, normalizeAccountId } from "@/lib/resolve/routing/channel-accounts";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import {
  defineConfigRule,
  findResolvedStrings,
  getAgentAndDefaultsPatterns,
  quoteConfigValue,
} from "../../config-rule";

export const unknownAccount = defineConfigRule({
  id: "unknown-account",
  title: { en: "A reference to an account that does not exist", zh: "引用了不存在的渠道账号" },
  description: {
    en: "A channel's defaultAccount or a heartbeat's accountId names none of that channel's accounts.",
    zh: "渠道的 defaultAccount 或心跳的 accountId 不是该渠道的任何一个账号。",
  },
  *check(config, installation) {
    const references = [
      ...findResolvedStrings(config, "channels.*.defaultAccount").map((item) => ({
        ...item,
        channel: String(item.path[1]),
      })),
      ...findResolvedStrings(config, ...getAgentAndDefaultsPatterns("heartbeat.accountId")).map((item) => ({
        ...item,
        channel:
          getStringAtPath(config, [...item.path.slice(0, -1), "target"]) ??
          getStringAtPath(config, ["agents", "defaults", "heartbeat", "target"]),
      })),
    ];
    for (const { path, value, channel = "" } of references) {
      const accounts = getChannelAccounts(installation).get(channel)?.accounts;
      // `DEFAULT_ACCOUNT` is always accepted, because the gateway's environment may define it.
      if (!accounts || [DEFAULT_ACCOUNT, ...accounts].includes(normalizeAccountId(value))) continue;
      const name = quoteConfigValue(installation, path);
      const suggestion = findClosestMatch(value, accounts);
      const message = {
        en: `${channel} has no account "${name}", so messages will leave from another account or not at all.`,
        zh: `${channel} 没有“${name}”这个账号，消息会从别的账号发出，或者根本发不出去。`,
      };
      yield {
        messageId: "unknownAccount",
        data: { channel, name },
        severity: "warning",
        path,
        message: appendSuggestion(message, suggestion),
        fix: suggestReplacement(path, suggestion),
      };
    }
  },
});
