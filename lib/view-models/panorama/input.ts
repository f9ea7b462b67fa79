import type { Severity } from "@/lib/checks/rule";
import type { Installation } from "@/lib/installation";
import type { Agent } from "@/lib/resolve/agents";
import type { MaskedFinding } from "../page-context";

/** The data from which the panorama view model is built. */
export interface PanoramaInput {
  installation: Installation;
  agent: Agent;
  findings: readonly MaskedFinding[];
  dismissed?: readonly MaskedFinding[];
  /** True for an export, which has no links and whose directory tree lists only standard files. */
  isShared: boolean;
}

export interface ProblemCount {
  count: number;
  severity: Severity;
}

/** `findings` must be sorted by descending severity. Hints are counted only when there are no warnings or errors. */
export function countProblems(findings: readonly MaskedFinding[]): ProblemCount | undefined {
  const warningsAndErrors = findings.filter(({ severity }) => severity !== "info");
  return findings[0] && { count: warningsAndErrors.length || findings.length, severity: findings[0].severity };
}
