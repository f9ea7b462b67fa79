import type { Change } from "@/lib/formats/change";
import type { JsonPath } from "@/lib/formats/json-path";
import type { Span } from "@/lib/formats/position";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";

/** "error" means broken in every environment. A save that introduces an error is rejected. */
export type Severity = "error" | "warning" | "info";

export interface Fix {
  label: LocalizedText;
  changes: Change[];
  /** The fix is the only correct repair, so `check --fix` applies it without confirmation. */
  isAutoFixable: boolean;
  /** A message that lists the settings that `changes` remove or overwrite in addition to what `label` describes. */
  sideEffects?: LocalizedText;
  /**
   * Whether `changes` consist only of removals that include a non-empty object or array. Such a fix is never the
   * primary action.
   */
  removesSubtree?: boolean;
}

/** A message or a part of one, with the `messageId` for the report that contains it. */
export interface IdentifiedText extends LocalizedText {
  messageId: string;
}

export interface RuleReport {
  /** Names the kind of problem within the rule. Stored dismissals depend on it, so it must never be renamed. */
  messageId: string;
  /**
   * The values that identify the problem, beyond `file` and `path`. Must not contain a secret, or a count or line
   * number that changes while the problem stays the same.
   */
  data: Record<string, string | readonly string[] | undefined>;
  severity: Severity;
  message: LocalizedText;
  /** An absolute file path. Omit it when `path` is a config path: the file that defines `path` is then looked up. */
  file?: string;
  /** A path in the merged config, or in `file` when `file` is a JSON file. */
  path?: JsonPath;
  /** The text range of the problem, for cases where `path` does not identify it. */
  span?: Span;
  /** OpenClaw rejects a config that has this problem. */
  rejected?: boolean;
  /** The config passes validation, but the gateway does not start with it. */
  stopsGateway?: boolean;
  fix?: Fix;
}

export interface Rule {
  id: string;
  title: LocalizedText;
  /** One or two sentences that describe the problem. docs/checks.md is generated from these descriptions. */
  description: LocalizedText;
  check(installation: Installation): Iterable<RuleReport>;
}

export interface Finding extends Omit<RuleReport, "file" | "span"> {
  rule: string;
  /** Unique within a run, and independent of the wording of `message` and of the line number. */
  key: string;
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /**
   * Whether the finding's fix is omitted because it depends on the OpenClaw version and that version is not confirmed.
   */
  needsConfirmedVersion?: boolean;
}
