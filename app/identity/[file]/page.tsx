import { ArrowLeft } from "lucide";
import { notFound } from "next/navigation";
import { FileAdvice } from "@/components/identity/file-advice";
import { EDITOR_MODES, FilePanel } from "@/components/identity/file-panel";
import { IdentityPreview } from "@/components/identity/identity-preview";
import { FILE_PAGE_MESSAGES, IDENTITY_PAGE_MESSAGES } from "@/components/identity/messages";
import { AgentTabs } from "@/components/shell/agent-tabs";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { FILE_GUIDES } from "@/lib/content/file-help";
import { getAgent } from "@/lib/resolve/agents";
import { getAgentIdentity } from "@/lib/resolve/context/identity";
import { getPageContext } from "@/lib/server/pages/context";
import { loadAvatarImage } from "@/lib/server/pages/identity";
import { EDITABLE_WORKSPACE_FILES, getFileEditorHref } from "@/lib/view-models/file-links";
import { parseNonNegativeInteger, resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

interface Props {
  params: Promise<{ file: string }>;
  searchParams: SearchParams;
}

export default async function WorkspaceFilePage({ params, searchParams }: Props) {
  const [view, { file }, query] = await Promise.all([getPageContext(), params, resolvePageQuery(searchParams)]);
  const { installation, t } = view;
  const name = EDITABLE_WORKSPACE_FILES.find((edited) => edited === file) ?? notFound();
  const { id } = getAgent(installation, query.agent);
  const mode = EDITOR_MODES.find((item) => item === query.view) ?? "form";
  const { layer, role, advice } = FILE_GUIDES[name];
  const identity = name === "IDENTITY.md" && getAgentIdentity(installation, id);
  const files = EDITABLE_WORKSPACE_FILES.map((other) => ({
    href: getFileEditorHref(other, id, { view: mode }),
    label: other,
    current: other === name,
  }));
  const above = (
    <div className="flex flex-wrap items-center gap-2">
      <LinkButton variant="quiet" icon={ArrowLeft} href={`/identity?agent=${id}`}>
        {t(IDENTITY_PAGE_MESSAGES.loadOrder)}
      </LinkButton>
      <Tabs label={t(FILE_PAGE_MESSAGES.files)} tabs={files} />
    </div>
  );

  return (
    <Page
      layer={layer}
      navigation={above}
      title={`${name} · ${t(role)}`}
      lead={t(advice)}
      actions={<AgentTabs view={view} currentAgentId={id} preservedParams={{ view: mode }} />}
    >
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <FilePanel view={view} name={name} agentId={id} mode={mode} line={parseNonNegativeInteger(query.line)} />
        <div className="grid grid-cols-1 gap-5">
          {identity && (
            <Card className="grid gap-2">
              <IdentityPreview identity={identity} imageUrl={await loadAvatarImage(id)} t={t} />
              {identity.name.candidates.some(({ source, state }) => source === "file" && state === "overridden") && (
                <p className="text-warn">{t(FILE_PAGE_MESSAGES.nameOverridden)}</p>
              )}
              <Link href={`/identity?agent=${id}#cascade`} className="link text-muted">
                {t(IDENTITY_PAGE_MESSAGES.precedence)}
              </Link>
            </Card>
          )}
          <FileAdvice view={view} name={name} agentId={id} />
        </div>
      </div>
    </Page>
  );
}
