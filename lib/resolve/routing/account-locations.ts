import { getObjectAtPath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { DEFAULT_ACCOUNT } from "@/lib/openclaw/routing";
import { getConfig } from "@/lib/resolve/config";
import { getChannelAccounts, normalizeAccountId } from "./channel-accounts";

export interface AccountLocation {
  id: string;
  path: JsonPath;
  /** Whether the account's settings are on the channel itself, instead of in an entry under `accounts`. */
  isOnChannel: boolean;
}

/** Returns the config path of each account of `channel`, or an empty array when the channel is not configured. */
export function getAccountLocations(installation: Installation, channel: string): AccountLocation[] {
  const path = ["channels", channel];
  const namedAccounts = Object.keys(getObjectAtPath(getConfig(installation).value, [...path, "accounts"])).map(
    (key) => ({
      id: normalizeAccountId(key),
      path: [...path, "accounts", key],
      isOnChannel: false,
    }),
  );
  const hasDefault = getChannelAccounts(installation).get(channel)?.accounts.includes(DEFAULT_ACCOUNT);
  if (!hasDefault || namedAccounts.some(({ id }) => id === DEFAULT_ACCOUNT)) return namedAccounts;
  return [{ id: DEFAULT_ACCOUNT, path, isOnChannel: true }, ...namedAccounts];
}
