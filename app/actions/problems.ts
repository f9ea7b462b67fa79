"use server";
import { collectAutoFixes } from "@/lib/checks/fix";
import { buildRestoreBackupChange } from "@/lib/server/history/backups";
import { invalidatePages, runServerAction, stageDraftChanges } from "@/lib/server/request/server-action";
import { updateDismissedKeys } from "@/lib/server/storage/dismissals";
import { setFindingDismissedInput } from "@/lib/view-models/actions/dashboard";
import { emptyInput, idInput } from "@/lib/view-models/actions/input";
import type { ActionResult } from "@/lib/view-models/actions/result";

export async function setFindingDismissed(findingKey: string, isDismissed: boolean): Promise<ActionResult<void>> {
  return runServerAction(
    "write",
    setFindingDismissedInput,
    { findingKey, isDismissed },
    ({ dashboard, saved, drafted }) => {
      updateDismissedKeys(dashboard.store.dataDirectory, [saved, drafted], findingKey, isDismissed);
      invalidatePages();
    },
  );
}

export async function stageAutoFixes(): Promise<ActionResult<void>> {
  return runServerAction("write", emptyInput, {}, (context) =>
    stageDraftChanges(context, collectAutoFixes(context.drafted).changes),
  );
}

export async function restoreBackup(id: string): Promise<ActionResult<void>> {
  return runServerAction("write", idInput, { id }, (context) =>
    stageDraftChanges(context, [buildRestoreBackupChange(context.dashboard.store.history, context.drafted, id)]),
  );
}
