import { getUpgradeImpact } from "@/lib/checks/upgrade-impact";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getBundledRelease, type BundledRelease } from "@/lib/openclaw/releases";
import { getConfig } from "@/lib/resolve/config";
import { isVersionConfirmed } from "@/lib/resolve/version";
import { getLocationHref } from "@/lib/view-models/location-href";
import type { BreakingChange, UpgradePageModel } from "@/lib/view-models/upgrade";
import { getUnmaskedContext } from "../request/context";
import { maskFinding } from "../request/masked-findings";

export async function loadUpgradePage(targetVersion: BundledRelease): Promise<UpgradePageModel> {
  const context = await getUnmaskedContext();
  const { drafted } = context;
  const isInUse = targetVersion === getBundledRelease(drafted.version);
  const { findings, ready, automatic, existingErrorCount } = getUpgradeImpact(drafted, targetVersion);
  function getHandling(key: string): BreakingChange["handling"] {
    if (!automatic.has(key)) return "manual";
    return ready.has(key) && !isInUse ? "ready" : "automatic";
  }
  return {
    breakingChanges: findings.map((finding) => ({
      finding: maskFinding(context, finding),
      location: `${getStateRelativePath(drafted, finding.file)}:${finding.line}`,
      href: getLocationHref(drafted, { ...finding, path: undefined }),
      handling: getHandling(finding.key),
    })),
    isInUse,
    offersFixes: isInUse && isVersionConfirmed(drafted),
    isReadable: getConfig(drafted).problems.length === 0,
    existingErrorCount,
    automaticCount: automatic.size,
    readyCount: ready.size,
  };
}
