import { RotateCcw } from "lucide";
import { ServerActionButton } from "@/components/draft/buttons";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { DiffView } from "@/components/ui/diff";
import type { Translate } from "@/lib/i18n/localized-text";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { getTimelineHref, type TimelineDiff } from "@/lib/view-models/timeline";
import { CHANGE_KIND_LABELS, HISTORY_MESSAGES } from "./messages";

export type RestoreAction = (id: string, side: "before" | "after", index?: number) => Promise<ActionResult<void>>;

interface EntryDiffsProps {
  id: string;
  diffs: TimelineDiff[];
  restore: RestoreAction;
  t: Translate;
}

export function EntryDiffs({ id, diffs, restore, t }: EntryDiffsProps) {
  return (
    <div className="grid gap-4 border-t p-3 sm:p-4">
      {diffs.map(({ name, changeKind, lines, matchesBefore, matchesAfter }, index) => (
        <section key={name} aria-label={name} className="grid gap-2">
          <header className="flex flex-wrap items-center gap-2">
            <h3 className="font-mono font-semibold wrap-anywhere">{name}</h3>
            {CHANGE_KIND_LABELS[changeKind] && <Badge>{t(CHANGE_KIND_LABELS[changeKind])}</Badge>}
            {matchesAfter && <Badge tone="good">{t(HISTORY_MESSAGES.current)}</Badge>}
            <LinkButton small variant="quiet" className="ml-auto" href={getTimelineHref({ file: name })}>
              {t(HISTORY_MESSAGES.fileHistory)}
            </LinkButton>
            {!matchesBefore && (
              <ServerActionButton small icon={RotateCcw} action={restore.bind(null, id, "before", index)}>
                {t(HISTORY_MESSAGES.restoreBefore)}
              </ServerActionButton>
            )}
            {!matchesAfter && changeKind !== "mode" && (
              <ServerActionButton small action={restore.bind(null, id, "after", index)}>
                {t(HISTORY_MESSAGES.restoreAfter)}
              </ServerActionButton>
            )}
          </header>
          <DiffView lines={lines} />
        </section>
      ))}
      <footer className="flex flex-wrap items-center justify-between gap-2 text-xs text-muted">
        {t(HISTORY_MESSAGES.viaDraft)}
        {diffs.length > 1 && diffs.some(({ matchesBefore }) => !matchesBefore) && (
          <ServerActionButton small icon={RotateCcw} action={restore.bind(null, id, "before")}>
            {t(HISTORY_MESSAGES.restoreAll(diffs.length))}
          </ServerActionButton>
        )}
      </footer>
    </div>
  );
}
