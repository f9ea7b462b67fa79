import { SettingFields } from "@/components/fields/setting-fields";
import { Card, EmptyState } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import type { ChannelPreset } from "@/lib/content/presets";
import { getAccountLocations } from "@/lib/resolve/routing/account-locations";
import type { AccountValues } from "@/lib/view-models/actions/connections";
import type { FormAction } from "@/lib/view-models/actions/result";
import { addCredentialLabels } from "@/lib/view-models/channel-form";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { AccountCard } from "./account-card";
import { AddAccountDialog } from "./add-account-dialog";
import { CHANNELS_PAGE_MESSAGES } from "./messages";

interface ChannelAccountsProps {
  view: PageContext;
  preset: ChannelPreset;
  onAdd: FormAction<AccountValues>;
}

const MAX_ACCOUNT_CARDS = 6;

export function ChannelAccounts({ view, preset, onAdd }: ChannelAccountsProps) {
  const { installation, t } = view;
  const accounts = getAccountLocations(installation, preset.id);
  const channelPath = ["channels", preset.id];
  const addAccountDialog = (
    <AddAccountDialog
      key={preset.id}
      preset={addCredentialLabels(preset)}
      action={onAdd}
      isFirstAccount={accounts.length === 0}
    />
  );
  if (accounts.length === 0) {
    return (
      <EmptyState className="py-12">
        <p className="max-w-lg">{t(preset.setupInstructions)}</p>
        {addAccountDialog}
      </EmptyState>
    );
  }
  return (
    <>
      {accounts.slice(0, MAX_ACCOUNT_CARDS).map((account) => (
        <AccountCard key={account.path.join("/")} view={view} preset={preset} account={account} />
      ))}
      {accounts.length > MAX_ACCOUNT_CARDS && (
        <Link href={getSettingsHref([...channelPath, "accounts"])} className="link">
          {t(CHANNELS_PAGE_MESSAGES.seeAll(accounts.length))}
        </Link>
      )}
      {!accounts[0]?.isOnChannel && (
        <Card title={t(CHANNELS_PAGE_MESSAGES.shared)}>
          <SettingFields view={view} paths={["enabled", "defaultAccount"].map((key) => [...channelPath, key])} />
        </Card>
      )}
      <div>{addAccountDialog}</div>
    </>
  );
}
