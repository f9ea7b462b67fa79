import type { Change, TextChange } from "@/lib/formats/change";
import type { Conflict } from "@/lib/formats/conflict";
import { isSameValue } from "@/lib/formats/json-value";
import { UserError } from "@/lib/i18n/user-error";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { applyChanges, readEditableText, type AppliedChanges } from "./apply";
import { createConflicts } from "./conflicts";
import { createDraftEntry, rebaseDraftEntry, type DraftEntry } from "./entry";
import { doEntriesOverlap, supersedesEntry } from "./overlap";
import { MergeConflictError, resolveTextConflict } from "./text-change";

export type { Conflict, DraftEntry };

export interface AppliedDraft extends AppliedChanges {
  conflicts: Conflict[];
}

interface Checkpoint {
  entries: readonly DraftEntry[];
  result: AppliedDraft;
}

/**
 * Returns the cache of recent results, least recently used first. Each result holds the edited files' texts, so the
 * cache is limited to `MAX_CHECKPOINTS`.
 */
const getCheckpoints = memoizeByInstallation((): Checkpoint[] => []);
const MAX_CHECKPOINTS = 4;

function storeCheckpoint(saved: Installation, checkpoint: Checkpoint): Checkpoint {
  const checkpoints = getCheckpoints(saved);
  const others = checkpoints.filter((other) => other !== checkpoint);
  checkpoints.splice(0, Infinity, ...others.slice(1 - MAX_CHECKPOINTS), checkpoint);
  return checkpoint;
}

/**
 * Applies `entries` to `saved`. An entry that conflicts with an external change is skipped and listed in `conflicts`.
 */
export function applyDraft(saved: Installation, entries: readonly DraftEntry[]): AppliedDraft {
  const [nearest] = getCheckpoints(saved)
    .filter((checkpoint) => checkpoint.entries.every((entry, index) => isSameValue(entry, entries[index])))
    .sort((a, b) => b.entries.length - a.entries.length);
  let { result } = nearest
    ? storeCheckpoint(saved, nearest)
    : { result: { installation: saved, files: new Map(), conflicts: [] } as AppliedDraft };
  for (let index = nearest?.entries.length ?? 0; index < entries.length; index++) {
    result = applyEntry(saved, result, entries[index]!, index);
    storeCheckpoint(saved, { entries: entries.slice(0, index + 1), result });
  }
  return result;
}

function applyEntry(saved: Installation, previousResult: AppliedDraft, entry: DraftEntry, index: number): AppliedDraft {
  try {
    const change = rebaseDraftEntry(previousResult.installation, entry);
    return change ? { ...previousResult, ...applyChanges(saved, [change], previousResult) } : previousResult;
  } catch (error) {
    const conflicts = createConflicts(previousResult.installation, entry, index, error);
    return { ...previousResult, conflicts: [...previousResult.conflicts, ...conflicts] };
  }
}

/**
 * Returns `entries` with `changes` added. Throws a `UserError` if a change cannot be applied, except that a text change
 * that conflicts with an external edit is staged as a conflict, so that no input is lost.
 */
export function stageChanges(
  saved: Installation,
  entries: readonly DraftEntry[],
  changes: readonly Change[],
): DraftEntry[] {
  const staged = changes.reduce(
    (draft, change) =>
      continueConflictingText(saved, draft, change) ??
      coalesceChange(saved, draft, change) ??
      appendEntry(saved, draft, change),
    [...entries],
  );
  const { files, conflicts } = applyDraft(saved, staged);
  return files.size === 0 && conflicts.length === 0 ? staged.filter(({ change }) => change.kind === "gateway") : staged;
}

function appendEntry(saved: Installation, entries: DraftEntry[], change: Change): DraftEntry[] {
  const previousResult = applyDraft(saved, entries);
  const applied = tryApplyChange(saved, change, previousResult);
  if (applied === previousResult && change.kind !== "gateway") return entries;
  const staged = [...entries, createDraftEntry(previousResult.installation, change)];
  if (applied) storeCheckpoint(saved, { entries: staged, result: { ...previousResult, ...applied } });
  return staged;
}

function tryApplyChange(
  saved: Installation,
  change: Change,
  previousResult: AppliedChanges,
): AppliedChanges | undefined {
  try {
    return applyChanges(saved, [change], previousResult);
  } catch (error) {
    if (error instanceof MergeConflictError) return undefined;
    throw error;
  }
}

/**
 * Returns `entries` with `change` folded into the conflicting text entry that the editor displays, or `undefined` if
 * `change` does not continue that entry's text.
 */
function continueConflictingText(saved: Installation, entries: DraftEntry[], change: Change): DraftEntry[] | undefined {
  if (change.kind !== "text") return undefined;
  const conflicting = findConflictingText(saved, entries, change.file);
  if (conflicting?.change.after !== change.before) return undefined;
  const updated = { ...conflicting.change, after: change.after };
  // `tryApplyChange` throws if the updated text is rejected for a reason other than the conflict.
  tryApplyChange(saved, updated, applyDraft(saved, entries.slice(0, conflicting.index)));
  return entries.with(conflicting.index, { change: updated });
}

/** Returns the latest text change of `file` in `entries` that is not applied because of a conflict, and its index. */
export function findConflictingText(
  saved: Installation,
  entries: readonly DraftEntry[],
  file: string,
): { index: number; change: TextChange } | undefined {
  return applyDraft(saved, entries)
    .conflicts.flatMap(({ index }) => {
      const { change } = entries[index]!;
      return change.kind === "text" && change.file === file ? [{ index, change }] : [];
    })
    .at(-1);
}

/**
 * Replaces the entry that `change` supersedes. Returns `undefined` when there is no such entry or a later entry depends
 * on it.
 */
function coalesceChange(saved: Installation, entries: DraftEntry[], change: Change): DraftEntry[] | undefined {
  const { installation, conflicts } = applyDraft(saved, entries);
  const newEntry = createDraftEntry(installation, change);
  const index = entries.findLastIndex((entry) => doEntriesOverlap(installation, entry, newEntry));
  const previous = entries[index];
  if (!previous || !supersedesEntry(change, previous) || conflicts.some((conflict) => conflict.index > index))
    return undefined;

  // Removing an inserted item cancels the insertion, so neither change is kept.
  let replacement = "op" in previous.change && previous.change.op === "insert" ? [] : [change];
  if (change.kind === "text" && previous.change.kind === "text") {
    const combinedChange = combineTextChanges(saved, entries, index, previous.change, change);
    if (!combinedChange) return undefined;
    replacement = [combinedChange];
  }
  try {
    // Recreate the later entries, because their recorded base state included the replaced entry.
    const laterChanges = entries
      .slice(index + 1)
      .flatMap(
        (entry, offset) =>
          rebaseDraftEntry(applyDraft(saved, entries.slice(0, index + 1 + offset)).installation, entry) ?? [],
      );
    return [...laterChanges, ...replacement].reduce(
      (draft, next) => appendEntry(saved, draft, next),
      entries.slice(0, index),
    );
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** Returns one change that is equivalent to `previous`, the entry at `index`, followed by `next`. */
function combineTextChanges(
  saved: Installation,
  entries: DraftEntry[],
  index: number,
  previous: TextChange,
  next: TextChange,
): Change | undefined {
  if (next.before === previous.after) return { ...previous, after: next.after };
  const current = applyDraft(saved, entries);
  const applied =
    !current.conflicts.some((conflict) => conflict.index === index) && tryApplyChange(saved, next, current);
  if (!applied) return undefined;
  const before = readEditableText(applyDraft(saved, entries.slice(0, index)).installation, next.file);
  return { ...next, before, after: readEditableText(applied.installation, next.file) };
}

/**
 * Resolves the conflict of the entry at `index`. Throws a `UserError` when `keep` is "mine" and the change's target no
 * longer exists.
 */
export function resolveConflict(
  saved: Installation,
  entries: readonly DraftEntry[],
  index: number,
  keep: "mine" | "theirs",
  valueIndex?: number,
): DraftEntry[] {
  const entry = entries[index];
  if (!entry) return [...entries];
  const { installation } = applyDraft(saved, entries.slice(0, index));
  const change =
    entry.change.kind === "text"
      ? resolveTextConflict(installation, entry.change, keep, valueIndex)
      : keep === "mine"
        ? rebaseDraftEntry(installation, entry, true)
        : undefined;
  const resolvedEntries = change ? appendEntry(saved, entries.slice(0, index), change) : entries.slice(0, index);
  return [...resolvedEntries, ...entries.slice(index + 1)];
}
