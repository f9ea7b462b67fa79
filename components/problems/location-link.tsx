import { Link } from "@/components/ui/link";
import { formatPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { formatDisplayPath, getStateRelativePath, isInsideDirectory } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { getLocationHref } from "@/lib/view-models/location-href";
import type { MaskedFinding } from "@/lib/view-models/page-context";

export function getFileDisplayName(installation: Installation, file: string): string {
  const name = isInsideDirectory(installation.stateDir, file) && getStateRelativePath(installation, file);
  return name || formatDisplayPath(installation, file);
}

/**
 * Links to the finding's setting, or to its file and line. A directory has no page, so it is rendered as plain text.
 */
export function FindingLocationLink({ installation, finding }: { installation: Installation; finding: MaskedFinding }) {
  const { file, path, line } = finding;
  const className = "font-mono text-xs wrap-anywhere";
  if (installation.disk.stat(file)?.kind === "directory")
    return <span className={className}>{getFileDisplayName(installation, file)}</span>;
  const isSetting = path?.length && getConfig(installation).files.includes(file);
  return (
    <Link className={`link inline-block py-1 ${className}`} href={getLocationHref(installation, finding)}>
      {isSetting ? formatPath(path) : `${getFileDisplayName(installation, file)}:${line}`}
    </Link>
  );
}
