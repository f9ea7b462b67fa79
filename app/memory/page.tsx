import { DailyNotes } from "@/components/memory/daily-notes";
import { LongTermMemory } from "@/components/memory/long-term";
import { MEMORY_MESSAGES } from "@/components/memory/messages";
import { AgentTabs } from "@/components/shell/agent-tabs";
import { Page } from "@/components/ui/page";
import { LAYERS } from "@/lib/content/layers";
import { getAgent } from "@/lib/resolve/agents";
import { getPageContext } from "@/lib/server/pages/context";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

export default async function MemoryPage({ searchParams }: { searchParams: SearchParams }) {
  const [view, query] = await Promise.all([getPageContext(), resolvePageQuery(searchParams)]);
  const { installation, t } = view;
  const { id } = getAgent(installation, query.agent);
  return (
    <Page
      layer={3}
      title={t(LAYERS[3].name)}
      lead={t(MEMORY_MESSAGES.lead)}
      actions={<AgentTabs view={view} currentAgentId={id} />}
    >
      <LongTermMemory view={view} agentId={id} />
      <DailyNotes view={view} agentId={id} query={query} />
    </Page>
  );
}
