import type { DiffLine } from "@/lib/formats/diff";

export type HistoryAuthor = "dashboard" | "command" | "undo" | "outside";

export interface TimelineFile {
  name: string;
  changeKind: "created" | "deleted" | "edited" | "mode" | "lost";
}

/**
 * `lines` has secrets masked. `matchesBefore` and `matchesAfter` compare each version with the file in the current
 * draft.
 */
export interface TimelineDiff extends TimelineFile {
  lines: DiffLine[];
  matchesBefore: boolean;
  matchesAfter: boolean;
}

export interface TimelineEntry {
  id: string;
  time: number;
  author: HistoryAuthor;
  files: TimelineFile[];
  /** Set only on the expanded entry. */
  diffs?: TimelineDiff[];
}

/** Search params of the history page. */
export type TimelineQuery = {
  /** Restricts the list to entries that changed the file with this name. */
  file?: string;
  /** Pagination cursor: the id of the newest entry to list. */
  from?: string;
  /** Id of the expanded entry. Defaults to the first entry. */
  entry?: string;
};

export interface TimelinePage {
  /** Sorted from newest to oldest. */
  entries: TimelineEntry[];
  /** The `from` value for the next page of older entries. */
  nextCursor?: string;
}

export function getTimelineHref(query: TimelineQuery): string {
  const searchParams = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined));
  return searchParams.size > 0 ? `/history?${searchParams}` : "/history";
}
