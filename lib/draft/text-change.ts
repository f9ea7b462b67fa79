import type { TextChange } from "@/lib/formats/change";
import { createUnparsableError } from "@/lib/formats/json5/edit";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { mergeTexts } from "@/lib/formats/merge";
import { createPositionMapper } from "@/lib/formats/position";
import { mergeDocuments } from "@/lib/formats/value-merge";
import { DOTENV_FORMAT } from "@/lib/formats/value-merge/dotenv-format";
import type { MergeFormat } from "@/lib/formats/value-merge/format";
import { JSON5_FORMAT } from "@/lib/formats/value-merge/json5-format";
import { serializeValue } from "@/lib/formats/value-merge/match-items";
import type { MergeSide, ValueConflict } from "@/lib/formats/value-merge/values";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getFileSyntax } from "@/lib/secrets";

/**
 * Thrown when the draft and the file on disk have changes that cannot be merged. If `valueConflicts` is empty, the
 * conflict applies to the whole file.
 */
export class MergeConflictError extends UserError {
  constructor(
    localizedMessage: LocalizedText,
    readonly valueConflicts: ValueConflict[] = [],
  ) {
    super(localizedMessage);
  }
}

const FORMATS: Partial<Record<string, MergeFormat>> = { json: JSON5_FORMAT, dotenv: DOTENV_FORMAT };

/**
 * Returns the key of a conflict in `resolutions`. The key includes `mine` and `theirs`, so a resolution expires when
 * either value changes.
 */
const getConflictKey = ({ path, mine, theirs }: ValueConflict): string => serializeValue([path, mine, theirs]);

/**
 * Merges `change` into `theirs`, the file's current text. JSON5 and .env files are merged by value, and other files by
 * line.
 */
export function mergeTextChange(installation: Installation, change: TextChange, theirs: string | null): string | null {
  const { file, before, after: mine, resolutions } = change;
  if (theirs === before || theirs === mine) return mine;
  if (mine === before) return theirs;
  const name = getStateRelativePath(installation, file);
  const message = {
    en: `${name} was ${theirs === null ? "deleted" : "changed"} by something else while you were editing it, and the two changes conflict.`,
    zh: `在你编辑期间，${name} 被其他程序${theirs === null ? "删除" : "修改"}了，两边的改动有冲突。`,
  };
  if (mine === null || theirs === null) throw new MergeConflictError(message);

  const format = FORMATS[getFileSyntax(installation, file)];
  if (!format) {
    const merged = before === null ? undefined : mergeTexts(before, mine, theirs);
    if (merged === undefined) throw new MergeConflictError(message);
    return merged;
  }
  const versions = { base: before ?? format.emptyText, mine, theirs };
  const result = mergeDocuments(format, versions, (conflict) => resolutions?.[getConflictKey(conflict)]);
  if (result.status === "merged") return result.text;
  throw result.status === "conflict"
    ? new MergeConflictError(message, result.conflicts)
    : new MergeConflictError(describeUnmergeable(name, format, mine, theirs));
}

function describeUnmergeable(name: string, format: MergeFormat, mine: string, theirs: string): LocalizedText {
  const getErrorLine = (text: string) =>
    format.parse(text) === undefined ? createPositionMapper(text)(parseJson5(text).problem!.start).line : undefined;
  const [mineLine, theirLine] = [mine, theirs].map(getErrorLine);
  if (mineLine && !theirLine) {
    return {
      en: `${name} was changed by something else. Your text has a syntax error at line ${mineLine}. Correct it, and both changes are merged. Keeping what is on disk discards this whole edit.`,
      zh: `${name} 被其他程序修改了。你的文本第 ${mineLine} 行有语法错误，改正后会合并两边的改动。如果保留磁盘上的内容，这次编辑会全部放弃。`,
    };
  }
  return theirLine
    ? {
        en: `${name} was changed by something else, and now has a syntax error at line ${theirLine}. Correct it on disk to merge both changes, or keep one version of the whole file.`,
        zh: `${name} 被其他程序修改了，现在第 ${theirLine} 行有语法错误。在磁盘上改正后即可合并两边的改动，也可以只保留其中一份完整文件。`,
      }
    : {
        en: `${name} was changed by something else, and the merged values cannot be written. Keep one version of the whole file.`,
        zh: `${name} 被其他程序修改了，合并后的值无法写入。请保留其中一份完整文件。`,
      };
}

/**
 * Returns `change` with the value conflict at `valueIndex`, or every conflict if `valueIndex` is undefined, resolved in
 * favor of `winningSide`. All other edits of both sides are preserved. Returns `undefined` if the resolution discards
 * `change` entirely.
 */
export function resolveTextConflict(
  installation: Installation,
  change: TextChange,
  winningSide: MergeSide,
  valueIndex?: number,
): TextChange | undefined {
  const { file, before, after } = change;
  const theirs = installation.disk.read(file)?.text ?? null;
  const rebaseOnto = (text: string | null): TextChange => ({ kind: "text", file, before: theirs, after: text });
  const tryMerge = (candidate: TextChange) => {
    try {
      return rebaseOnto(mergeTextChange(installation, candidate, theirs));
    } catch (error) {
      if (error instanceof MergeConflictError) return error;
      throw error;
    }
  };

  const mergeResult = tryMerge(change);
  if (!(mergeResult instanceof MergeConflictError)) return mergeResult;
  if (mergeResult.valueConflicts.length > 0) {
    const selectedConflicts = mergeResult.valueConflicts.filter((_, index) => index === (valueIndex ?? index));
    const newResolutions = Object.fromEntries(
      selectedConflicts.map((conflict) => [getConflictKey(conflict), winningSide]),
    );
    const resolved = { ...change, resolutions: { ...change.resolutions, ...newResolutions } };
    const merged = tryMerge(resolved);
    return merged instanceof MergeConflictError ? resolved : merged;
  }

  const format = FORMATS[getFileSyntax(installation, file)];
  if (!format && before !== null && after !== null && theirs !== null) {
    return rebaseOnto(mergeTexts(before, after, theirs, winningSide)!);
  }
  if (winningSide === "theirs") return undefined;
  // Text with a syntax error cannot be merged by value, and writing it unmerged would revert the changes on disk, so it
  // is rejected.
  if (format && after !== null && theirs !== null && format.parse(theirs) !== undefined) {
    if (format.parse(after) === undefined) {
      throw createUnparsableError(after, parseJson5(after).problem!, getStateRelativePath(installation, file));
    }
  }
  return rebaseOnto(after);
}
