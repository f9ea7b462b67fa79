import clsx from "clsx";
import { ArrowUpToLine } from "lucide";
import { StageChangesButton } from "@/components/draft/buttons";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/card";
import { buildMemoryPromotionChange } from "@/lib/changes/promote-note";
import { splitPassages } from "@/lib/formats/markdown/passages";
import type { MemoryNote } from "@/lib/resolve/memory";
import type { PageContext } from "@/lib/view-models/page-context";
import { MEMORY_MESSAGES } from "./messages";

const PAGE_SIZE = 40;
/** A longer passage is displayed truncated and cannot be promoted to MEMORY.md. */
const MAX_PASSAGE_CHARS = 3000;

interface PassageListProps {
  view: PageContext;
  agentId: string;
  note: MemoryNote;
  /** Character offset into the note. The passage that contains it is displayed and highlighted. */
  offset?: number;
  getHref(query: { note: string; offset: string }): string;
}

/** Paginated list of a note's passages, each with a button that promotes it to MEMORY.md. */
export function PassageList({ view: { installation, t }, agentId, note, offset, getHref }: PassageListProps) {
  const text = installation.disk.read(note.path)?.text ?? "";
  const passages = splitPassages(text);
  if (passages.length === 0) return <EmptyState>{t(MEMORY_MESSAGES.noNote)}</EmptyState>;
  const targetIndex = offset === undefined ? -1 : passages.findLastIndex(({ start }) => start <= offset);
  const pageStart = Math.max(0, targetIndex - (targetIndex % PAGE_SIZE));
  const pagePassages = passages.slice(pageStart, pageStart + PAGE_SIZE);
  const pageLinks = [
    [MEMORY_MESSAGES.earlier, passages[pageStart - PAGE_SIZE]],
    [MEMORY_MESSAGES.later, passages[pageStart + PAGE_SIZE]],
    [MEMORY_MESSAGES.last, passages[pageStart + PAGE_SIZE] && passages.at(-1)],
  ] as const;

  return (
    <div className="grid gap-3">
      <ol className="-mx-2">
        {pagePassages.map(({ kind, start, end }, index) => {
          const passage = text.slice(start, end);
          const isPromotable = kind !== "heading" && passage.length <= MAX_PASSAGE_CHARS;
          const promotionChange = isPromotable && buildMemoryPromotionChange(installation, agentId, passage, note.date);
          return (
            <li
              key={start}
              id={pageStart + index === targetIndex ? "found" : undefined}
              className={clsx(
                "flex items-start gap-3 rounded-lg px-2 py-1",
                pageStart + index === targetIndex && "bg-layer-soft",
              )}
            >
              <p
                id={`passage-${start}`}
                className={clsx(
                  "min-w-0 grow py-0.5 whitespace-pre-wrap wrap-anywhere",
                  kind === "heading" && "font-semibold",
                )}
              >
                {passage.length > MAX_PASSAGE_CHARS ? `${passage.slice(0, MAX_PASSAGE_CHARS)}…` : passage}
              </p>
              {promotionChange && (
                <StageChangesButton
                  small
                  variant="quiet"
                  icon={ArrowUpToLine}
                  changes={[promotionChange]}
                  aria-label={t(MEMORY_MESSAGES.promote)}
                  title={t(MEMORY_MESSAGES.promote)}
                  aria-describedby={`passage-${start}`}
                >
                  <span className="max-sm:hidden">{t(MEMORY_MESSAGES.promoteShort)}</span>
                </StageChangesButton>
              )}
              {isPromotable && !promotionChange && (
                <Badge tone="good" className="mt-1 shrink-0">
                  {t(MEMORY_MESSAGES.promoted)}
                </Badge>
              )}
            </li>
          );
        })}
      </ol>
      {passages.length > PAGE_SIZE && (
        <div className="flex flex-wrap items-center gap-2">
          <span className="grow text-muted">
            {t(MEMORY_MESSAGES.range(pageStart + 1, pageStart + pagePassages.length, passages.length))}
          </span>
          {pageLinks.map(
            ([label, firstPassage]) =>
              firstPassage && (
                <LinkButton
                  key={label.en}
                  small
                  href={`${getHref({ note: note.name, offset: String(firstPassage.start) })}#found`}
                >
                  {t(label)}
                </LinkButton>
              ),
          )}
        </div>
      )}
    </div>
  );
}
