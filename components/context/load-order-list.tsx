import clsx from "clsx";
import { ChevronRight } from "lucide";
import { EmptyState } from "@/components/ui/card";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { findComplianceRating } from "@/lib/content/compliance-ratings";
import { FILE_GUIDES } from "@/lib/content/file-help";
import { formatNumber } from "@/lib/i18n/format";
import type { Translate } from "@/lib/i18n/localized-text";
import { getFileEditorHref, getNoteHref } from "@/lib/view-models/file-links";
import type { InjectedLoadOrderEntry, LoadOrder, LoadOrderEntry } from "@/lib/view-models/load-order";
import { FileSizeMeter, LoadStatusBadge, StarRating } from "./indicators";
import { CONTEXT_MESSAGES } from "./messages";

interface LoadOrderListProps {
  order: LoadOrder;
  t: Translate;
  /** When `agentId` is set, each file links to its editor for that agent. */
  agentId?: string;
  /** When true, shows the reason that each file is truncated or not injected. */
  showReasons?: boolean;
}

const MAX_SINGLE_ROW_FILES = 6;

/** Lists the injected files in load order, followed by the files that are not injected. */
export function LoadOrderList({ order: { loaded, notLoaded }, t, agentId, showReasons }: LoadOrderListProps) {
  const getEntryHref = ({ guide, name, day }: LoadOrderEntry) =>
    agentId && (day ? getNoteHref(name.replace("memory/", ""), agentId) : getFileEditorHref(guide, agentId));
  const getEntryReason = ({ status: { detail } }: LoadOrderEntry) => (showReasons && detail ? t(detail) : "");
  return (
    <div className="grid gap-3">
      {loaded.length === 0 && <EmptyState>{t(CONTEXT_MESSAGES.noFiles)}</EmptyState>}
      <ol
        aria-label={t(CONTEXT_MESSAGES.injected)}
        className={clsx(
          "grid gap-x-4 gap-y-2 empty:hidden",
          loaded.length > MAX_SINGLE_ROW_FILES
            ? "grid-cols-2 md:grid-cols-4"
            : "grid-cols-[repeat(auto-fit,minmax(min(9rem,45%),1fr))]",
        )}
      >
        {loaded.map((entry, index) => (
          <li
            key={entry.name}
            data-layer={FILE_GUIDES[entry.guide].layer}
            className="@container relative max-w-72 min-w-0"
          >
            <LoadedFileCard entry={entry} position={index + 1} href={getEntryHref(entry)} t={t} />
            {index < loaded.length - 1 && (
              <Icon icon={ChevronRight} className="absolute top-1/2 -right-4 -translate-y-1/2 text-muted" />
            )}
          </li>
        ))}
      </ol>
      {[...new Set(loaded.map(getEntryReason))].filter(Boolean).map((reason) => {
        const entries = loaded.filter((entry) => getEntryReason(entry) === reason);
        return (
          <p key={reason} className={entries[0]!.status.tone === "lost" ? "text-danger" : "text-muted"}>
            <b className="mr-2 font-mono">{entries.map(({ name }) => name).join(", ")}</b>
            {reason}
          </p>
        );
      })}
      <ul
        aria-label={t(CONTEXT_MESSAGES.notInjected)}
        className={showReasons ? "grid grid-cols-[repeat(auto-fit,minmax(14rem,1fr))] gap-2" : "flex flex-wrap gap-2"}
      >
        {notLoaded.map((entry) => (
          <li key={entry.name} data-layer={FILE_GUIDES[entry.guide].layer}>
            <Link
              href={getEntryHref(entry)}
              className="grid h-full content-start gap-1 rounded-xl border border-dashed border-edge px-3 py-2 [&[href]]:hover:border-layer"
            >
              <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
                <span className={clsx("font-semibold text-layer", !entry.day && "font-mono")}>
                  {entry.day ? t(entry.day) : entry.name}
                </span>
                <LoadStatusBadge status={entry.status} t={t} />
              </span>
              {showReasons && entry.status.detail && (
                <span className="text-xs text-muted">{t(entry.status.detail)}</span>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

function LoadedFileCard({
  entry,
  position,
  href,
  t,
}: {
  entry: InjectedLoadOrderEntry;
  position: number;
  href?: string;
  t: Translate;
}) {
  const { guide, name, status, originalChars, limit } = entry;
  const rating = findComplianceRating(guide);
  return (
    <Link
      href={href}
      className={clsx(
        "flex h-full flex-col gap-1.5 rounded-xl border p-3 [&[href]]:hover:border-layer",
        status.tone === "idle" ? "bg-surface" : "bg-layer-soft",
        status.tone === "lost" ? "border-danger" : "border-layer-line",
      )}
    >
      <span className="flex items-center gap-1.5 font-mono font-semibold text-layer">
        <span className="grid size-5 shrink-0 place-items-center rounded-full bg-layer text-xs text-surface">
          {position}
        </span>
        <span className="min-w-0 wrap-anywhere @max-[10rem]:text-xs">{name}</span>
      </span>
      <span className="flex grow flex-wrap justify-between gap-x-2">
        <span className="text-muted">{t(FILE_GUIDES[guide].role)}</span>
        {rating && <StarRating rating={rating} t={t} />}
      </span>
      <FileSizeMeter chars={originalChars} limit={limit} />
      <span className="flex flex-wrap items-center justify-between gap-1">
        <span className="text-xs text-muted tabular-nums">{`${formatNumber(originalChars)} / ${formatNumber(limit)}`}</span>
        <LoadStatusBadge status={status} t={t} />
      </span>
    </Link>
  );
}
