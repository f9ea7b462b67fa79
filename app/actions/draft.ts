"use server";
import { getFindings } from "@/lib/checks/run";
import type { DraftEntry } from "@/lib/draft";
import { UserError } from "@/lib/i18n/user-error";
import { resolveConflictById } from "@/lib/server/request/conflicts";
import { createUnmaskedContext } from "@/lib/server/request/context";
import { stageModelAllowlists } from "@/lib/server/request/model-allowlists";
import { buildDraftReview, getDraftId, maskSaveValidation, showGatewayNotice } from "@/lib/server/request/review";
import { invalidatePages, replaceDraft, runServerAction, stageDraftChanges } from "@/lib/server/request/server-action";
import { getWriteEffect } from "@/lib/server/save/activation";
import { createSavePlan } from "@/lib/server/save/plan";
import { saveDraftEntries } from "@/lib/server/save/save";
import { validateSavePlan } from "@/lib/server/save/validate";
import { getPublicFindingKey } from "@/lib/server/storage/dismissals";
import {
  resolveDraftConflictInput,
  saveDraftInput,
  stageBatchInput,
  type ChangeBatch,
  type SaveDraftResult,
} from "@/lib/view-models/actions/draft";
import { assertValidInput, emptyInput, findingKeyInput } from "@/lib/view-models/actions/input";
import { pageChangesInput } from "@/lib/view-models/actions/page-changes";
import type { ActionResult } from "@/lib/view-models/actions/result";
import type { DraftReview, ReviewValidation } from "@/lib/view-models/review";

export async function stageBatch(batch: ChangeBatch): Promise<ActionResult<void>> {
  return runServerAction("write", stageBatchInput, { batch }, (context) => {
    const { tab: tabId, number, changes } = batch;
    const { drafts } = context.dashboard;
    const { [tabId]: lastBatchNumber = 0, ...otherTabs } = drafts.get(context.browserId).received;
    if (number <= lastBatchNumber) return;
    // The batch counts as received even if it is rejected below, so that the tab's fields revert to the stored draft.
    drafts.update(context.browserId, { received: { ...otherTabs, [tabId]: number } });
    invalidatePages();
    assertValidInput(pageChangesInput, { changes });
    stageDraftChanges(context, changes);
    stageModelAllowlists(context, changes);
  });
}

export async function discardDraft(): Promise<ActionResult<void>> {
  return runServerAction("write", emptyInput, {}, ({ dashboard, browserId }) => {
    dashboard.drafts.discard(browserId);
    invalidatePages();
  });
}

export async function restoreDraft(): Promise<ActionResult<void>> {
  return runServerAction("write", emptyInput, {}, ({ dashboard, browserId }) => {
    dashboard.drafts.restore(browserId);
    invalidatePages();
  });
}

export async function applyFix(findingKey: string): Promise<ActionResult<void>> {
  return runServerAction("write", findingKeyInput, { findingKey }, (context) => {
    const fix = getFindings(context.drafted).find(
      (finding) => finding.fix && getPublicFindingKey(finding) === findingKey,
    )?.fix;
    if (!fix) throw new UserError({ en: "That problem is no longer there.", zh: "这个问题已经不存在了。" });
    stageDraftChanges(context, fix.changes);
  });
}

export async function openReview(): Promise<ActionResult<DraftReview>> {
  return runServerAction("write", emptyInput, {}, buildDraftReview);
}

export async function awaitSaveValidation(): Promise<ActionResult<ReviewValidation>> {
  return runServerAction("write", emptyInput, {}, async (context) =>
    maskSaveValidation(
      context,
      await validateSavePlan(createSavePlan(context.saved, context.entries), context.dashboard.store.executable),
    ),
  );
}

export async function resolveDraftConflict(conflictId: string, keep: "mine" | "theirs"): Promise<ActionResult<void>> {
  return runServerAction("write", resolveDraftConflictInput, { conflictId, keep }, (context) =>
    replaceDraft(context, resolveConflictById(context, conflictId, keep)),
  );
}

export async function saveDraft(reviewId: string, overrideLocks: boolean): Promise<ActionResult<SaveDraftResult>> {
  return runServerAction(
    "write",
    saveDraftInput,
    { reviewId, overrideLocks },
    async (context): Promise<SaveDraftResult> => {
      const { dashboard, browserId, entries } = context;
      // Another tab may have changed the draft since the review, so `reviewId` must still match it.
      const result =
        reviewId === getDraftId(context) &&
        (await saveDraftEntries(dashboard.store, entries, { author: "dashboard", overrideLocks }));
      if (!result || result.status !== "saved")
        return { saved: false, review: await buildDraftReview(createUnmaskedContext(context)) };

      const { plan, historyId, unsent, gatewayFailure, activation, deferredEntries } = result;
      const isUnsaved = (entry: DraftEntry) =>
        !entries.includes(entry) || unsent.some((change) => change === entry.change);
      replaceDraft(context, [...deferredEntries, ...dashboard.drafts.get(browserId).entries.filter(isUnsaved)]);
      if (gatewayFailure) throw new UserError(gatewayFailure);
      const needsRestart = plan.writes.some(({ file }) => getWriteEffect(plan, activation, file).needsRestart);
      const gatewayNotice = showGatewayNotice(context, activation);
      return { saved: true, historyId, needsRestart, defersConfig: activation.defersConfig, gatewayNotice };
    },
  );
}
