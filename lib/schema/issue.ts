import type { JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";

/** One schema violation. `message` never quotes the value, which may be a secret. */
export interface SchemaIssue {
  /** Relative to the validated value. For "unknown-key", "key-name" and "missing", the last segment is that key. */
  path: JsonPath;
  /** The kind of violation: "type", "choice", "range", "format", "unknown-key", "key-name", "missing" or "repeat". */
  code: string;
  message: LocalizedText;
  /** The closest valid key or enum value. */
  suggestion?: string;
}
