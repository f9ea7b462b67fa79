import { saveBinding } from "@/app/actions/agents";
import { AgentsTabs } from "@/components/agents/agents-tabs";
import { BindingDialog } from "@/components/agents/binding-dialog";
import { BindingList } from "@/components/agents/binding-list";
import { AGENT_DIAGRAM_MESSAGES, ROUTING_MESSAGES, SIMULATOR_MESSAGES } from "@/components/agents/messages";
import { RoutingSimulator } from "@/components/agents/routing-simulator";
import { UnreadableConfigNotice } from "@/components/fields/setting-fields";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { getAgents, getFallbackAgent } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getUnboundAccounts } from "@/lib/resolve/routing";
import { getChannelAccounts, getChannelChoices } from "@/lib/resolve/routing/channel-accounts";
import { getPageContext } from "@/lib/server/pages/context";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

export default async function RoutingPage({ searchParams }: { searchParams: SearchParams }) {
  const [view, query] = await Promise.all([getPageContext(), resolvePageQuery(searchParams)]);
  const { installation, t } = view;
  const channels = getChannelChoices(installation).map((id) => ({
    id,
    accounts: getChannelAccounts(installation).get(id)?.accounts ?? [],
  }));
  const form = { agents: getAgents(installation).map(({ id }) => id), channels, action: saveBinding };
  const unbound = [...new Set(getUnboundAccounts(installation).map(({ channel }) => channel))];
  const fallbackId = getFallbackAgent(installation)?.id;
  return (
    <Page
      layer={6}
      title={t(ROUTING_MESSAGES.title)}
      lead={t(ROUTING_MESSAGES.lead)}
      navigation={<AgentsTabs current="/agents/routing" t={t} />}
    >
      {getConfig(installation).problems.length > 0 ? (
        <UnreadableConfigNotice t={t} />
      ) : (
        <>
          <Card title={t(AGENT_DIAGRAM_MESSAGES.bindings)} actions={<BindingDialog {...form} />}>
            <BindingList view={view} formProps={form} />
            {unbound.length > 0 && (
              <Notice tone={fallbackId ? "neutral" : "danger"} className="mt-4">
                {t(ROUTING_MESSAGES.unmatched(unbound.join(", "), fallbackId))}
              </Notice>
            )}
          </Card>
          <Card title={t(SIMULATOR_MESSAGES.title)} hint={t(SIMULATOR_MESSAGES.hint)}>
            <RoutingSimulator view={view} channels={channels} query={query} />
          </Card>
        </>
      )}
    </Page>
  );
}
