import { deleteHistory, restoreVersion } from "@/app/actions/history";
import { DeleteHistoryButton } from "@/components/history/delete-history-button";
import { HISTORY_MESSAGES } from "@/components/history/messages";
import { HistoryTimeline } from "@/components/history/timeline";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { getPageTranslator } from "@/lib/server/pages/context";
import { loadHistoryPage } from "@/lib/server/pages/history";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";
import { getTimelineHref } from "@/lib/view-models/timeline";

export default async function HistoryPage({ searchParams }: { searchParams: SearchParams }) {
  const [t, { file, from, entry }] = await Promise.all([getPageTranslator(), resolvePageQuery(searchParams)]);
  const query = { file, from, entry };
  const { entries, nextCursor, hasStoredData } = await loadHistoryPage(query);
  return (
    <Page
      title={t(HISTORY_MESSAGES.title)}
      lead={t(HISTORY_MESSAGES.lead)}
      actions={hasStoredData && <DeleteHistoryButton deleteHistory={deleteHistory} />}
    >
      {file && (
        <Notice
          actions={
            <LinkButton small href={getTimelineHref({})}>
              {t(HISTORY_MESSAGES.allFiles)}
            </LinkButton>
          }
        >
          {t(HISTORY_MESSAGES.fileFilter(file))}
        </Notice>
      )}
      {entries.length === 0 && <EmptyState>{t(HISTORY_MESSAGES.empty)}</EmptyState>}
      <HistoryTimeline entries={entries} query={query} restore={restoreVersion} t={t} />
      <div className="flex justify-center gap-2 empty:hidden">
        {from && <LinkButton href={getTimelineHref({ file })}>{t(HISTORY_MESSAGES.newest)}</LinkButton>}
        {nextCursor && (
          <LinkButton href={getTimelineHref({ file, from: nextCursor })}>{t(HISTORY_MESSAGES.older)}</LinkButton>
        )}
      </div>
    </Page>
  );
}
