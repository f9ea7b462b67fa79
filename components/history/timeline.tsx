import clsx from "clsx";
import { ChevronDown, ChevronRight } from "lucide";
import { Badge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { LANGUAGE_TAGS, type Translate } from "@/lib/i18n/localized-text";
import { getTimelineHref, type TimelineEntry, type TimelineQuery } from "@/lib/view-models/timeline";
import { EntryDiffs, type RestoreAction } from "./entry-diffs";
import { AUTHOR_LABELS, HISTORY_MESSAGES } from "./messages";

const MAX_LISTED_FILES = 3;

interface HistoryTimelineProps {
  entries: TimelineEntry[];
  query: TimelineQuery;
  restore: RestoreAction;
  t: Translate;
}

export function HistoryTimeline({ entries, query, restore, t }: HistoryTimelineProps) {
  const formatDay = new Intl.DateTimeFormat(t(LANGUAGE_TAGS), { dateStyle: "full" }).format;
  const formatTime = new Intl.DateTimeFormat(t(LANGUAGE_TAGS), { timeStyle: "medium", hourCycle: "h23" }).format;
  return [...new Set(entries.map(({ time }) => formatDay(time)))].map((day) => (
    <section key={day} className="grid gap-2">
      <h2 className="font-semibold text-muted">{day}</h2>
      <ol className="ml-1 grid gap-2 border-l-2 pl-4">
        {entries
          .filter(({ time }) => formatDay(time) === day)
          .map(({ id, time, author, files, diffs }) => (
            <li key={id} data-author={author} className="relative min-w-0 rounded-xl border bg-surface">
              <span
                aria-hidden
                className={clsx(
                  "absolute top-4 -left-[23px] size-2.5 rounded-full",
                  author === "outside" ? "bg-warn" : "bg-ink",
                )}
              />
              <Link
                href={getTimelineHref({ ...query, entry: diffs ? "" : id })}
                scroll={false}
                aria-expanded={diffs !== undefined}
                className="flex flex-wrap items-center gap-x-3 gap-y-1 rounded-xl px-3 py-2.5 hover:bg-sunken"
              >
                <Icon icon={diffs ? ChevronDown : ChevronRight} className="text-muted" />
                <time dateTime={new Date(time).toISOString()} className="text-muted tabular-nums">
                  {formatTime(time)}
                </time>
                <Badge tone={author === "outside" ? "warn" : "neutral"}>{t(AUTHOR_LABELS[author])}</Badge>
                <span className="min-w-0 font-mono wrap-anywhere">
                  {files
                    .slice(0, MAX_LISTED_FILES)
                    .map(({ name }) => name)
                    .join(", ")}
                </span>
                {files.length > MAX_LISTED_FILES && (
                  <span className="text-muted">{t(HISTORY_MESSAGES.more(files.length - MAX_LISTED_FILES))}</span>
                )}
              </Link>
              {diffs && <EntryDiffs id={id} diffs={diffs} restore={restore} t={t} />}
            </li>
          ))}
      </ol>
    </section>
  ));
}
