import { addAccount } from "@/app/actions/connections";
import { ChannelAccounts } from "@/components/channels/channel-accounts";
import { ChannelTiles } from "@/components/channels/channel-tiles";
import { CHANNELS_PAGE_MESSAGES } from "@/components/channels/messages";
import { ConfigPage } from "@/components/shell/config-page";
import { CHANNEL_PRESETS } from "@/lib/content/presets";
import { getChannelAccounts } from "@/lib/resolve/routing/channel-accounts";
import { getPageContext } from "@/lib/server/pages/context";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

export default async function ChannelsPage({ searchParams }: { searchParams: SearchParams }) {
  const [view, { channel }] = await Promise.all([getPageContext(), resolvePageQuery(searchParams)]);
  const preset =
    CHANNEL_PRESETS.find(({ id }) => id === channel) ??
    CHANNEL_PRESETS.find(({ id }) => getChannelAccounts(view.saved).has(id)) ??
    CHANNEL_PRESETS[0]!;
  return (
    <ConfigPage view={view} href="/channels" title={CHANNELS_PAGE_MESSAGES.title} lead={CHANNELS_PAGE_MESSAGES.lead}>
      <ChannelTiles view={view} currentChannelId={preset.id} />
      <ChannelAccounts view={view} preset={preset} onAdd={addAccount} />
    </ConfigPage>
  );
}
