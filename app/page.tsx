import { ExportButton } from "@/components/export/export-button";
import { EXPORT_MESSAGES } from "@/components/export/messages";
import { PANORAMA_MESSAGES } from "@/components/panorama/messages";
import { PanoramaView } from "@/components/panorama/panorama-view";
import { Welcome } from "@/components/panorama/welcome";
import { AgentTabs } from "@/components/shell/agent-tabs";
import { isUninitialized } from "@/lib/installation";
import { formatDisplayPath } from "@/lib/installation/paths";
import { getAgent } from "@/lib/resolve/agents";
import { getPageContext } from "@/lib/server/pages/context";
import { readMaskedCronJobs } from "@/lib/server/pages/cron";
import { buildPanorama } from "@/lib/view-models/panorama";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";
import { exportPage } from "./actions/export";
import { switchPracticeMode } from "./actions/installation";

export default async function Home({ searchParams }: { searchParams: SearchParams }) {
  const view = await getPageContext();
  const { installation, t } = view;
  const agent = getAgent(installation, (await resolvePageQuery(searchParams)).agent);
  const panoramaInput = {
    installation,
    agent,
    findings: view.getFindings(),
    dismissed: view.getDismissedFindings(),
    isShared: false,
  };
  return (
    <>
      <title>{t(PANORAMA_MESSAGES.documentTitle)}</title>
      {isUninitialized(installation) ? (
        <Welcome
          directory={formatDisplayPath(installation, installation.stateDir)}
          openDemo={switchPracticeMode.bind(null, true)}
          t={t}
        />
      ) : (
        <PanoramaView
          panorama={buildPanorama(panoramaInput, await readMaskedCronJobs())}
          t={t}
          actions={
            <>
              <AgentTabs view={view} currentAgentId={agent.id} />
              <ExportButton renderHtml={exportPage.bind(null, agent.id)} title={t(EXPORT_MESSAGES.hint)}>
                {t(EXPORT_MESSAGES.button)}
              </ExportButton>
            </>
          }
        />
      )}
    </>
  );
}
