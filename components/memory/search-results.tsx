import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import type { Translate } from "@/lib/i18n/localized-text";
import type { NoteExcerpt, NoteHit } from "@/lib/resolve/memory/search";
import { MEMORY_MESSAGES } from "./messages";

interface NoteSearchResultsProps {
  hits: readonly NoteHit[];
  matchCount: number;
  getHref(query: { note: string; at: string }): string;
  t: Translate;
}

export function NoteSearchResults({ hits, matchCount, getHref, t }: NoteSearchResultsProps) {
  return (
    <Card title={<span role="status">{t(MEMORY_MESSAGES.resultCount(matchCount, hits.length))}</span>}>
      <ul className="grid gap-3 empty:hidden">
        {hits.map(({ note, excerpts }) => (
          <li key={note.name} className="grid gap-0.5">
            <h3 className="font-mono font-semibold text-layer wrap-anywhere">{note.name}</h3>
            {excerpts.map((excerpt) => (
              <Link
                key={excerpt.offset}
                href={`${getHref({ note: note.name, at: String(excerpt.offset) })}#found`}
                className="-mx-2 rounded-lg px-2 py-1 wrap-anywhere hover:bg-sunken"
              >
                <HighlightedExcerpt {...excerpt} />
              </Link>
            ))}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function HighlightedExcerpt({ text, highlights }: NoteExcerpt) {
  return (
    <>
      {highlights.flatMap(({ start, end }, index) => [
        text.slice(highlights[index - 1]?.end, start),
        <mark key={start} className="rounded-sm bg-layer-line font-semibold text-ink">
          {text.slice(start, end)}
        </mark>,
      ])}
      {text.slice(highlights.at(-1)?.end)}
    </>
  );
}
