import type { PatternTable } from "@/lib/formats/pattern-table";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { ReleaseFacts } from "../facts";
import type { FactHistory } from "../history";

/** The runtime default and bounds of a setting, which OpenClaw's schema does not declare. */
export interface RuntimeDefault {
  /** Omitted when the setting has no default or the default depends on the environment. */
  value?: unknown;
  /** Explains the behaviour of the unset setting, when `value` alone would be misleading. */
  note?: LocalizedText;
  /** A number outside `min` and `max` passes validation and is clamped at run time. */
  min?: number;
  max?: number;
  /** The sibling key whose value is this setting's upper bound. */
  cappedBy?: string;
}

/**
 * A default that is the same in every release, its history, or a function that derives it from another fact. In a
 * history, the base `{}` means that no default is known before the first change.
 */
export type RuntimeDefaultEntry =
  RuntimeDefault | FactHistory<RuntimeDefault> | ((facts: ReleaseFacts) => RuntimeDefault);

export type RuntimeDefaultTable = PatternTable<RuntimeDefaultEntry>;

export const DEFAULT_TRUE: RuntimeDefault = { value: true };
export const DEFAULT_FALSE: RuntimeDefault = { value: false };
