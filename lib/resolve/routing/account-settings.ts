import { getObjectAtPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { normalizeAccountId } from "./channel-accounts";

export interface ChannelSetting {
  path: JsonPath;
  value: unknown;
}

export interface AccountSettings {
  channel: string;
  channelPath: JsonPath;
  /** The config path of the account, or `undefined` if the account has no entry in the channel's `accounts`. */
  accountPath?: JsonPath;
  accountCount: number;
  /** Returns the account's setting at `keys`, or the channel's setting if the account does not define it. */
  getSetting(...keys: string[]): ChannelSetting;
}

export function getAccountSettings(installation: Installation, channel: string, accountId?: string): AccountSettings {
  const config = getEffectiveConfig(installation);
  const channelPath = ["channels", channel];
  const accountKeys = Object.keys(getObjectAtPath(config, [...channelPath, "accounts"]));
  const accountKey = accountKeys.find((key) => normalizeAccountId(key) === normalizeAccountId(accountId));
  const accountPath = accountKey === undefined ? undefined : [...channelPath, "accounts", accountKey];
  const getSetting = (...keys: string[]): ChannelSetting => {
    const isSetOnAccount = accountPath && getValueAtPath(config, [...accountPath, ...keys]) !== undefined;
    const path = [...(isSetOnAccount ? accountPath : channelPath), ...keys];
    return { path, value: getValueAtPath(config, path) };
  };
  return { channel, channelPath, accountPath, accountCount: accountKeys.length, getSetting };
}

export function getGroupPolicy(
  installation: Installation,
  { accountPath, channel, getSetting }: AccountSettings,
): ChannelSetting {
  const config = getEffectiveConfig(installation);
  const usesAccountDefault =
    channel === "telegram" && !getReleaseFacts(installation.version).groupAccess.accountInheritsPolicy;
  const path = accountPath && usesAccountDefault ? [...accountPath, "groupPolicy"] : getSetting("groupPolicy").path;
  return { path, value: getValueAtPath(config, path) ?? "allowlist" };
}
