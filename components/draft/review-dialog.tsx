import { useEffect, useEffectEvent, useState } from "react";
import { UndoButton } from "@/components/history/undo-button";
import { Button, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { useTranslator } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import type { Translate } from "@/lib/i18n/localized-text";
import type { SaveDraftResult } from "@/lib/view-models/actions/draft";
import type { ActionResult } from "@/lib/view-models/actions/result";
import type { DraftReview } from "@/lib/view-models/review";
import { ConflictChoice } from "./conflict-choice";
import { OPENCLAW_VALIDATION_MESSAGES, REVIEW_MESSAGES } from "./messages";
import { catchNetworkError } from "./network-error";
import { useDraft } from "./provider";
import { FileDiff, ReviewIssueList } from "./review-parts";

function describeSave(
  { gatewayNotice, defersConfig, needsRestart }: SaveDraftResult & { saved: true },
  t: Translate,
): string {
  if (!gatewayNotice) return t(needsRestart ? REVIEW_MESSAGES.savedRestart : REVIEW_MESSAGES.saved);
  return defersConfig ? gatewayNotice : `${t(REVIEW_MESSAGES.saved)} ${gatewayNotice}`;
}

export default function ReviewDialog({ onClose }: { onClose(): void }) {
  const t = useTranslator();
  const { actions, flush, showToast } = useDraft();
  const [review, setReview] = useState<DraftReview>();
  const [errorMessage, setErrorMessage] = useState<string>();
  const [overrideLocks, setOverrideLocks] = useState(false);
  const [isSaving, setSaving] = useState(false);

  // Errors are rendered inside the dialog, because the modal covers the toast.
  async function unwrapResult<T>(request: Promise<ActionResult<T>>): Promise<T | undefined> {
    const result = await catchNetworkError(request, t);
    if (result.ok) return result.value;
    setErrorMessage(result.message);
    return undefined;
  }

  async function showReview(nextReview: DraftReview | undefined): Promise<void> {
    if (!nextReview) return;
    setReview(nextReview);
    const validation = nextReview.isValidationPending ? await unwrapResult(actions.awaitSaveValidation()) : undefined;
    if (!validation) return;
    // A newer review may have replaced `nextReview` during the validation.
    setReview((current) => (current === nextReview ? { ...current, validation, isValidationPending: false } : current));
  }

  async function resolveConflict(conflictId: string, keep: "mine" | "theirs"): Promise<void> {
    setErrorMessage(undefined);
    await unwrapResult(actions.resolveDraftConflict(conflictId, keep));
    await showReview(await unwrapResult(actions.openReview()));
  }

  async function saveReviewedDraft({ id }: DraftReview): Promise<void> {
    const saveRequest = actions.saveDraft(id, overrideLocks);
    setSaving(true);
    setErrorMessage(undefined);
    const saveResult = await unwrapResult(saveRequest);
    setSaving(false);
    if (saveResult?.saved === false) {
      setErrorMessage(t(REVIEW_MESSAGES.stale));
      await showReview(saveResult.review);
    } else if (saveResult) {
      const toastActions = (
        <>
          {/* The Undo button is hidden while config changes are deferred, because an undo would remove the variables that those changes reference. */}
          {saveResult.historyId && !saveResult.defersConfig && <UndoButton historyId={saveResult.historyId} />}
          <LinkButton small href="/history">
            {t(REVIEW_MESSAGES.history)}
          </LinkButton>
        </>
      );
      showToast({
        tone: saveResult.gatewayNotice ? "warn" : "good",
        message: describeSave(saveResult, t),
        actions: toastActions,
      });
      onClose();
    }
  }

  const loadReview = useEffectEvent(() =>
    flush()
      .then(() => unwrapResult(actions.openReview()))
      .then(showReview),
  );
  useEffect(() => void loadReview(), []);

  const canSave =
    review?.validation.allowed &&
    !review.isValidationPending &&
    review.items.length > 0 &&
    review.conflicts.length === 0 &&
    (overrideLocks || review.lockedFiles.length === 0);
  const footer = (
    <>
      <span className="mr-auto text-muted max-sm:w-full">
        {isSaving && review?.restartsGateway ? (
          <Spinner>{t(REVIEW_MESSAGES.waitingForGateway)}</Spinner>
        ) : review?.isValidationPending ? (
          <Spinner>{t(OPENCLAW_VALIDATION_MESSAGES.pending)}</Spinner>
        ) : (
          review && t(OPENCLAW_VALIDATION_MESSAGES[review.validation.openclaw])
        )}
      </span>
      <Button onClick={onClose}>{t(REVIEW_MESSAGES.back)}</Button>
      <Button
        variant="primary"
        disabled={!canSave || isSaving}
        aria-busy={isSaving}
        onClick={() => review && saveReviewedDraft(review)}
      >
        {t(review?.restartsGateway ? REVIEW_MESSAGES.saveAndRestart : REVIEW_MESSAGES.save)}
      </Button>
    </>
  );

  return (
    <Dialog wide title={t(REVIEW_MESSAGES.title)} onClose={onClose} footer={footer}>
      {errorMessage && (
        <Notice tone="danger" role="alert">
          {errorMessage}
        </Notice>
      )}
      {!review && !errorMessage && <Spinner>{t(REVIEW_MESSAGES.loading)}</Spinner>}
      {review && (
        <>
          <ReviewIssueList
            tone="danger"
            heading={t(REVIEW_MESSAGES.validationFailed)}
            issues={review.validation.errors}
            onNavigate={onClose}
          />
          {review.conflicts.map((conflict) => (
            <ConflictChoice
              key={conflict.id}
              conflict={conflict}
              onKeep={(side) => resolveConflict(conflict.id, side)}
            />
          ))}
          {review.gatewayNotice && <Notice tone="warn">{review.gatewayNotice}</Notice>}
          <ReviewIssueList tone="warn" issues={review.warnings} onNavigate={onClose} />
          {review.lockedFiles.length > 0 && (
            <Notice tone="warn">
              <label className="flex items-center gap-2">
                <input
                  type="checkbox"
                  checked={overrideLocks}
                  onChange={(event) => setOverrideLocks(event.target.checked)}
                />
                {t(REVIEW_MESSAGES.unlock(review.lockedFiles))}
              </label>
            </Notice>
          )}
          {review.items.map((item, index) => (
            <FileDiff key={index} item={item} />
          ))}
          {review.items.length + review.conflicts.length === 0 && (
            <EmptyState>{t(REVIEW_MESSAGES.noChanges)}</EmptyState>
          )}
        </>
      )}
    </Dialog>
  );
}
