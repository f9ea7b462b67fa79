import { Wand } from "lucide";
import { selectVersion } from "@/app/actions/installation";
import { restoreBackup, setFindingDismissed, stageAutoFixes } from "@/app/actions/problems";
import { ServerActionButton } from "@/components/draft/buttons";
import { BackupList } from "@/components/problems/backup-list";
import { FindingsBySeverity } from "@/components/problems/findings-by-severity";
import { BACKUP_MESSAGES, PROBLEMS_PAGE_MESSAGES, REPAIR_MESSAGES } from "@/components/problems/messages";
import { MistakesWithLocations } from "@/components/problems/mistakes-with-locations";
import { RepairSteps } from "@/components/problems/repair-steps";
import { VersionNotice } from "@/components/problems/version-notice";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { getConfig } from "@/lib/resolve/config";
import { getPageContext } from "@/lib/server/pages/context";
import { loadProblemsPage } from "@/lib/server/pages/problems";
import type { MaskedFinding } from "@/lib/view-models/page-context";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";
import { isGatewayBlocker } from "@/lib/view-models/repair";

export default async function ProblemsPage({ searchParams }: { searchParams: SearchParams }) {
  const [view, { rule, copy }] = await Promise.all([getPageContext(), resolvePageQuery(searchParams)]);
  const { installation, t } = view;
  const allFindings = view.getFindings();
  const filterByRule = (findings: MaskedFinding[]) => findings.filter((finding) => !rule || finding.rule === rule);
  const { blockers, isRepaired, isConfigUnusable, backups, getExcerpt } = await loadProblemsPage(copy);

  const actions = (
    <>
      {rule || copy !== undefined ? (
        <LinkButton href="/problems">{t(PROBLEMS_PAGE_MESSAGES.allProblems)}</LinkButton>
      ) : (
        !isConfigUnusable && <LinkButton href="/problems?copy=">{t(BACKUP_MESSAGES.link)}</LinkButton>
      )}
      {allFindings.some(({ fix }) => fix?.isAutoFixable) && (
        <ServerActionButton icon={Wand} action={stageAutoFixes}>
          {t(PROBLEMS_PAGE_MESSAGES.fixAll)}
        </ServerActionButton>
      )}
    </>
  );

  return (
    <Page
      title={t(PROBLEMS_PAGE_MESSAGES.title)}
      lead={t(PROBLEMS_PAGE_MESSAGES.lead(installation.version))}
      actions={actions}
    >
      <VersionNotice
        installation={installation}
        hasWithheldFixes={allFindings.some(({ needsConfirmedVersion }) => needsConfirmedVersion)}
        chooseVersion={selectVersion}
        t={t}
      />
      {isRepaired && <Notice tone="good">{t(REPAIR_MESSAGES.repaired)}</Notice>}
      {blockers.length > 0 && (
        <RepairSteps view={view} blockers={blockers} getExcerpt={getExcerpt} setDismissed={setFindingDismissed} />
      )}
      {(backups.length > 0 || copy !== undefined) && <BackupList backups={backups} restore={restoreBackup} t={t} />}
      {getConfig(installation).problems.length > 0 && <Notice>{t(REPAIR_MESSAGES.unparsed)}</Notice>}
      {filterByRule(allFindings).length === 0 && !isRepaired && (
        <Notice tone="good">{t(PROBLEMS_PAGE_MESSAGES.none)}</Notice>
      )}
      <FindingsBySeverity
        view={view}
        findings={filterByRule(allFindings).filter((finding) => !isGatewayBlocker(finding))}
        dismissed={filterByRule(view.getDismissedFindings())}
        setDismissed={setFindingDismissed}
        isRuleFiltered={Boolean(rule)}
      />
      {!rule && <MistakesWithLocations view={view} />}
    </Page>
  );
}
