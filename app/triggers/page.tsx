import { Suspense } from "react";
import * as actions from "@/app/actions/cron-jobs";
import { AgentTabs } from "@/components/shell/agent-tabs";
import { CronJobPanel } from "@/components/triggers/cron-job-panel";
import { HeartbeatFileInstructions, HeartbeatScratchInstructions } from "@/components/triggers/heartbeat-instructions";
import { HeartbeatPanel } from "@/components/triggers/heartbeat-panel";
import { HEARTBEAT_MESSAGES, OPENCLAW_LOADING_MESSAGE, TRIGGER_TAB_LABELS } from "@/components/triggers/messages";
import { BootCard, BootstrapCard } from "@/components/triggers/startup-cards";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Spinner } from "@/components/ui/spinner";
import { Tabs } from "@/components/ui/tabs";
import { LAYERS } from "@/lib/content/layers";
import { getAgent } from "@/lib/resolve/agents";
import { getHeartbeatStatus } from "@/lib/resolve/triggers/heartbeat";
import { getPageContext } from "@/lib/server/pages/context";
import { loadMaskedCronJobs, loadMaskedScratch } from "@/lib/server/pages/cron";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

export default async function TriggersPage({ searchParams }: { searchParams: SearchParams }) {
  const [view, query] = await Promise.all([getPageContext(), resolvePageQuery(searchParams)]);
  const { installation, t } = view;
  const agent = getAgent(installation, query.agent);
  const part = Object.keys(TRIGGER_TAB_LABELS).find((name) => name === query.part) ?? "jobs";
  const tabs = Object.entries(TRIGGER_TAB_LABELS).map(([name, label]) => ({
    href: `?part=${name}&agent=${agent.id}`,
    label: t(label),
    current: name === part,
  }));
  const { file } = getHeartbeatStatus(installation, agent.id);
  // The gateway takes seconds to respond, so the sections that call it are streamed through `Suspense`.
  const loadingIndicator = <Spinner>{t(OPENCLAW_LOADING_MESSAGE)}</Spinner>;
  const instructions = file ? (
    <HeartbeatFileInstructions view={view} file={file} />
  ) : (
    <Suspense key={agent.id} fallback={loadingIndicator}>
      <HeartbeatScratchSection agentId={agent.id} />
    </Suspense>
  );

  return (
    <Page
      layer={4}
      title={t(LAYERS[4].name)}
      lead={t(LAYERS[4].summary)}
      actions={<Tabs label={t(LAYERS[4].name)} tabs={tabs} />}
    >
      {part === "jobs" && (
        <Suspense fallback={loadingIndicator}>
          <CronJobsSection agentId={agent.id} from={query.from} />
        </Suspense>
      )}
      {part === "heartbeat" && <HeartbeatPanel view={view} agent={agent} instructions={instructions} />}
      {part === "startup" && (
        <>
          <AgentTabs view={view} currentAgentId={agent.id} preservedParams={{ part }} />
          <div className="grid items-start gap-5 lg:grid-cols-2">
            <BootCard view={view} agentId={agent.id} />
            <BootstrapCard view={view} agentId={agent.id} />
          </div>
        </>
      )}
    </Page>
  );
}

async function CronJobsSection(props: { agentId: string; from?: string }) {
  return (
    <CronJobPanel {...props} view={await getPageContext()} listing={await loadMaskedCronJobs()} actions={actions} />
  );
}

async function HeartbeatScratchSection({ agentId }: { agentId: string }) {
  const view = await getPageContext();
  if (view.installation.isPractice) return <Notice>{view.t(HEARTBEAT_MESSAGES.practice)}</Notice>;
  const scratch = await loadMaskedScratch(agentId);
  return (
    <HeartbeatScratchInstructions
      view={view}
      scratch={scratch}
      save={actions.saveHeartbeatScratch.bind(null, agentId)}
    />
  );
}
