import type { PatternTable } from "@/lib/formats/pattern-table";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export interface SettingHelpEntry {
  label: LocalizedText;
  help: LocalizedText;
  /**
   * Semantic type of the value, which selects its control and suggestions. On an array it describes the items, and on a
   * map the keys.
   */
  meaning?:
    | "model"
    | "agent"
    | "tool"
    | "channel"
    | "provider"
    | "skill"
    | "duration"
    | "size"
    | "timeZone"
    | "path"
    | "url"
    | "multiline"
    | "time";
  unit?: "ms" | "s" | "min" | "h" | "days" | "bytes" | "chars" | "tokens";
  suggestions?: readonly string[];
  /** When true, the setting is listed before its siblings even while it is unset. */
  common?: boolean;
}

export type SettingHelpTable = PatternTable<SettingHelpEntry>;
