import { renameSync, rmSync, statSync } from "node:fs";
import * as z from "zod/mini";
import type { InstallationLocations } from "@/lib/installation";
import type { HistoryStore } from "../history/store";
import { findBindMountedFiles } from "../installation/bind-mounts";
import { readRecord, writeRecord } from "../storage/data-directory";
import { retryWhileBusy } from "../storage/retry";
import {
  commitFileWrite,
  discardTemporaryFile,
  isWriteCommitted,
  prepareFileWrite,
  readTextOrNull,
  rollBackOverwrite,
  type FileWrite,
} from "./file-write";
import { findJournalPhase, getJournalFile, type Phase } from "./journal-file";

export type { FileWrite };

interface JournalStore {
  locations: InstallationLocations;
  dataDirectory: string;
  history: HistoryStore;
}

/** The data that the next start needs to complete or roll back a save. */
interface Journal {
  writes: (FileWrite & { modeBefore?: number })[];
  /** The id of the newest history entry before this save. */
  lastHistoryId: string;
}

const nullableText = z.nullable(z.string());
const JOURNAL_SCHEMA: z.ZodMiniType<Journal> = z.object({
  writes: z.array(
    z.object({
      file: z.string(),
      before: nullableText,
      after: nullableText,
      mode: z.number(),
      modeBefore: z.optional(z.number()),
    }),
  ),
  lastHistoryId: z.string(),
});

function advancePhase(store: JournalStore, from: Phase, to: Phase): void {
  retryWhileBusy(() => renameSync(getJournalFile(store, from), getJournalFile(store, to)));
}

function rollBackOverwrites({ writes }: Journal): void {
  for (const write of writes) rollBackOverwrite(write, write.modeBefore ?? write.mode);
}

/**
 * Writes all of `writes` or none, even across a crash. `record` adds the history entry before any file is replaced.
 * Returns `undefined`, with nothing written, when a file differs from its `before`. The caller must hold the config
 * lock.
 */
export function commitWrites<Recorded>(
  store: JournalStore,
  writes: readonly FileWrite[],
  record: () => Recorded,
): Recorded | undefined {
  const [latestEntry] = store.history.listEntries();
  const journal: Journal = {
    writes: writes.map((write) => ({ ...write, modeBefore: statSync(write.file, { throwIfNoEntry: false })?.mode })),
    lastHistoryId: latestEntry?.id ?? "",
  };
  writeRecord(getJournalFile(store, "preparing"), journal);
  let recorded: Recorded;
  try {
    for (const write of writes) prepareFileWrite(write, store.locations.configFile);
    recorded = record();
    advancePhase(store, "preparing", "landing");
  } catch (error) {
    rollBackCommit(store, journal, "preparing");
    throw error;
  }
  return completeCommit(store, journal) ? recorded : undefined;
}

/** Completes or rolls back a save that a crash interrupted. The caller must hold the config lock. */
export function recoverInterruptedSave(store: JournalStore): void {
  const phase = findJournalPhase(store);
  if (!phase) return;
  const journal = readRecord(getJournalFile(store, phase), JOURNAL_SCHEMA);
  if (!journal) return;
  rollBackOverwrites(journal);
  if (phase === "landing") completeCommit(store, journal);
  else rollBackCommit(store, journal, phase, phase === "undoing" ? journal.writes : []);
}

function completeCommit(store: JournalStore, journal: Journal): boolean {
  const rollBack = () => {
    rollBackOverwrites(journal);
    const committed = journal.writes.filter(isWriteCommitted);
    advancePhase(store, "landing", "undoing");
    rollBackCommit(store, journal, "undoing", committed);
  };
  const pending = journal.writes.filter((write) => !isWriteCommitted(write));
  let isUnchanged: boolean;
  try {
    const bindMounted = findBindMountedFiles(pending.map(({ file }) => file));
    // Agents write without taking the lock, so each file is compared again immediately before the renames.
    isUnchanged = pending.every(({ file, before }) => readTextOrNull(file) === before);
    if (isUnchanged) for (const write of pending) commitFileWrite(write, bindMounted.has(write.file));
  } catch (error) {
    rollBack();
    throw error;
  }
  if (isUnchanged) rmSync(getJournalFile(store, "landing"));
  else rollBack();
  return isUnchanged;
}

function rollBackCommit(store: JournalStore, journal: Journal, phase: Phase, committed: Journal["writes"] = []): void {
  // Temporary files are removed first, because restoring the previous texts may need their disk space.
  for (const { file } of journal.writes) discardTemporaryFile(file);
  let isRolledBack = true;
  for (const { file, before, after, mode, modeBefore } of committed) {
    const currentText = readTextOrNull(file);
    // A file that another process has changed since is left as is, and the history entry with its previous text is
    // kept.
    isRolledBack &&= currentText === after || currentText === before;
    if (currentText !== after) continue;
    const inverse = { file, before: after, after: before, mode: modeBefore ?? mode };
    prepareFileWrite(inverse, store.locations.configFile);
    commitFileWrite(inverse, findBindMountedFiles([file]).has(file));
  }
  for (const { id, author } of isRolledBack ? store.history.listEntries() : []) {
    if (id <= journal.lastHistoryId) break;
    if (author !== "outside") store.history.deleteEntry(id);
  }
  rmSync(getJournalFile(store, phase));
}
