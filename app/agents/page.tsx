import { addAgent } from "@/app/actions/agents";
import { AddAgentDialog } from "@/components/agents/add-agent-dialog";
import { AgentDiagram } from "@/components/agents/agent-diagram";
import { AgentTable, AgentTableLegend } from "@/components/agents/agent-table";
import { AgentsTabs } from "@/components/agents/agents-tabs";
import {
  AGENT_DIAGRAM_MESSAGES,
  AGENT_TABLE_MESSAGES,
  AGENTS_PAGE_MESSAGES,
  SPAWN_MESSAGES,
} from "@/components/agents/messages";
import { SettingFields, UnreadableConfigNotice } from "@/components/fields/setting-fields";
import { FindingNotices } from "@/components/shell/finding-notices";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { getNewAgentWorkspace } from "@/lib/changes/add-agent";
import { formatDisplayPath } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { SUBAGENT_DEFAULTS_PATH } from "@/lib/resolve/agents/spawning";
import { getConfig } from "@/lib/resolve/config";
import { getModelChoices } from "@/lib/resolve/models";
import { getPageContext } from "@/lib/server/pages/context";
import { getAgentMap } from "@/lib/view-models/agent-map";

const SUBAGENT_FIELDS = ["maxSpawnDepth", "maxChildrenPerAgent", "maxConcurrent", "model"].map((key) => [
  ...SUBAGENT_DEFAULTS_PATH,
  key,
]);

export default async function AgentsPage() {
  const view = await getPageContext();
  const { installation, t } = view;
  const pageProps = {
    layer: 6,
    title: t(AGENTS_PAGE_MESSAGES.title),
    lead: t(AGENTS_PAGE_MESSAGES.lead),
    navigation: <AgentsTabs current="/agents" t={t} />,
  } as const;
  if (getConfig(installation).problems.length > 0) {
    return (
      <Page {...pageProps}>
        <UnreadableConfigNotice t={t} />
      </Page>
    );
  }

  const workspacePrefix = formatDisplayPath(installation, getNewAgentWorkspace(installation, { id: "" }));
  const findings = view.getFindings().filter(({ path }) => path?.[0] === "agents" && path[1] !== "defaults");
  const { defaultDepth } = getReleaseFacts(installation.version).spawning;
  return (
    <Page
      {...pageProps}
      actions={
        <AddAgentDialog action={addAgent} workspacePrefix={workspacePrefix} models={getModelChoices(installation)} />
      }
    >
      <Card title={t(AGENT_DIAGRAM_MESSAGES.title)}>
        <AgentDiagram map={getAgentMap(installation, { includeIds: true })} t={t} maxAgents={12} />
      </Card>
      <FindingNotices findings={findings.slice(0, 5)} t={t} installation={installation} />
      <Card title={t(AGENT_TABLE_MESSAGES.title)} actions={<AgentTableLegend view={view} />}>
        <AgentTable view={view} />
      </Card>
      <Card title={t(SPAWN_MESSAGES.title)} hint={t(AGENTS_PAGE_MESSAGES.subagents)}>
        {defaultDepth > 2 && (
          <Notice className="mb-4">{t(AGENTS_PAGE_MESSAGES.defaultDepthNotice(defaultDepth))}</Notice>
        )}
        <SettingFields view={view} paths={SUBAGENT_FIELDS} />
      </Card>
    </Page>
  );
}
