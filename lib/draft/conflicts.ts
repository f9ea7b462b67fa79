import type { Conflict } from "@/lib/formats/conflict";
import { formatPath } from "@/lib/formats/json-path";
import type { ValueConflict } from "@/lib/formats/value-merge/values";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getIncludeMountPaths } from "@/lib/resolve/config/mounts";
import { getFileSyntax } from "@/lib/secrets";
import {
  createExternalChangeError,
  formatJsonSide,
  formatVariableSide,
  getConflictSides,
  type DraftEntry,
} from "./entry";
import { MergeConflictError } from "./text-change";

/**
 * Creates the conflicts for the draft `entry` at `index` from the `error` that was thrown when applying the entry to
 * `installation`.
 */
export function createConflicts(
  installation: Installation,
  entry: DraftEntry,
  index: number,
  error: unknown,
): Conflict[] {
  const { change } = entry;
  if (change.kind === "text" && error instanceof MergeConflictError && error.valueConflicts.length > 0) {
    return error.valueConflicts.map((conflict, valueIndex) => ({
      index,
      valueIndex,
      ...describeValueConflict(installation, change.file, conflict),
    }));
  }
  const message =
    error instanceof UserError
      ? error.localizedMessage
      : { en: "This change no longer applies.", zh: "这项改动已无法应用。" };
  return [{ index, ...getConflictSides(installation, entry), message }];
}

function describeValueConflict(
  installation: Installation,
  file: string,
  conflict: ValueConflict,
): Omit<Conflict, "index"> {
  if (getFileSyntax(installation, file) === "dotenv") {
    const variable = String(conflict.path[0]);
    const [mine, theirs] = [formatVariableSide(variable, conflict.mine), formatVariableSide(variable, conflict.theirs)];
    return { file, variable, mine, theirs, message: createExternalChangeError(variable).localizedMessage };
  }
  const path = [...(getIncludeMountPaths(installation).get(file) ?? []), ...conflict.path];
  return {
    file,
    path,
    sourcePath: conflict.minePath,
    mine: formatJsonSide(conflict.mine),
    theirs: formatJsonSide(conflict.theirs),
    message: createExternalChangeError(formatPath(path)).localizedMessage,
  };
}
