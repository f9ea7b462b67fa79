import { FindingNotices } from "@/components/shell/finding-notices";
import { hasPathPrefix, type JsonPath } from "@/lib/formats/json-path";
import { getConfig } from "@/lib/resolve/config";
import type { PageContext } from "@/lib/view-models/page-context";

const MAX_NOTICES = 5;

/**
 * Shows the findings at or below `path`, omitting those under `excludedPaths`, whose fields display their own findings.
 */
export function SubtreeFindings({
  view,
  path,
  excludedPaths = [],
}: {
  view: PageContext;
  path: JsonPath;
  excludedPaths?: readonly JsonPath[];
}) {
  const { files } = getConfig(view.installation);
  const isInScope = (findingPath: JsonPath) =>
    hasPathPrefix(findingPath, path) && !excludedPaths.some((excludedPath) => hasPathPrefix(findingPath, excludedPath));
  const findings = view
    .getFindings()
    .filter((finding) => finding.path && files.includes(finding.file) && isInScope(finding.path));
  return <FindingNotices findings={findings.slice(0, MAX_NOTICES)} t={view.t} installation={view.installation} />;
}
