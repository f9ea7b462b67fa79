"use server";
import { showGatewayNotice } from "@/lib/server/request/review";
import { invalidatePages, replaceDraft, runServerAction, stageDraftChanges } from "@/lib/server/request/server-action";
import { finishInterruptedSave } from "@/lib/server/save/interrupted";
import { buildRestoreChanges, undoHistoryEntry, type VersionSide } from "@/lib/server/save/restore";
import { restoreVersionInput } from "@/lib/view-models/actions/history";
import { emptyInput, idInput } from "@/lib/view-models/actions/input";
import type { ActionResult } from "@/lib/view-models/actions/result";

/**
 * Stages the `side` version of the file at `index` in history entry `id`, or of all its files when `index` is
 * undefined.
 */
export async function restoreVersion(id: string, side: VersionSide, index?: number): Promise<ActionResult<void>> {
  return runServerAction("write", restoreVersionInput, { id, side, index }, (context) => {
    stageDraftChanges(context, buildRestoreChanges(context.dashboard.store.history, context.drafted, id, side, index));
  });
}

export async function undoSave(id: string): Promise<ActionResult<string | undefined>> {
  return runServerAction("write", idInput, { id }, async (context) => {
    const { dashboard, browserId } = context;
    const { activation, deferredEntries } = await undoHistoryEntry(dashboard.store, id);
    if (deferredEntries.length > 0)
      replaceDraft(context, [...deferredEntries, ...dashboard.drafts.get(browserId).entries]);
    else invalidatePages();
    return showGatewayNotice(context, activation);
  });
}

export async function deleteHistory(): Promise<ActionResult<void>> {
  return runServerAction("write", emptyInput, {}, async ({ dashboard }) => {
    // The journal of an interrupted save also contains copies of files, so that save is resolved before the history is
    // deleted.
    await finishInterruptedSave(dashboard.store);
    dashboard.store.history.deleteAll();
    invalidatePages();
  });
}
