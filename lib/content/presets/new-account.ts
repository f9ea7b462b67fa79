import { buildSetViaEnvChanges } from "@/lib/changes/move-to-env";
import { createMoveChange, createSetChange, type Change } from "@/lib/formats/change";
import { getObjectAtPath } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { DEFAULT_ACCOUNT } from "@/lib/openclaw/routing";
import { getConfig } from "@/lib/resolve/config";
import { getAccountLocations } from "@/lib/resolve/routing/account-locations";
import { CHANNEL_PRESETS, type ChannelPreset, type CredentialKey } from "./channels";

export interface NewChannelAccount {
  channel: string;
  /** Defaults to `DEFAULT_ACCOUNT`, so it is required once that account exists. */
  accountId?: string;
  /** Credential values, keyed by the `key` of each entry in the preset's `credentials`. */
  credentials: Partial<Record<CredentialKey, string>>;
  /** Allowlist of sender IDs. When empty, `dmPolicy` is "pairing" and unknown senders receive a pairing code. */
  allowFrom?: readonly string[];
}

/**
 * Returns the changes that add a channel account, with its secrets in .env. The first default account is stored
 * directly on the channel, and any other under `accounts`.
 */
export function buildAddChannelAccountChanges(installation: Installation, account: NewChannelAccount): Change[] {
  const preset = CHANNEL_PRESETS.find(({ id }) => id === account.channel);
  if (!preset) throw new UserError({ en: "Pick a channel.", zh: "请选择一个渠道。" }, "channel");
  const id = account.accountId?.trim().toLowerCase() || DEFAULT_ACCOUNT;
  const existingAccounts = getAccountLocations(installation, preset.id);
  validateAccountId(
    id,
    existingAccounts.map((existingAccount) => existingAccount.id),
  );

  const channelPath = ["channels", preset.id];
  const isOnChannel = id === DEFAULT_ACCOUNT && existingAccounts.length === 0;
  const accountPath = isOnChannel ? channelPath : [...channelPath, "accounts", id];
  const credentials = preset.credentials.flatMap(({ key, isSecret }) => {
    const value = account.credentials[key]?.trim();
    if (!value) throw new UserError({ en: `Fill in ${key}.`, zh: `请填写 ${key}。` }, key);
    return isSecret
      ? buildSetViaEnvChanges(installation, [...accountPath, key], value)
      : [createSetChange([...accountPath, key], value)];
  });
  const senders = (account.allowFrom ?? []).map((sender) => sender.trim()).filter(Boolean);
  const dmPolicy = senders.includes("*") ? "open" : senders.length > 0 ? "allowlist" : "pairing";
  return [
    ...(existingAccounts.length === 1 && existingAccounts[0]!.isOnChannel
      ? buildMoveToAccountsChanges(installation, preset)
      : []),
    ...(existingAccounts.length === 0 ? [createSetChange([...channelPath, "enabled"], true)] : []),
    ...credentials,
    createSetChange([...accountPath, "dmPolicy"], dmPolicy),
    ...(senders.length > 0 ? [createSetChange([...accountPath, "allowFrom"], senders)] : []),
  ];
}

function validateAccountId(id: string, existingIds: string[]): void {
  if (!/^[a-z0-9][a-z0-9_-]{0,63}$/.test(id)) {
    throw new UserError(
      {
        en: "Name the account with letters, digits and dashes, such as work.",
        zh: "账号名称请使用字母、数字和连字符，如 work。",
      },
      "accountId",
    );
  }
  if (existingIds.includes(id)) {
    throw new UserError(
      {
        en: `There is already an account named ${id}. Pick another name.`,
        zh: `已经有名为 ${id} 的账号了，请换一个名称。`,
      },
      "accountId",
    );
  }
}

/**
 * Moves the channel-level account to `accounts.default`. Once `accounts` exists, older releases ignore a channel-level
 * account, and the new account would inherit its `allowFrom`.
 */
function buildMoveToAccountsChanges(installation: Installation, { id, credentials }: ChannelPreset): Change[] {
  const channelPath = ["channels", id];
  const settings = getObjectAtPath(getConfig(installation).value, channelPath);
  const targetPath = [...channelPath, "accounts", DEFAULT_ACCOUNT];
  const keys = [...credentials.map(({ key }) => key), "tokenFile", "dmPolicy", "allowFrom"].filter((key) =>
    Object.hasOwn(settings, key),
  );
  return [
    createSetChange(targetPath, {}),
    ...keys.map((key) => createMoveChange([...channelPath, key], [...targetPath, key])),
  ];
}
