import type { RuleReport } from "./rule";

export type FindingKeyFactory = (ruleId: string, relativeFile: string, report: RuleReport) => string;

/**
 * Returns a function that builds the keys for one run. Reports that only a secret or a line number could distinguish,
 * such as two comments that each contain a key, are numbered in the order of the calls.
 */
export function createFindingKeyFactory(): FindingKeyFactory {
  const occurrenceCounts = new Map<string, number>();
  return (ruleId, relativeFile, { path, messageId, data }) => {
    const sortedData = Object.entries(data)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1));
    const identity = JSON.stringify([ruleId, relativeFile, path ?? null, messageId, sortedData]);
    const occurrence = occurrenceCounts.get(identity) ?? 0;
    occurrenceCounts.set(identity, occurrence + 1);
    return `${identity}#${occurrence}`;
  };
}
