import type { MaskedFinding } from "./page-context";

export interface BreakingChange {
  finding: MaskedFinding;
  /** The file name and line number, formatted for display. */
  location: string;
  href: string;
  handling: "ready" | "automatic" | "manual";
}

export interface UpgradePageModel {
  breakingChanges: BreakingChange[];
  /** Whether the target release is the one in use. */
  isInUse: boolean;
  offersFixes: boolean;
  isReadable: boolean;
  existingErrorCount: number;
  automaticCount: number;
  readyCount: number;
}
