import { getObjectAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { DEFAULT_ACCOUNT, NON_CHANNEL_KEYS } from "@/lib/openclaw/routing";
import { normalizeId } from "@/lib/resolve/agents";
import { getEffectiveConfig } from "@/lib/resolve/variables";

export interface ChannelAccounts {
  isEnabled: boolean;
  /** The account ids. Never empty: a channel without named accounts has the "default" account. */
  accounts: string[];
}

/** A credential at channel level creates a "default" account in addition to the named accounts. */
const CREDENTIAL_KEY_PATTERN = /(token|tokenFile|secret|password|appId|^account|authDir|serviceAccount(File)?)$/i;

export function normalizeAccountId(id = ""): string {
  const normalizedId = normalizeId(id);
  return ["", "__proto__", "prototype", "constructor"].includes(normalizedId) ? DEFAULT_ACCOUNT : normalizedId;
}

/** Returns the configured channels and their accounts, keyed by lowercase channel id. */
export const getChannelAccounts = memoizeByInstallation((installation): Map<string, ChannelAccounts> => {
  const channels = Object.entries(getObjectAtPath(getEffectiveConfig(installation), ["channels"]));
  return new Map(
    channels
      .filter(([id]) => !NON_CHANNEL_KEYS.includes(id))
      .map(([id, settings]) => {
        const namedAccounts = Object.keys(getObjectAtPath(settings, ["accounts"])).map((account) =>
          normalizeAccountId(account),
        );
        const hasDefault =
          namedAccounts.length === 0 ||
          Object.keys(getObjectAtPath(settings, [])).some((key) => CREDENTIAL_KEY_PATTERN.test(key));
        const accounts = [...new Set([...(hasDefault ? [DEFAULT_ACCOUNT] : []), ...namedAccounts])];
        return [id.trim().toLowerCase(), { isEnabled: getValueAtPath(settings, ["enabled"]) !== false, accounts }];
      }),
  );
});

/** Returns the configured channel ids, followed by the other channels that this version bundles. */
export function getChannelChoices(installation: Installation): string[] {
  const bundledIds = Object.keys(installation.schema.properties?.channels?.properties ?? {});
  const ids = new Set([...getChannelAccounts(installation).keys(), ...bundledIds.sort()]);
  return [...ids].filter((id) => !NON_CHANNEL_KEYS.includes(id));
}
