import clsx from "clsx";
import { Link } from "@/components/ui/link";
import { CHANNEL_PRESETS } from "@/lib/content/presets";
import { getChannelAccounts } from "@/lib/resolve/routing/channel-accounts";
import type { PageContext } from "@/lib/view-models/page-context";
import { CHANNELS_PAGE_MESSAGES } from "./messages";

const TILE_CLASS = "grid content-start gap-0.5 rounded-xl border px-4 py-3 hover:border-layer";

/** One navigation tile per entry of `CHANNEL_PRESETS`, plus a link to the settings of all other channels. */
export function ChannelTiles({
  view: { installation, t },
  currentChannelId,
}: {
  view: PageContext;
  currentChannelId: string;
}) {
  const configuredChannels = getChannelAccounts(installation);
  const otherChannelIds = [...configuredChannels.keys()].filter(
    (id) => !CHANNEL_PRESETS.some((preset) => preset.id === id),
  );
  return (
    <nav aria-label={t(CHANNELS_PAGE_MESSAGES.title)} className="grid grid-cols-2 gap-2 sm:grid-cols-3 lg:grid-cols-6">
      {CHANNEL_PRESETS.map(({ id, name }) => {
        const channel = configuredChannels.get(id);
        const inactiveLabel = channel ? CHANNELS_PAGE_MESSAGES.off : CHANNELS_PAGE_MESSAGES.notSetUp;
        const statusLabel = channel?.isEnabled
          ? CHANNELS_PAGE_MESSAGES.accounts(channel.accounts.length)
          : inactiveLabel;
        return (
          <Link
            key={id}
            href={`/channels?channel=${id}`}
            scroll={false}
            aria-current={id === currentChannelId ? "page" : undefined}
            className={clsx(
              TILE_CLASS,
              id === currentChannelId
                ? "border-layer bg-layer-soft"
                : channel
                  ? "bg-surface"
                  : "border-dashed border-edge/70",
            )}
          >
            <span className="font-semibold">{t(name)}</span>
            <span className="flex items-center gap-1.5 text-xs text-muted">
              {channel?.isEnabled && <span className="size-2 rounded-full bg-good" />}
              {t(statusLabel)}
            </span>
          </Link>
        );
      })}
      <Link href="/settings/channels" className={clsx(TILE_CLASS, "border-dashed border-edge/70")}>
        <span className="font-semibold">{t(CHANNELS_PAGE_MESSAGES.others)}</span>
        <span className="truncate text-xs text-muted">{otherChannelIds.join(", ") || "Signal, iMessage…"}</span>
      </Link>
    </nav>
  );
}
