import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { DAILY_NOTE_GUIDE_NAME } from "@/lib/content/file-help";
import { getFileCorrection } from "@/lib/content/misconceptions";
import { findMemoryNote, getMemoryNotes, getRecentNotes, isIsoDate } from "@/lib/resolve/memory";
import { searchNotes } from "@/lib/resolve/memory/search";
import { getUserTimeZone } from "@/lib/resolve/time-zone";
import { getFileEditorHref } from "@/lib/view-models/file-links";
import type { PageContext } from "@/lib/view-models/page-context";
import { parseNonNegativeInteger } from "@/lib/view-models/query";
import { NoteCalendar } from "./calendar";
import { MEMORY_MESSAGES } from "./messages";
import { NotePanel } from "./note-panel";
import { NoteSearchInput } from "./search-box";
import { NoteSearchResults } from "./search-results";

const MAX_SEARCH_HITS = 25;
const MAX_UNDATED_NOTES = 20;

export type NotesQuery = Partial<Record<"q" | "note" | "month" | "view" | "at", string>>;

/** Renders the calendar and search box next to the selected note and the search results. */
export function DailyNotes({ view, agentId, query }: { view: PageContext; agentId: string; query: NotesQuery }) {
  const { installation, t } = view;
  const notes = getMemoryNotes(installation, agentId);
  const { today } = getRecentNotes(installation, agentId, new Date());
  const searchText = query.q?.trim() ?? "";
  const searchResult = searchText ? searchNotes(installation, agentId, searchText, MAX_SEARCH_HITS) : undefined;
  const selectedNote = query.note ? findMemoryNote(installation, agentId, query.note) : undefined;
  const note = selectedNote ?? (searchResult ? undefined : today);
  const displayedDate = (note ?? searchResult?.matching[0])?.date ?? today.date;
  const month = query.month && isIsoDate(`${query.month}-01`) ? query.month : displayedDate.slice(0, 7);
  const getHref = (queryOverrides: NotesQuery) =>
    getFileEditorHref(DAILY_NOTE_GUIDE_NAME, agentId, {
      ...(searchText && { q: searchText }),
      ...(selectedNote && { note: selectedNote.name }),
      ...queryOverrides,
    });
  const undatedNotes = notes.filter(({ date }) => !date);
  const correction = getFileCorrection(DAILY_NOTE_GUIDE_NAME, installation.version);
  const offset = parseNonNegativeInteger(query.at);

  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[21rem_minmax(0,1fr)]">
      <Card
        title={t(MEMORY_MESSAGES.notes)}
        hint={t(MEMORY_MESSAGES.count(notes.length, getUserTimeZone(installation)))}
      >
        <div className="grid grid-cols-1 gap-4">
          <NoteSearchInput query={searchText} agentId={agentId} />
          <NoteCalendar
            month={month}
            notes={searchResult?.matching ?? notes}
            isSearch={Boolean(searchResult)}
            today={today.date}
            selectedDate={note?.date}
            getHref={getHref}
            t={t}
          />
          {undatedNotes.length > 0 && (
            <div className="grid gap-1">
              <h3 className="font-semibold">{t(MEMORY_MESSAGES.otherNotes)}</h3>
              {undatedNotes.slice(0, MAX_UNDATED_NOTES).map(({ name }) => (
                <Link
                  key={name}
                  href={getHref({ note: name })}
                  scroll={false}
                  className="link py-0.5 font-mono wrap-anywhere"
                >
                  {name}
                </Link>
              ))}
              {undatedNotes.length > MAX_UNDATED_NOTES && (
                <p className="text-xs text-muted">
                  {t(MEMORY_MESSAGES.andMore(undatedNotes.length - MAX_UNDATED_NOTES))}
                </p>
              )}
            </div>
          )}
          {correction && <p className="text-xs text-muted">{t(correction)}</p>}
        </div>
      </Card>
      <div className="grid grid-cols-1 gap-5">
        {note && (
          <NotePanel
            view={view}
            agentId={agentId}
            note={note}
            isEditing={query.view === "source"}
            offset={offset}
            getHref={getHref}
          />
        )}
        {searchResult && (
          <NoteSearchResults
            hits={searchResult.hits}
            matchCount={searchResult.matching.length}
            getHref={getHref}
            t={t}
          />
        )}
      </div>
    </div>
  );
}
