import { compareVersions } from "./releases";

type Updater<Value> = (previous: Value) => Value;

/** For each changed member: its new value, an `Updater` of its previous value, or `undefined` to remove it. */
type MemberChanges<Facts> = { readonly [Key in keyof Facts]?: Facts[Key] | Updater<Facts[Key]> };

/** The facts of the oldest supported release, followed by the changes that each release `since` introduced. */
export type FactHistory<Facts> = readonly [base: Facts, ...changes: ({ since: string } & MemberChanges<Facts>)[]];

/** The releases from `since` (inclusive) to `until` (exclusive). An omitted bound is unlimited. */
export interface ReleaseRange {
  since?: string;
  until?: string;
}

export function isInReleaseRange(version: string, { since, until }: ReleaseRange): boolean {
  return (!since || compareVersions(version, since) >= 0) && (!until || compareVersions(version, until) < 0);
}

export function filterByRelease<Entry extends ReleaseRange>(entries: readonly Entry[], version: string): Entry[] {
  return entries.filter((entry) => isInReleaseRange(version, entry));
}

/** Applies to `base`, in release order, every change whose `since` is at most `version`. */
export function resolveHistory<Facts extends object>([base, ...changes]: FactHistory<Facts>, version: string): Facts {
  return filterByRelease(changes, version)
    .sort((a, b) => compareVersions(a.since, b.since))
    .reduce((facts, change) => applyMemberChanges(facts, { ...change, since: undefined }), base);
}

function applyMemberChanges<Facts extends object>(facts: Facts, changes: object): Facts {
  const result = { ...facts } as Record<string, unknown>;
  for (const [key, change] of Object.entries(changes)) {
    if (change === undefined) delete result[key];
    else result[key] = typeof change === "function" ? change(result[key]) : change;
  }
  return result as Facts;
}

/** Creates an `Updater` that changes some members of an object and keeps the others. */
export function updateMembers<Facts extends object>(changes: NoInfer<MemberChanges<Facts>>): Updater<Facts> {
  return (previous) => applyMemberChanges(previous, changes);
}

/** Creates an `Updater` that removes the items in `remove` from a list, then appends the items in `add`. */
export function updateList<Item>({
  add = [],
  remove = [],
}: NoInfer<{ add?: readonly Item[]; remove?: readonly Item[] }>): Updater<readonly Item[]> {
  return (previous) => [...previous.filter((item) => !remove.includes(item)), ...add];
}
