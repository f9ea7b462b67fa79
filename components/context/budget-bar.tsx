import clsx from "clsx";
import { Tooltip } from "@/components/ui/tooltip";
import { FILE_GUIDES } from "@/lib/content/file-help";
import { formatNumber } from "@/lib/i18n/format";
import type { Translate } from "@/lib/i18n/localized-text";
import type { LoadOrder } from "@/lib/view-models/load-order";
import { CONTEXT_MESSAGES } from "./messages";

/**
 * Stacked bar of each file's share of the total character limit. Each segment is labelled with the file's load-order
 * position.
 */
export function BudgetBar({ order: { loaded, usedChars, totalLimit }, t }: { order: LoadOrder; t: Translate }) {
  const segments = loaded
    .map((entry, index) => ({ ...entry, position: index + 1 }))
    .filter((entry) => entry.usedChars > 0);
  const label = segments.map(({ name, usedChars }) => `${name} ${formatNumber(usedChars)}`).join(", ");
  return (
    <figure className="grid gap-1.5">
      <div
        role="img"
        aria-label={label || t(CONTEXT_MESSAGES.noFiles)}
        className="flex h-7 overflow-hidden rounded-lg bg-sunken"
      >
        {segments.map(({ name, guide, status, usedChars, position }) => (
          <Tooltip
            as="span"
            key={name}
            data-layer={FILE_GUIDES[guide].layer}
            title={`${name} · ${formatNumber(usedChars)}`}
            style={{ width: `${(100 * usedChars) / totalLimit}%` }}
            className={clsx(
              "@container flex min-w-1 items-center justify-center gap-1 border-r border-surface text-xs font-medium text-surface",
              status.tone === "lost" ? "bg-danger" : "bg-layer",
            )}
          >
            <span className="hidden @min-[0.75rem]:inline">{position}</span>
            <span className="hidden @min-[7rem]:inline">{name}</span>
          </Tooltip>
        ))}
      </div>
      <figcaption className="flex flex-wrap justify-between gap-x-4 tabular-nums">
        <b className="font-semibold">{t(CONTEXT_MESSAGES.usage(usedChars, totalLimit))}</b>
        <span className="text-muted">{t(CONTEXT_MESSAGES.remaining(totalLimit - usedChars))}</span>
      </figcaption>
    </figure>
  );
}
