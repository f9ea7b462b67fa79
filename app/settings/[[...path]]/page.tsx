import { Code } from "lucide";
import { FieldToolbar } from "@/components/fields/field-toolbar";
import { SettingForm, UnreadableConfigNotice } from "@/components/fields/setting-fields";
import { Breadcrumbs } from "@/components/settings/breadcrumbs";
import { SETTINGS_PAGE_MESSAGES } from "@/components/settings/messages";
import { SETTINGS_PAGE_EXTENSIONS } from "@/components/settings/page-extensions";
import { SectionIndex } from "@/components/settings/section-index";
import { ConfigTabs } from "@/components/shell/config-tabs";
import { LinkButton } from "@/components/ui/button";
import { Card, EmptyState } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { formatPath } from "@/lib/formats/json-path";
import { getConfig } from "@/lib/resolve/config";
import { getPageContext } from "@/lib/server/pages/context";
import {
  getFieldHelp,
  getFieldLabel,
  getSettingField,
  isFieldGroup,
  resolvePathFromUrlSegments,
} from "@/lib/view-models/form/field";
import { getSourceHref } from "@/lib/view-models/links";
import { parseNonNegativeInteger, resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

interface Props {
  params: Promise<{ path?: string[] }>;
  searchParams: SearchParams;
}

export default async function SettingsPage({ params, searchParams }: Props) {
  const [view, { path: segments = [] }, { from }] = await Promise.all([
    getPageContext(),
    params,
    resolvePageQuery(searchParams),
  ]);
  const { installation, t } = view;
  const path = resolvePathFromUrlSegments(installation, segments.map(decodeURIComponent));
  const tabs = <ConfigTabs current={path[0] === "tools" ? "/settings/tools" : "/settings"} t={t} />;
  if (path.length === 0) {
    return (
      <Page
        layer={1}
        navigation={tabs}
        title={t(SETTINGS_PAGE_MESSAGES.title)}
        lead={t(SETTINGS_PAGE_MESSAGES.lead(installation.version))}
      >
        {getConfig(installation).problems.length > 0 ? <UnreadableConfigNotice t={t} /> : <SectionIndex view={view} />}
      </Page>
    );
  }

  const field = getSettingField(installation, path);
  const [name, help] = [formatPath(path), getFieldHelp(field)];
  const { above: Above, below: Below } = SETTINGS_PAGE_EXTENSIONS.get(name) ?? {};
  const actions = (
    <>
      {isFieldGroup(field) && field.role === "property" && <FieldToolbar view={view} field={field} />}
      <label className="flex items-center gap-2 px-2 font-medium">
        <input type="checkbox" id="changed-only" className="size-4" />
        {t(SETTINGS_PAGE_MESSAGES.changedOnly)}
      </label>
      <LinkButton icon={Code} href={getSourceHref(path)}>
        {t(SETTINGS_PAGE_MESSAGES.source)}
      </LinkButton>
    </>
  );
  return (
    <Page
      layer={1}
      navigation={
        <>
          {tabs}
          <Breadcrumbs path={path} t={t} />
        </>
      }
      title={t(getFieldLabel(field))}
      lead={help && t(help)}
      actions={actions}
    >
      {Above && <Above view={view} />}
      {field.isKnown || field.value !== undefined ? (
        <Card className="py-2 sm:py-2">
          <SettingForm view={view} path={path} offset={parseNonNegativeInteger(from)} />
        </Card>
      ) : (
        <EmptyState>{t(SETTINGS_PAGE_MESSAGES.unknown(name, installation.version))}</EmptyState>
      )}
      {Below && <Below view={view} />}
    </Page>
  );
}
