import type { ComponentProps, ReactNode } from "react";
import { UnreadableConfigNotice } from "@/components/fields/setting-fields";
import { Page } from "@/components/ui/page";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getConfig } from "@/lib/resolve/config";
import type { PageContext } from "@/lib/view-models/page-context";
import { ConfigTabs } from "./config-tabs";

interface ConfigPageProps {
  view: PageContext;
  href: ComponentProps<typeof ConfigTabs>["current"];
  title: LocalizedText;
  lead: LocalizedText;
  children: ReactNode;
}

/** Layout for a layer 1 page. Renders a notice instead of `children` when the config fails to load. */
export function ConfigPage({ view: { installation, t }, href, title, lead, children }: ConfigPageProps) {
  return (
    <Page layer={1} navigation={<ConfigTabs current={href} t={t} />} title={t(title)} lead={t(lead)}>
      {getConfig(installation).problems.length > 0 ? <UnreadableConfigNotice t={t} /> : children}
    </Page>
  );
}
