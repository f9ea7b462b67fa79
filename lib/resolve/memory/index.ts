import { join, resolve } from "pathe";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getAgent } from "@/lib/resolve/agents";
import { getUserTimeZone } from "@/lib/resolve/time-zone";

export interface MemoryNote {
  /** The path relative to the memory directory, such as "2026-03-01.md" or "projects/garden.md". */
  name: string;
  path: string;
  /** The date of a daily note, as YYYY-MM-DD. The file name may have a suffix, as in "2026-03-01-standup.md". */
  date?: string;
}

const DAY_MS = 86_400_000;
const MAX_DEPTH = 4;
const formatIsoDate = (time: number) => new Date(time).toISOString().slice(0, 10);

export const isIsoDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && formatIsoDate(Date.parse(text)) === text;

export const addDays = (date: string, days: number): string => formatIsoDate(Date.parse(date) + days * DAY_MS);

export const getMemoryDirectory = (installation: Installation, agentId?: string): string =>
  join(getAgent(installation, agentId).workspace, "memory");

/**
 * Lists the Markdown files under memory/ without reading them: daily notes first, newest to oldest, then the other
 * notes.
 */
export const getMemoryNotes = memoizeByInstallation((installation, agentId: string | undefined): MemoryNote[] => {
  const directory = getMemoryDirectory(installation, agentId);
  const listNotes = (prefix: string, depth: number): MemoryNote[] =>
    installation.disk.list(resolve(directory, prefix)).flatMap(({ name, kind }) => {
      if (name.startsWith(".")) return [];
      if (kind === "directory") return depth < MAX_DEPTH ? listNotes(`${prefix}${name}/`, depth + 1) : [];
      if (kind !== "file" || !/\.md$/i.test(name)) return [];
      const date = !prefix && /^.{10}[.-]/.test(name) && isIsoDate(name.slice(0, 10)) ? name.slice(0, 10) : undefined;
      return [{ name: prefix + name, path: `${directory}/${prefix}${name}`, date }];
    });
  const notes = listNotes("", 1);
  return [...notes.filter(({ date }) => date).reverse(), ...notes.filter(({ date }) => !date)];
});

/**
 * Returns the existing note `name`, or the daily note for a YYYY-MM-DD.md name even if it does not exist. Any other
 * name returns `undefined`.
 */
export function findMemoryNote(
  installation: Installation,
  agentId: string | undefined,
  name: string,
): MemoryNote | undefined {
  const date = name.replace(/\.md$/, "");
  if (name !== date && isIsoDate(date)) return getDailyNote(installation, agentId, date);
  return getMemoryNotes(installation, agentId).find((note) => note.name === name);
}

function getDailyNote(installation: Installation, agentId: string | undefined, date: string): RecentNote {
  const path = join(getMemoryDirectory(installation, agentId), `${date}.md`);
  return { date, name: `${date}.md`, path, exists: installation.disk.stat(path) !== undefined };
}

export interface RecentNote extends Required<MemoryNote> {
  exists: boolean;
}

export function getRecentNotes(
  installation: Installation,
  agentId: string | undefined,
  now: Date,
): { today: RecentNote; yesterday: RecentNote } {
  // The sv-SE locale formats dates as YYYY-MM-DD.
  const today = now.toLocaleDateString("sv-SE", { timeZone: getUserTimeZone(installation) });
  return {
    today: getDailyNote(installation, agentId, today),
    yesterday: getDailyNote(installation, agentId, addDays(today, -1)),
  };
}
