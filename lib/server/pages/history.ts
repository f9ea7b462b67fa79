import type { TimelinePage, TimelineQuery } from "@/lib/view-models/timeline";
import { buildTimeline } from "../history/timeline";
import { getUnmaskedContext } from "../request/context";

export async function loadHistoryPage(query: TimelineQuery): Promise<TimelinePage & { hasStoredData: boolean }> {
  const { dashboard, drafted } = await getUnmaskedContext();
  const { history } = dashboard.store;
  return { ...buildTimeline(history, drafted, dashboard.masker, query), hasStoredData: history.hasStoredData() };
}
