/** The releases whose schema and catalog snapshots are bundled, oldest first. */
export const BUNDLED_RELEASES = ["2026.3.28", "2026.7.35", "2026.9.6"] as const;
export type BundledRelease = (typeof BUNDLED_RELEASES)[number];

export const LATEST_VERSION: BundledRelease = "2026.9.6";

/** The first version for which the snapshots of each bundled release are selected. */
const SELECTED_SINCE: Readonly<Record<BundledRelease, string>> = {
  "2026.3.28": "0.0.0",
  "2026.7.35": "2026.6.1",
  "2026.9.6": "2026.8.1",
};

/** Extracts the release number from `text`, such as "2026.9.6" from "OpenClaw 2026.9.6-1 (abc123)". */
export function extractVersion(text: string): string | undefined {
  return /\b20\d\d\.\d{1,2}\.\d{1,3}\b/.exec(text)?.[0];
}

export function compareVersions(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}

/** Returns the bundled release whose snapshots are used for `version`. */
export function getBundledRelease(version: string): BundledRelease {
  return (
    BUNDLED_RELEASES.findLast((release) => compareVersions(version, SELECTED_SINCE[release]) >= 0) ?? LATEST_VERSION
  );
}
