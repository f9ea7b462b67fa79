import { getStringAtPath } from "@/lib/formats/json-path";
import { tokenizeJson5 } from "@/lib/formats/json5/tokens";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { extractVersion, getBundledRelease, type BundledRelease } from "@/lib/openclaw/releases";
import { getBundledSchema } from "@/lib/schema/bundled";
import { getConfig } from "./config";

/**
 * Matches the `lastTouchedVersion` member with any separator and quote characters, because those characters may be the
 * cause of the syntax error.
 */
const LAST_TOUCHED_MEMBER = /lastTouchedVersion\W{1,8}v?([\d.]+)/g;

function scanLastTouchedVersion(text: string): string | undefined {
  const code = Array.from(tokenizeJson5(text), (token) => (token.kind === "comment" ? "" : token.text)).join("");
  return [...code.matchAll(LAST_TOUCHED_MEMBER)].at(-1)?.[1];
}

/**
 * Returns the version in `meta.lastTouchedVersion`. If the config does not parse, its tokens are scanned for that key.
 */
export function getLastTouchedVersion(installation: Installation): string | undefined {
  const { value, files, problems } = getConfig(installation);
  if (problems.length === 0) return extractVersion(getStringAtPath(value, ["meta", "lastTouchedVersion"]) ?? "");
  const versions = files.map((file) => scanLastTouchedVersion(installation.disk.read(file)?.text ?? ""));
  return extractVersion(versions.find(Boolean) ?? "");
}

/**
 * Returns whether the OpenClaw version was read from the installed package or selected by the user. Release-specific
 * fixes require a confirmed version.
 */
export function isVersionConfirmed({ versionSource }: Pick<Installation, "versionSource">): boolean {
  return versionSource === "installed" || versionSource === "chosen";
}

/** Returns an installation with the same files, evaluated as if the user had selected `release`. */
export const getInstallationForRelease = memoizeByInstallation(
  (installation, release: BundledRelease): Installation => {
    if (release === getBundledRelease(installation.version)) {
      return isVersionConfirmed(installation) ? installation : { ...installation, versionSource: "chosen" };
    }
    const schema = getBundledSchema(release);
    return { ...installation, version: release, versionSource: "chosen", schema, packageDir: undefined };
  },
);
