import { UserError } from "@/lib/i18n/user-error";
import { groupBy } from "@/lib/util/group-by";
import { isSameValue } from "../json-value";
import { mergeTexts } from "../merge";
import type { MergeFormat } from "./format";
import { mergeValues, UNKNOWN_BASE, type MergeSide, type ValueConflict } from "./values";

export interface DocumentVersions {
  base: string;
  mine: string;
  theirs: string;
}

export type DocumentMergeResult =
  | { status: "merged"; text: string }
  | { status: "conflict"; conflicts: ValueConflict[] }
  /**
   * The status is "unmergeable" when one of the versions has a syntax error or the merged value cannot be serialized.
   */
  | { status: "unmergeable" };

/**
 * Performs a three-way merge of `versions` by value. The merged text is returned only if it parses to the merged value.
 * `getResolution` returns the side that takes precedence in a conflict, or `undefined` to report the conflict.
 */
export function mergeDocuments(
  format: MergeFormat,
  versions: DocumentVersions,
  getResolution: (conflict: ValueConflict) => MergeSide | undefined = () => undefined,
): DocumentMergeResult {
  const [base, mine, theirs] = [versions.base, versions.mine, versions.theirs].map(format.parse);
  if (base === undefined || theirs === undefined) {
    // `base` or `theirs` has a syntax error, so the versions are merged by line. If either side fixed the error, the
    // merged text must parse.
    const text = mergeLines(format, versions);
    const isRepaired = theirs !== undefined || (base === undefined && mine !== undefined);
    if (text !== undefined && (!isRepaired || format.parse(text) !== undefined)) return { status: "merged", text };
  }
  if (mine === undefined || theirs === undefined) return { status: "unmergeable" };

  const conflicts: ValueConflict[] = [];
  const value = mergeValues(base === undefined ? UNKNOWN_BASE : base, mine, theirs, (conflict) => {
    const side = getResolution(conflict);
    if (!side) conflicts.push(conflict);
    return side ?? "theirs";
  });
  if (conflicts.length > 0) return { status: "conflict", conflicts };

  const parsableVersions = base === undefined ? { ...versions, base: format.emptyText } : versions;
  // A line merge also preserves blank lines, key order and quote style, so it is preferred whenever its result parses
  // to `value`.
  for (const createText of [() => mergeLines(format, versions), () => tryWrite(format, parsableVersions, value)]) {
    const text = createText();
    if (text !== undefined && isSameValue(format.parse(text), value)) return { status: "merged", text };
  }
  return { status: "unmergeable" };
}

/**
 * Merges the versions by line. Returns `undefined` if lines conflict or if the result repeats a key more often than
 * both `mine` and `theirs` do.
 */
function mergeLines(format: MergeFormat, { base, mine, theirs }: DocumentVersions): string | undefined {
  const text = mergeTexts(base, mine, theirs);
  if (text === undefined) return undefined;
  const groupDuplicates = (version: string) => groupBy(format.findDuplicates(version), (key) => key);
  const sides = [mine, theirs].map(groupDuplicates);
  const addsDuplicate = [...groupDuplicates(text)].some(([key, repetitions]) =>
    sides.every((side) => repetitions.length > (side.get(key)?.length ?? 0)),
  );
  return addsDuplicate ? undefined : text;
}

function tryWrite(format: MergeFormat, versions: DocumentVersions, value: unknown): string | undefined {
  try {
    return format.write(versions, value);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
