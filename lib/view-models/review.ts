import type { DiffLine } from "@/lib/formats/diff";
import type { MaskedConflict } from "./conflict";

/** View model of the review dialog, with secrets masked and text localized. */
export interface DraftReview {
  /** Identifies the state of the draft that was reviewed. */
  id: string;
  items: ReviewItem[];
  conflicts: MaskedConflict[];
  lockedFiles: string[];
  /** Findings that the draft introduces but that do not block the save. */
  warnings: ReviewIssue[];
  /** True while the installed OpenClaw is still validating the config. */
  isValidationPending: boolean;
  validation: ReviewValidation;
  /** Whether saving the draft causes the gateway to restart. */
  restartsGateway: boolean;
  /** Instructions that the user must follow before the save takes full effect. */
  gatewayNotice?: string;
}

export interface ReviewItem {
  name: string;
  effect: { text: string; needsRestart: boolean };
  /** Short description of a file-level change, such as "New file" or "Mode 600 → 444". */
  note?: string;
  lines: DiffLine[];
}

export interface ReviewIssue {
  location: string;
  message: string;
  href?: string;
}

export interface ReviewValidation {
  allowed: boolean;
  errors: ReviewIssue[];
  openclaw: "accepts" | "rejects" | "silent" | "notAsked";
}
