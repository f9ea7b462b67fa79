import { addVariable, setVariable } from "@/app/actions/connections";
import { ConflictList } from "@/components/draft/conflict-choice";
import { FileEditor } from "@/components/editor/file-editor";
import { ENV_PAGE_MESSAGES } from "@/components/env/messages";
import { EnvPrecedenceCard } from "@/components/env/precedence-card";
import { VariableTable } from "@/components/env/variable-table";
import { ConfigTabs } from "@/components/shell/config-tabs";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { getEnvFile } from "@/lib/installation/paths";
import { getPageContext } from "@/lib/server/pages/context";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

export default async function EnvPage({ searchParams }: { searchParams: SearchParams }) {
  const [view, query] = await Promise.all([getPageContext(), resolvePageQuery(searchParams)]);
  const { installation, t } = view;
  const isSource = query.view === "source";
  const tabs = [
    { href: "/env", label: t(ENV_PAGE_MESSAGES.table), current: !isSource },
    { href: "/env?view=source", label: t(ENV_PAGE_MESSAGES.source), current: isSource },
  ];
  return (
    <Page
      layer={1}
      navigation={<ConfigTabs current="/env" t={t} />}
      title={t(ENV_PAGE_MESSAGES.title)}
      lead={t(ENV_PAGE_MESSAGES.lead)}
      actions={<Tabs label={t(ENV_PAGE_MESSAGES.views)} tabs={tabs} />}
    >
      {isSource ? (
        <FileEditor view={view} file={getEnvFile(installation)} />
      ) : (
        <>
          <ConflictList conflicts={view.conflicts.filter(({ file }) => file === getEnvFile(installation))} />
          <VariableTable view={view} onAdd={addVariable} onSet={setVariable} />
        </>
      )}
      <EnvPrecedenceCard view={view} />
    </Page>
  );
}
