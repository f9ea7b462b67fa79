import { getArrayAtPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { CHANNEL_ID_FORMATS } from "@/lib/openclaw/channel-ids";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { getAccountSettings, type AccountSettings } from "./account-settings";
import { findGroupRejection } from "./group-admission";
import type { InboundMessage } from "./index";

/**
 * The reason why a channel rejects a message before routing. `path` is the config path of the setting that causes the
 * rejection.
 */
export interface Rejection {
  /**
   * The reason is "undetermined" when the result depends on an id that the message lacks, or on a name that OpenClaw
   * resolves through the channel's API.
   */
  reason: "disabled" | "groupNotListed" | "noSenders" | "senderNotListed" | "undetermined";
  path: JsonPath;
}

/**
 * Returns the reason why the channel's config rejects `message`, or `undefined` if the message is accepted. An empty
 * peer id represents an unspecified chat.
 */
export function findRejection(installation: Installation, message: InboundMessage): Rejection | undefined {
  const config = getEffectiveConfig(installation);
  const account = getAccountSettings(installation, message.channel.trim().toLowerCase(), message.accountId);
  if (getValueAtPath(config, account.channelPath) === undefined) return undefined;
  const disabledPath = [account.channelPath, account.getSetting("enabled").path.slice(0, -1)]
    .map((path) => [...path, "enabled"])
    .find((path) => getValueAtPath(config, path) === false);
  if (disabledPath) return { reason: "disabled", path: disabledPath };
  if (!message.peer || message.peer.kind === "direct")
    return findDirectRejection(account, message.peer?.id.trim() ?? "");
  return findGroupRejection(installation, account, message);
}

function findDirectRejection({ channel, getSetting }: AccountSettings, senderId: string): Rejection | undefined {
  // Some channels also accept `dmPolicy` and `allowFrom` in the nested form `dm.policy` and `dm.allowFrom`.
  const getDirectSetting = (key: string, nestedKey: string) =>
    getSetting(key).value === undefined ? getSetting("dm", nestedKey) : getSetting(key);
  const [enabled, policy] = [getSetting("dm", "enabled"), getDirectSetting("dmPolicy", "policy")];
  if (enabled.value === false) return { reason: "disabled", path: enabled.path };
  if (policy.value === "disabled") return { reason: "disabled", path: policy.path };

  const ids = CHANNEL_ID_FORMATS.get(channel);
  if (policy.value !== "allowlist" || !ids) return undefined;
  const { path, value } = getDirectSetting("allowFrom", "allowFrom");
  const entries = [senderId, ...getArrayAtPath(value, [])].map((id) => String(id).trim().replace(ids.prefix, ""));
  // An `allowFrom` entry that is a wildcard, a name or an access group may match any sender, so no rejection is
  // reported.
  if (!entries.every((id) => ids.person.test(id))) return undefined;
  const [sender, ...allowed] = entries.map((id) => id.toLowerCase().replace(/@.*|\W/g, ""));
  return allowed.includes(sender!) ? undefined : { reason: "senderNotListed", path };
}
