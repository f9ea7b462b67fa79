import type { ReactNode } from "react";
import { ServerActionButton } from "@/components/draft/buttons";
import { DraftBar } from "@/components/draft/draft-bar";
import { DraftProvider } from "@/components/draft/provider";
import { SearchButton } from "@/components/search/search-button";
import { WriteKeyNotice } from "@/components/session/write-key-notice";
import { HideOnRoute } from "@/components/shell/hide-on-route";
import { Header } from "@/components/shell/header";
import { RevisionPoller } from "@/components/shell/revision-poller";
import { SHELL_MESSAGES } from "@/components/shell/messages";
import { LanguagePicker, ThemePicker, VersionPicker } from "@/components/shell/pickers";
import { NavigationProvider } from "@/components/shell/navigation-provider";
import { UnreadableNotices } from "@/components/shell/unreadable-notices";
import { getVersionOptions } from "@/components/shell/version-options";
import { HydrationGuard } from "@/components/shell/hydration-guard";
import { LinkButton } from "@/components/ui/button";
import { LocaleProvider } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";
import { getSystemError } from "@/lib/installation";
import { getPageContext } from "@/lib/server/pages/context";
import { loadLayout } from "@/lib/server/pages/layout";
import { LANGUAGE_TAGS } from "@/lib/i18n/localized-text";
import * as draftActions from "./actions/draft";
import { undoSave } from "./actions/history";
import { searchDashboard, loadSourceHelp } from "./actions/lookup";
import * as secretActions from "./actions/secrets";
import { selectVersion, switchPracticeMode } from "./actions/installation";
import { TourMount } from "./tour/mount";
import "./globals.css";

export default async function Layout({ children }: { children: ReactNode }) {
  const [view, layout] = await Promise.all([getPageContext(), loadLayout()]);
  const { saved, t, readOnly } = view;
  const { installationId, changeCount, cookieNames } = layout;
  const versions = getVersionOptions(saved.version, layout.versionSource, layout.usesInstalledSchema, t);
  const isConfigInvalid = changeCount === 0 && view.getFindings().some(({ rejected }) => rejected);
  const leavePractice = (
    <ServerActionButton small allowInReadOnly action={switchPracticeMode.bind(null, false)}>
      {t(SHELL_MESSAGES.leavePractice)}
    </ServerActionButton>
  );

  return (
    <html lang={LANGUAGE_TAGS[t.locale]} data-theme={layout.theme} suppressHydrationWarning>
      <body>
        <link rel="icon" href="/icon.svg" />
        <LocaleProvider locale={t.locale}>
          <DraftProvider
            key={installationId}
            installationId={installationId}
            unsentEditsKey={layout.unsentEditsKey}
            actions={{ ...draftActions, ...secretActions, undoSave, loadSourceHelp }}
            acknowledgedBatches={layout.acknowledgedBatches}
            readOnly={readOnly}
          >
            <NavigationProvider>
              <HydrationGuard>
                <a
                  href="#content"
                  className="sr-only z-50 rounded-lg bg-surface focus:not-sr-only focus:fixed focus:m-2 focus:p-2"
                >
                  {t(SHELL_MESSAGES.skip)}
                </a>
                <Header
                  view={view}
                  gatewayState={layout.gatewayState}
                  versionPicker={
                    <VersionPicker label={t(SHELL_MESSAGES.version)} {...versions} onSelect={selectVersion} />
                  }
                  leavePracticeButton={layout.canLeavePractice && leavePractice}
                >
                  <SearchButton search={searchDashboard} />
                  <LanguagePicker cookieName={cookieNames.locale} />
                  <ThemePicker cookieName={cookieNames.theme} label={t(SHELL_MESSAGES.theme)} />
                </Header>
                <main id="content" className="mx-auto max-w-[96rem] px-4 pt-5 pb-28 sm:px-6">
                  <div className="mb-5 grid gap-2 empty:hidden print:hidden">
                    <RevisionPoller revision={layout.revision} />
                    {!readOnly && <WriteKeyNotice />}
                    <UnreadableNotices view={view} />
                    {isConfigInvalid && !getSystemError(saved.disk, saved.configFile) && (
                      <HideOnRoute route="/problems">
                        <Notice
                          tone="danger"
                          actions={
                            <LinkButton small href="/problems">
                              {t(SHELL_MESSAGES.repair)}
                            </LinkButton>
                          }
                        >
                          {t(SHELL_MESSAGES.rejected(saved.version))}
                        </Notice>
                      </HideOnRoute>
                    )}
                  </div>
                  {children}
                </main>
                <TourMount />
                <DraftBar changeCount={changeCount} conflictCount={view.conflicts.length} />
              </HydrationGuard>
            </NavigationProvider>
          </DraftProvider>
        </LocaleProvider>
      </body>
    </html>
  );
}
