import { createUnsetChange, type Change } from "@/lib/formats/change";
import type { Installation } from "@/lib/installation";
import { getAccountLocations, type AccountLocation } from "@/lib/resolve/routing/account-locations";

/**
 * Removing the last account removes the channel. Returns `undefined` for a channel-level account whose settings other
 * accounts inherit.
 */
export function buildRemoveAccountChanges(
  installation: Installation,
  channel: string,
  account: AccountLocation,
): Change[] | undefined {
  if (getAccountLocations(installation, channel).length === 1) return [createUnsetChange(["channels", channel])];
  return account.isOnChannel ? undefined : [createUnsetChange(account.path)];
}
