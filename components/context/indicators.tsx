import clsx from "clsx";
import { Badge, type Tone } from "@/components/ui/badge";
import type { ComplianceRating } from "@/lib/content/compliance-ratings";
import type { Translate } from "@/lib/i18n/localized-text";
import type { ContextFileStatus } from "@/lib/resolve/context/file-states";
import { CONTEXT_MESSAGES } from "./messages";

export const LOAD_STATUS_TONES: Record<ContextFileStatus["tone"], Tone> = {
  fine: "good",
  lost: "danger",
  idle: "neutral",
};

export function LoadStatusBadge({ status, t }: { status: ContextFileStatus; t: Translate }) {
  return <Badge tone={LOAD_STATUS_TONES[status.tone]}>{t(status.label)}</Badge>;
}

export function StarRating({ rating, t, className }: { rating: ComplianceRating; t: Translate; className?: string }) {
  return (
    <span className={clsx("inline-flex flex-wrap items-baseline gap-x-2", className)}>
      <span className="sr-only">{t(CONTEXT_MESSAGES.compliance)}</span>
      {rating.scores.map(({ stars, when }) => (
        <span key={stars} className="whitespace-nowrap text-warn">
          {stars} {when && <span className="text-xs text-muted">{t(when)}</span>}
        </span>
      ))}
    </span>
  );
}

/** Shows a file's size (`chars`) against its per-file `limit`. The excess is red. */
export function FileSizeMeter({ chars, limit }: { chars: number; limit: number }) {
  const formatPercent = (charCount: number) => `${(100 * charCount) / Math.max(chars, limit, 1)}%`;
  return (
    <span aria-hidden className="flex h-1.5 overflow-hidden rounded-full bg-line">
      <span className="bg-layer" style={{ width: formatPercent(Math.min(chars, limit)) }} />
      <span className="bg-danger" style={{ width: formatPercent(Math.max(0, chars - limit)) }} />
    </span>
  );
}
