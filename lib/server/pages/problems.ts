import { getFindings, isConfigValid } from "@/lib/checks/run";
import type { MaskedFinding } from "@/lib/view-models/page-context";
import { getSourceExcerpt, isGatewayBlocker, type ConfigBackup, type ExcerptLine } from "@/lib/view-models/repair";
import { listConfigBackups } from "../history/backups";
import { restrictFileAccess } from "../installation/file-access";
import { getUnmaskedContext } from "../request/context";
import { getPageContext } from "./context";

export interface ProblemsPageModel {
  blockers: MaskedFinding[];
  /** Whether the draft repairs a config that is invalid on disk. */
  isRepaired: boolean;
  isConfigUnusable: boolean;
  backups: ConfigBackup[];
  getExcerpt(finding: MaskedFinding): ExcerptLine[];
}

/** Backups are listed when the config is unusable or `selectedBackupId` is defined. */
export async function loadProblemsPage(selectedBackupId: string | undefined): Promise<ProblemsPageModel> {
  const [{ dashboard, saved, drafted }, view] = await Promise.all([getUnmaskedContext(), getPageContext()]);
  const findings = view.getFindings();
  const blockers = findings.filter(isGatewayBlocker);
  const isConfigUnusable = findings.some(({ rejected }) => rejected) || !drafted.disk.stat(drafted.configFile);
  return {
    blockers,
    isRepaired: blockers.length === 0 && !isConfigValid(getFindings(saved)),
    isConfigUnusable,
    backups:
      isConfigUnusable || selectedBackupId !== undefined
        ? listConfigBackups(dashboard.store.history, drafted, dashboard.masker, selectedBackupId)
        : [],
    getExcerpt: (finding) => getSourceExcerpt(restrictFileAccess(drafted), finding),
  };
}
