import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { JsonPath } from "./json-path";

/** Describes why a draft entry cannot be applied. `mine` and `theirs` may contain unmasked secrets. */
export interface Conflict {
  /** The index of the conflicting entry in the draft. */
  index: number;
  /**
   * The index of this conflict among the value conflicts of a text change, which has one conflict per value that both
   * sides changed.
   */
  valueIndex?: number;
  file: string;
  /** The path of the conflicting value. For a config file, the path is relative to the merged config. */
  path?: JsonPath;
  /** The path of the conflicting value in the user's text. Only text changes set `sourcePath`. */
  sourcePath?: JsonPath;
  /** The name of the conflicting .env variable. */
  variable?: string;
  mine: string;
  theirs: string;
  message: LocalizedText;
}
