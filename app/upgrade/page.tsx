import { selectVersion } from "@/app/actions/installation";
import { stageMigrations } from "@/app/actions/upgrade";
import { VersionNotice } from "@/components/problems/version-notice";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { BreakingChangeList } from "@/components/upgrade/breaking-change-list";
import { UPGRADE_MESSAGES } from "@/components/upgrade/messages";
import { MigrationSteps } from "@/components/upgrade/migration-steps";
import { BUNDLED_RELEASES, extractVersion, getBundledRelease, LATEST_VERSION } from "@/lib/openclaw/releases";
import { getPageContext } from "@/lib/server/pages/context";
import { loadUpgradePage } from "@/lib/server/pages/upgrade";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

export default async function UpgradePage({ searchParams }: { searchParams: SearchParams }) {
  const [{ installation, t }, query] = await Promise.all([getPageContext(), resolvePageQuery(searchParams)]);
  const { version } = installation;
  const targetVersion = getBundledRelease(extractVersion(query.to ?? "") ?? LATEST_VERSION);
  const { breakingChanges, isInUse, offersFixes, isReadable, existingErrorCount, automaticCount, readyCount } =
    await loadUpgradePage(targetVersion);
  const tabs = BUNDLED_RELEASES.map((item) => ({
    href: `/upgrade?to=${item}`,
    label: (
      <>
        {item}
        {item === getBundledRelease(version) && <Badge>{t(UPGRADE_MESSAGES.inUse)}</Badge>}
      </>
    ),
    current: item === targetVersion,
  }));
  const problemsLink = (
    <LinkButton small href="/problems">
      {t(UPGRADE_MESSAGES.problems)}
    </LinkButton>
  );
  return (
    <Page
      title={t(UPGRADE_MESSAGES.title)}
      lead={t(isInUse ? UPGRADE_MESSAGES.leftOver(version) : UPGRADE_MESSAGES.question(targetVersion))}
      actions={<Tabs label={t(UPGRADE_MESSAGES.target)} tabs={tabs} />}
    >
      <VersionNotice
        installation={installation}
        hasWithheldFixes={isInUse && !offersFixes && breakingChanges.some(({ finding }) => finding.fix)}
        chooseVersion={selectVersion}
        t={t}
      />
      {!isReadable && (
        <Notice tone="danger" actions={problemsLink}>
          {t(UPGRADE_MESSAGES.unreadable)}
        </Notice>
      )}
      {isReadable && existingErrorCount > 0 && (
        <Notice tone="warn" actions={problemsLink}>
          {t(UPGRADE_MESSAGES.existingErrors(existingErrorCount))}
        </Notice>
      )}
      {isReadable && breakingChanges.length === 0 && (
        <Notice tone="good">{t(UPGRADE_MESSAGES.noBreakingChanges(targetVersion))}</Notice>
      )}
      {automaticCount > 0 && (offersFixes || !isInUse) && (
        <MigrationSteps
          version={version}
          targetVersion={targetVersion}
          readyCount={readyCount}
          manualCount={
            breakingChanges.filter(({ finding, handling }) => finding.rejected && handling === "manual").length
          }
          stageMigrations={stageMigrations.bind(null, targetVersion)}
          switchVersion={isInUse ? undefined : selectVersion.bind(null, targetVersion)}
          t={t}
        />
      )}
      <BreakingChangeList
        title={t(UPGRADE_MESSAGES.blocking)}
        hint={t(UPGRADE_MESSAGES.blockingHint(targetVersion))}
        breakingChanges={breakingChanges.filter(({ finding }) => finding.rejected)}
        showFixButtons={offersFixes}
        t={t}
      />
      <BreakingChangeList
        title={t(UPGRADE_MESSAGES.behaviorChanges)}
        hint={t(UPGRADE_MESSAGES.behaviorChangesHint)}
        breakingChanges={breakingChanges.filter(({ finding }) => !finding.rejected)}
        showFixButtons={offersFixes}
        t={t}
      />
      <p className="text-muted">{t(UPGRADE_MESSAGES.plugins)}</p>
    </Page>
  );
}
