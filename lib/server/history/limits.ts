import type { HistoryEntry } from "./store";

export const MAX_ENTRIES = 500;
export const MAX_BYTES = 100 * 1024 * 1024;
/** Evicting down to this fraction of the limits makes eviction infrequent. */
const EVICTION_TARGET_RATIO = 0.8;

/** Returns the entries past `ratio` of the count or byte limit. The newest entry is never included. */
function selectEntriesOverLimit(newestFirst: HistoryEntry[], ratio: number): HistoryEntry[] {
  let bytes = 0;
  return newestFirst.filter((entry, index) => {
    bytes += entry.bytes;
    return index > 0 && (index >= MAX_ENTRIES * ratio || bytes > MAX_BYTES * ratio);
  });
}

/** Saves and external changes are limited separately, so that an agent's frequent writes never evict a save. */
export function selectEntriesToEvict(newestFirst: HistoryEntry[]): HistoryEntry[] {
  return [true, false].flatMap((isOutside) => {
    const entries = newestFirst.filter(({ author }) => (author === "outside") === isOutside);
    return selectEntriesOverLimit(entries, 1).length > 0 ? selectEntriesOverLimit(entries, EVICTION_TARGET_RATIO) : [];
  });
}
