import { AudioLines, Image, Video } from "lucide";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { MEDIA_CAPABILITIES, type MediaCapability } from "@/lib/openclaw/media";
import { getMediaOrder } from "@/lib/resolve/tools/media";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { MEDIA_MESSAGES } from "./messages";

const CAPABILITY_ICONS = { image: Image, audio: AudioLines, video: Video };
const MAX_ENTRIES = 30;

export function MediaFallbackOrder({ view }: { view: PageContext }) {
  return (
    <Card title={view.t(MEDIA_MESSAGES.title)} hint={view.t(MEDIA_MESSAGES.hint)}>
      <div className="grid gap-3 md:grid-cols-3">
        {MEDIA_CAPABILITIES.map((capability) => (
          <CapabilityOrderList key={capability} view={view} capability={capability} />
        ))}
      </div>
    </Card>
  );
}

function CapabilityOrderList({
  view: { installation, t },
  capability,
}: {
  view: PageContext;
  capability: MediaCapability;
}) {
  const { enabled, entries, preferredModel } = getMediaOrder(installation, capability);
  const name = t(MEDIA_MESSAGES.capabilities[capability]);
  const visibleEntries = enabled ? entries.slice(0, MAX_ENTRIES) : [];
  return (
    <div className="flex min-w-0 flex-col gap-2 rounded-xl bg-sunken p-3">
      <h3 className="flex items-center gap-1.5 font-semibold text-layer">
        <Icon icon={CAPABILITY_ICONS[capability]} />
        {name}
      </h3>
      <ol aria-label={name} className="grid gap-1.5 empty:hidden">
        {visibleEntries.map(({ path, selector, isPreferred }, index) => (
          <li key={index} className="flex items-center gap-2 rounded-lg border bg-surface px-2.5 py-1.5">
            <span aria-hidden className="font-semibold text-layer tabular-nums">
              {index + 1}
            </span>
            <Link href={getSettingsHref(path)} className="min-w-0 grow wrap-anywhere hover:underline">
              <code>{selector}</code>
            </Link>
            {isPreferred && (
              <Badge tone="layer" className="shrink-0">
                {t(MEDIA_MESSAGES.preferred)}
              </Badge>
            )}
          </li>
        ))}
      </ol>
      {visibleEntries.length === 0 && (
        <p className="text-[0.8125rem] text-muted">{t(enabled ? MEDIA_MESSAGES.automatic : MEDIA_MESSAGES.off)}</p>
      )}
      {enabled && preferredModel && !entries[0]?.isPreferred && (
        <p className="text-[0.8125rem] wrap-anywhere text-warn">{t(MEDIA_MESSAGES.noMatch(preferredModel))}</p>
      )}
    </div>
  );
}
