import clsx from "clsx";
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, type IconNode } from "lucide";
import { LinkButton } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { LANGUAGE_TAGS, type LocalizedText, type Translate } from "@/lib/i18n/localized-text";
import { addDays, type MemoryNote } from "@/lib/resolve/memory";
import { MEMORY_MESSAGES } from "./messages";

interface NoteCalendarProps {
  /** The displayed month, as `YYYY-MM`. */
  month: string;
  /** The notes to highlight: all notes, or only the search matches when `isSearch` is true. */
  notes: readonly MemoryNote[];
  isSearch: boolean;
  today: string;
  selectedDate?: string;
  getHref(query: { month?: string; note?: string }): string;
  t: Translate;
}

const createRange = (length: number) => Array.from({ length }, (_, index) => index);

/** Returns the Monday-based weeks that overlap `month`, each as seven `YYYY-MM-DD` dates. */
function getCalendarWeeks(month: string): string[][] {
  const firstOfMonth = `${month}-01`;
  const firstMonday = addDays(firstOfMonth, -((new Date(firstOfMonth).getUTCDay() + 6) % 7));
  const weeks = createRange(6).map((week) =>
    createRange(7).map((renderDay) => addDays(firstMonday, week * 7 + renderDay)),
  );
  return weeks.filter((days) => days.some((renderDay) => renderDay.startsWith(month)));
}

export function NoteCalendar({ month, notes, isSearch, today, selectedDate, getHref, t }: NoteCalendarProps) {
  const year = month.slice(0, 4);
  // Among notes with the same date, `YYYY-MM-DD.md` sorts first. The entries are reversed so that this note wins in the
  // map.
  const notesByDate = new Map(
    notes.flatMap((note) => (note.date?.startsWith(year) ? [[note.date, note] as const] : [])).reverse(),
  );
  const createDateFormatter = (options: Intl.DateTimeFormatOptions) => {
    const { format } = new Intl.DateTimeFormat(t(LANGUAGE_TAGS), { ...options, timeZone: "UTC" });
    return (date: string) => format(new Date(date));
  };
  const [formatMonthName, formatWeekday, formatFullDate] = [
    createDateFormatter({ month: "short" }),
    createDateFormatter({ weekday: "short" }),
    createDateFormatter({ dateStyle: "long" }),
  ];
  const renderNavigationButton = (monthOffset: number, icon: IconNode, label: LocalizedText) => {
    const firstOfMonth = new Date(month);
    firstOfMonth.setUTCMonth(firstOfMonth.getUTCMonth() + monthOffset);
    const href = getHref({ month: firstOfMonth.toISOString().slice(0, 7) });
    return <LinkButton small variant="quiet" icon={icon} aria-label={t(label)} href={href} scroll={false} />;
  };
  const dayLabels = new Map([
    [today, MEMORY_MESSAGES.today],
    [addDays(today, -1), MEMORY_MESSAGES.yesterday],
  ]);
  const noteLabel = isSearch ? MEMORY_MESSAGES.hasMatch : MEMORY_MESSAGES.hasNote;
  const weeks = getCalendarWeeks(month);

  const renderDay = (date: string) => {
    const [note, dayLabel] = [notesByDate.get(date), dayLabels.get(date)];
    return (
      <Link
        href={getHref({ note: note?.name ?? `${date}.md` })}
        scroll={false}
        aria-label={[formatFullDate(date), dayLabel && t(dayLabel), note && t(noteLabel)].filter(Boolean).join(", ")}
        aria-current={date === selectedDate ? "true" : undefined}
        className={clsx(
          "grid h-9 place-items-center rounded-lg border-2 tabular-nums hover:border-layer-line",
          date === selectedDate
            ? "bg-layer font-semibold text-surface"
            : note
              ? "bg-layer-line font-semibold"
              : "text-muted",
          dayLabel ? "border-ink" : "border-transparent",
          dayLabel === MEMORY_MESSAGES.yesterday && "border-dashed",
        )}
      >
        {Number(date.slice(8))}
      </Link>
    );
  };

  return (
    <div className="grid gap-3">
      <div className="flex items-center">
        {renderNavigationButton(-12, ChevronsLeft, MEMORY_MESSAGES.previousYear)}
        {renderNavigationButton(-1, ChevronLeft, MEMORY_MESSAGES.previousMonth)}
        <h3 className="grow text-center font-semibold">
          {createDateFormatter({ year: "numeric", month: "long" })(month)}
        </h3>
        {renderNavigationButton(1, ChevronRight, MEMORY_MESSAGES.nextMonth)}
        {renderNavigationButton(12, ChevronsRight, MEMORY_MESSAGES.nextYear)}
      </div>
      <nav aria-label={t(MEMORY_MESSAGES.months)} className="grid grid-cols-6 gap-1 text-center text-xs">
        {createRange(12).map((index) => {
          const yearMonth = `${year}-${String(index + 1).padStart(2, "0")}`;
          const hasNotes = [...notesByDate.keys()].some((date) => date.startsWith(yearMonth));
          const className =
            yearMonth === month ? "bg-layer text-surface" : hasNotes ? "bg-layer-line" : "text-muted hover:bg-sunken";
          return (
            <Link
              key={yearMonth}
              href={getHref({ month: yearMonth })}
              scroll={false}
              aria-current={yearMonth === month ? "true" : undefined}
              className={clsx("rounded-md py-1", className)}
            >
              {formatMonthName(yearMonth)}
            </Link>
          );
        })}
      </nav>
      <table className="w-full table-fixed text-center">
        <thead className="text-xs text-muted">
          <tr>
            {weeks[0]!.map((date) => (
              <th key={date} scope="col" className="pb-1 font-normal">
                {formatWeekday(date)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((days) => (
            <tr key={days[0]}>
              {days.map((date) => (
                <td key={date} className="p-0.5">
                  {date.startsWith(month) && renderDay(date)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
        {[...dayLabels].map(([date, dayLabel]) => (
          <Link
            key={date}
            href={getHref({ note: `${date}.md` })}
            scroll={false}
            className="link flex items-center gap-1.5"
          >
            <span className={clsx("size-3.5 rounded border-2 border-ink", date !== today && "border-dashed")} />
            {t(dayLabel)}
          </Link>
        ))}
        <span className="flex items-center gap-1.5">
          <span className="size-3.5 rounded bg-layer-line" />
          {t(noteLabel)}
        </span>
      </div>
    </div>
  );
}
