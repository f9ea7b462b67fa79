import { removeAgent } from "@/app/actions/agents";
import { AgentsTabs } from "@/components/agents/agents-tabs";
import { EffectiveTools } from "@/components/agents/effective-tools";
import { AGENT_DETAIL_MESSAGES, EFFECTIVE_TOOLS_MESSAGES } from "@/components/agents/messages";
import { RemoveAgentDialog } from "@/components/agents/remove-agent-dialog";
import { SettingFields, UnreadableConfigNotice } from "@/components/fields/setting-fields";
import { LinkButton } from "@/components/ui/button";
import { Card, EmptyState } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { getSuccessorCandidates } from "@/lib/changes/remove-agent";
import { formatDisplayPath } from "@/lib/installation/paths";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getBindings } from "@/lib/resolve/routing";
import { getPageContext } from "@/lib/server/pages/context";
import { getAgentAppearance } from "@/lib/view-models/agent-map";
import { getSettingsHref } from "@/lib/view-models/links";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

const FIELDS = ["name", "workspace", "model", "subagents.allowAgents", "skills", "sandbox.mode"];
const POLICY = ["profile", "alsoAllow", "allow", "deny"];

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function AgentPage({ params, searchParams }: Props) {
  const [view, segments, { in: situation }] = await Promise.all([
    getPageContext(),
    params,
    resolvePageQuery(searchParams),
  ]);
  const { installation, saved, t } = view;
  const id = segments.id.toLowerCase();
  const agent = getAgents(installation).find((candidate) => candidate.id === id);
  const isUnreadable = getConfig(installation).problems.length > 0;
  if (!agent || isUnreadable) {
    const wasRemoved = getAgents(saved).some((candidate) => candidate.id === id);
    return (
      <Page layer={6} title={id} navigation={<AgentsTabs t={t} />}>
        {isUnreadable ? (
          <UnreadableConfigNotice t={t} />
        ) : (
          <EmptyState>{t(wasRemoved ? AGENT_DETAIL_MESSAGES.removed : AGENT_DETAIL_MESSAGES.missing(id))}</EmptyState>
        )}
      </Page>
    );
  }

  const { name, emoji } = getAgentAppearance(installation, agent);
  const workspace = formatDisplayPath(installation, agent.workspace);
  const replacementAgents = getSuccessorCandidates(installation, id).map((replacement) => replacement.id);
  const bindingCount = getBindings(installation).filter(({ agentId }) => agentId === id).length;
  const scope = agent.path ?? ["agents", "defaults"];
  const actions = (
    <>
      <LinkButton href={`/identity?agent=${id}`}>{t(AGENT_DETAIL_MESSAGES.persona)}</LinkButton>
      <LinkButton href={`/skills?agent=${id}`}>{t(AGENT_DETAIL_MESSAGES.skills)}</LinkButton>
      <LinkButton href={`/triggers?agent=${id}`}>{t(AGENT_DETAIL_MESSAGES.heartbeat)}</LinkButton>
      {replacementAgents.length > 0 && (
        <RemoveAgentDialog
          id={id}
          workspace={workspace}
          successorIds={replacementAgents}
          bindingCount={bindingCount}
          action={removeAgent}
        />
      )}
    </>
  );
  return (
    <Page
      layer={6}
      title={[emoji, name ?? id].join(" ").trim()}
      lead={<code className="wrap-anywhere">{`${id} · ${workspace}`}</code>}
      navigation={<AgentsTabs t={t} />}
      actions={actions}
    >
      <Card
        title={t(AGENT_DETAIL_MESSAGES.settings)}
        hint={t(agent.path ? AGENT_DETAIL_MESSAGES.settingsHint : AGENT_DETAIL_MESSAGES.implicitHint)}
        actions={<LinkButton href={getSettingsHref(scope)}>{t(AGENT_DETAIL_MESSAGES.allSettings)}</LinkButton>}
      >
        <SettingFields view={view} paths={FIELDS.map((key) => [...scope, ...key.split(".")])} />
      </Card>
      <Card title={t(AGENT_DETAIL_MESSAGES.policy)} hint={t(AGENT_DETAIL_MESSAGES.policyHint)}>
        <SettingFields view={view} paths={POLICY.map((key) => [...(agent.path ?? []), "tools", key])} />
      </Card>
      <Card id="tools" title={t(EFFECTIVE_TOOLS_MESSAGES.title)} hint={t(EFFECTIVE_TOOLS_MESSAGES.hint)}>
        <EffectiveTools view={view} agentId={id} scenario={situation} />
      </Card>
    </Page>
  );
}
