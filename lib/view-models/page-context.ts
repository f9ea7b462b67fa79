import type { Finding } from "@/lib/checks/rule";
import type { Position } from "@/lib/formats/position";
import type { LocalizedText, Translate } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import type { LocatedConflict } from "./conflict";

/** A finding that is safe to send to the browser. The fix's changes are omitted, because they may contain a secret. */
export interface MaskedFinding extends Omit<Finding, "fix" | "data"> {
  fix?: { label: LocalizedText; isAutoFixable: boolean; removesSubtree?: boolean };
}

/** The data from which a page is rendered. All secrets are masked, so that a page cannot leak one. */
export interface PageContext {
  /** The installation with the draft applied. */
  installation: Installation;
  /** The installation as it is on disk. */
  saved: Installation;
  /** Returns the findings for `installation`, excluding dismissed findings. */
  getFindings(): MaskedFinding[];
  getDismissedFindings(): MaskedFinding[];
  /** Maps `position` in the unmasked `file` to the corresponding position in the masked text of `installation`. */
  getMaskedPosition(file: string, position: Position): Position;
  /**
   * The conflicts between the draft and external changes. The conflicting draft entries are not applied to
   * `installation`.
   */
  conflicts: LocatedConflict[];
  /**
   * Returns the user's text for `file` if a conflict prevents applying it to `installation`, or `undefined` otherwise.
   */
  getConflictingText(file: string): string | undefined;
  t: Translate;
  readOnly: boolean;
}
