import { cache } from "react";
import { applyDraft, type DraftEntry } from "@/lib/draft";
import type { Installation } from "@/lib/installation";
import { getRequestSession, type RequestSession } from "./session";

/** A `RequestSession` with its installation. No secret in it is masked, so it must never be passed to a component. */
export interface UnmaskedRequestContext extends RequestSession {
  saved: Installation;
  drafted: Installation;
  entries: DraftEntry[];
}

export function createUnmaskedContext(session: RequestSession): UnmaskedRequestContext {
  const saved = session.dashboard.store.getInstallation();
  const entries = session.readOnly ? [] : session.dashboard.drafts.get(session.browserId).entries;
  return { ...session, saved, entries, drafted: entries.length > 0 ? applyDraft(saved, entries).installation : saved };
}

/** Cached per request, so that the layout and the page share one file-system snapshot. */
export const getUnmaskedContext = cache(async (): Promise<UnmaskedRequestContext> =>
  createUnmaskedContext(await getRequestSession()),
);
