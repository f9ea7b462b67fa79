import { getObjectAtPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation } from "@/lib/installation";
import { DEFAULT_ACCOUNT } from "@/lib/openclaw/routing";
import { getChannelAccounts, normalizeAccountId } from "@/lib/resolve/routing/channel-accounts";
import { getEffectiveConfig } from "@/lib/resolve/variables";

export interface EnabledAccount {
  channel: string;
  accountId: string;
  /** Returns the account's value at `keys`, falling back to the channel's value. */
  getSetting(...keys: string[]): { path: JsonPath; value: unknown };
}

/** Returns the enabled accounts of every enabled channel. */
export const getEnabledAccounts = memoizeByInstallation((installation): EnabledAccount[] => {
  const config = getEffectiveConfig(installation);
  return [...getChannelAccounts(installation)].flatMap(([channel, { isEnabled, accounts }]) => {
    const channelPath = ["channels", channel];
    const keys = new Map(
      Object.keys(getObjectAtPath(config, [...channelPath, "accounts"])).map((key) => [normalizeAccountId(key), key]),
    );
    return (isEnabled ? accounts : [])
      .map((accountId): EnabledAccount => {
        const accountPath = [...channelPath, "accounts", keys.get(accountId) ?? DEFAULT_ACCOUNT];
        const getSetting = (...keys: string[]) => {
          const path = [
            ...(getValueAtPath(config, [...accountPath, ...keys]) === undefined ? channelPath : accountPath),
            ...keys,
          ];
          return { path, value: getValueAtPath(config, path) };
        };
        return { channel, accountId, getSetting };
      })
      .filter(({ getSetting }) => getSetting("enabled").value !== false);
  });
});

/** Returns `dmPolicy`, falling back to `dm.policy`, which some channels still use. */
export function getDmPolicy({ getSetting }: EnabledAccount): { path: JsonPath; value: unknown } {
  return getSetting("dmPolicy").value === undefined ? getSetting("dm", "policy") : getSetting("dmPolicy");
}
