import { BudgetBar } from "@/components/context/budget-bar";
import { ComplianceRatings } from "@/components/context/compliance-ratings";
import { LoadOrderList } from "@/components/context/load-order-list";
import { SettingFields } from "@/components/fields/setting-fields";
import { IdentityPrecedence } from "@/components/identity/identity-precedence";
import { IdentityPreview } from "@/components/identity/identity-preview";
import { InjectedText } from "@/components/identity/injected-text";
import { IDENTITY_PAGE_MESSAGES as WORDS } from "@/components/identity/messages";
import { TokenEstimate } from "@/components/identity/token-estimate";
import { AgentTabs } from "@/components/shell/agent-tabs";
import { FindingNotices } from "@/components/shell/finding-notices";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { getComplianceRatings } from "@/lib/content/compliance-ratings";
import { getPromptContextCaveats } from "@/lib/content/context-caveats";
import { LAYERS } from "@/lib/content/layers";
import { getFileCorrection, LOAD_ORDER_CORRECTION } from "@/lib/content/misconceptions";
import { getAgent } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getPromptContext, SESSION_KINDS } from "@/lib/resolve/context";
import { SESSION_KIND_LABELS } from "@/lib/resolve/context/file-states";
import { getAgentIdentity } from "@/lib/resolve/context/identity";
import { getPageContext } from "@/lib/server/pages/context";
import { loadAvatarImage } from "@/lib/server/pages/identity";
import { getLoadOrder } from "@/lib/view-models/load-order";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

export default async function IdentityPage({ searchParams }: { searchParams: SearchParams }) {
  const [view, { agent, session }] = await Promise.all([getPageContext(), resolvePageQuery(searchParams)]);
  const { installation, t } = view;
  const { id } = getAgent(installation, agent);
  const kind = SESSION_KINDS.find((item) => item === session) ?? "main";
  const context = getPromptContext(installation, id, kind);
  const order = getLoadOrder(installation, id, kind);
  const identity = getAgentIdentity(installation, id);
  const unreadLines = view
    .getFindings()
    .filter(({ rule, file }) => rule === "unread-identity" && file === identity.file);
  const identityCascadeNote = getFileCorrection("IDENTITY.md", installation.version);
  const sessions = SESSION_KINDS.map((item) => ({
    href: `?agent=${id}&session=${item}`,
    label: t(SESSION_KIND_LABELS[item]),
    current: item === kind,
  }));
  const texts = context.files.flatMap(({ name, text }) => (text ? [{ name, text }] : []));

  return (
    <Page
      layer={2}
      title={t(LAYERS[2].name)}
      lead={t(WORDS.lead)}
      actions={<AgentTabs view={view} currentAgentId={id} preservedParams={{ session: kind }} />}
    >
      {getConfig(installation).problems.length > 0 && <Notice tone="warn">{t(WORDS.unreadableConfig)}</Notice>}
      <Card
        title={t(WORDS.loadOrder)}
        hint={t(WORDS.version(installation.version))}
        actions={<Tabs label={t(WORDS.session)} tabs={sessions} />}
      >
        <div className="grid grid-cols-1 gap-4">
          <LoadOrderList order={order} agentId={id} showReasons t={t} />
          <BudgetBar order={order} t={t} />
          <TokenEstimate files={texts} totalLimit={order.totalLimit} />
          <p className="text-xs text-muted">{t(LOAD_ORDER_CORRECTION)}</p>
        </div>
      </Card>
      <Card title={t(WORDS.ratings)}>
        <ComplianceRatings ratings={getComplianceRatings(installation, id, kind)} agentId={id} t={t} />
      </Card>
      <Card title={t(WORDS.injectedText)} hint={t(WORDS.injectedTextHint)}>
        <InjectedText view={view} context={context} />
        <ul className="mt-3 grid list-disc gap-1 pl-4 text-xs text-muted">
          {getPromptContextCaveats(installation, id).map((caveat) => (
            <li key={caveat.en}>{t(caveat)}</li>
          ))}
        </ul>
      </Card>
      <Card
        id="cascade"
        title={t(WORDS.precedence)}
        hint={t(WORDS.precedenceHint)}
        actions={<IdentityPreview identity={identity} imageUrl={await loadAvatarImage(id)} t={t} />}
      >
        <div className="grid gap-3">
          <IdentityPrecedence identity={identity} agentId={id} t={t} />
          <FindingNotices findings={unreadLines} t={t} />
          {identityCascadeNote && <p className="text-xs text-muted">{t(identityCascadeNote)}</p>}
        </div>
      </Card>
      <Card title={t(WORDS.limits)} hint={t(WORDS.limitsHint)}>
        <SettingFields view={view} paths={[context.limits.file.path, context.limits.total.path]} />
      </Card>
    </Page>
  );
}
