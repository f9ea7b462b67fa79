import { getStringAtPath } from "@/lib/formats/json-path";
import { memoizeByInstallation } from "@/lib/installation";
import { getEffectiveConfig } from "./variables";

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: name }));
  } catch {
    return false;
  }
}

export const getLocalTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * Returns the time zone that defines the current date: `agents.defaults.userTimezone` when valid, and otherwise this
 * machine's zone.
 */
export const getUserTimeZone = memoizeByInstallation((installation): string => {
  const configuredZone = getStringAtPath(getEffectiveConfig(installation), [
    "agents",
    "defaults",
    "userTimezone",
  ])?.trim();
  return configuredZone && isTimeZone(configuredZone) ? configuredZone : getLocalTimeZone();
});
