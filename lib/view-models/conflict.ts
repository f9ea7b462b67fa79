import type { JsonPath } from "@/lib/formats/json-path";

/**
 * A conflict between the draft and an external change, with secrets masked and the message translated into the user's
 * language.
 */
export interface MaskedConflict {
  /**
   * Identifies the conflict. The id changes with the value on disk, so a resolution applies only to the conflict that
   * was displayed.
   */
  id: string;
  /** The display name of the conflicting setting, variable or file. */
  name: string;
  message: string;
  /**
   * The draft's side of the conflict. `mine` and `theirs` are JSON for a setting, and an empty string for a side that
   * has no value.
   */
  mine: string;
  theirs: string;
}

export interface LocatedConflict extends MaskedConflict {
  file: string;
  /** The path of the conflicting value. For a config file, the path is relative to the merged config. */
  path?: JsonPath;
  /** The path of the conflicting value in the user's text. Only source edits set `sourcePath`. */
  sourcePath?: JsonPath;
  variable?: string;
}
