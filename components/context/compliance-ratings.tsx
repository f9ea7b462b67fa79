import { CircleCheck, TriangleAlert } from "lucide";
import { Badge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { RATINGS_SOURCE, type RatedFile } from "@/lib/content/compliance-ratings";
import { FILE_GUIDES } from "@/lib/content/file-help";
import type { Translate } from "@/lib/i18n/localized-text";
import { getFileEditorHref } from "@/lib/view-models/file-links";
import { StarRating } from "./indicators";
import { CONTEXT_MESSAGES } from "./messages";

interface ComplianceRatingsProps {
  ratings: readonly RatedFile[];
  t: Translate;
  /** When `agentId` is set, each file links to its editor for that agent. */
  agentId?: string;
}

/** Shows each file's compliance rating next to its position in the load order. */
export function ComplianceRatings({ ratings, t, agentId }: ComplianceRatingsProps) {
  return (
    <div className="grid gap-2">
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(13rem,1fr))] gap-x-5 gap-y-4">
        {ratings.map((rating) => {
          const { name, position, reason, warnings } = rating;
          const notLoadedLabel = name === "SKILL.md" ? CONTEXT_MESSAGES.onDemand : CONTEXT_MESSAGES.notLoaded;
          return (
            <li
              key={name}
              data-layer={FILE_GUIDES[name].layer}
              className="grid content-start gap-1 border-t-2 border-layer-line pt-2"
            >
              <div className="flex flex-wrap items-center justify-between gap-x-2">
                <Link
                  href={agentId && getFileEditorHref(name, agentId)}
                  className="font-mono font-semibold text-layer [&[href]]:link"
                >
                  {name}
                </Link>
                <Badge tone={position ? "layer" : "neutral"}>
                  {t(position ? CONTEXT_MESSAGES.loadedAt(position) : notLoadedLabel)}
                </Badge>
              </div>
              <StarRating rating={rating} t={t} className="text-lg" />
              <p className="text-muted">{t(reason)}</p>
              {warnings.map((warning) => (
                <p key={warning.en} className="flex gap-1.5 text-warn">
                  <Icon icon={TriangleAlert} className="h-[1lh]" />
                  {t(warning)}
                </p>
              ))}
              {warnings.length === 0 && (
                <p className="flex gap-1.5 text-good">
                  <Icon icon={CircleCheck} className="h-[1lh]" />
                  {t(CONTEXT_MESSAGES.noIssues)}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      <p className="text-xs text-muted">{t(RATINGS_SOURCE)}</p>
    </div>
  );
}
