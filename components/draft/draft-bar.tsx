"use client";
import { X } from "lucide";
import { lazy, Suspense, useEffect, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { useTranslator } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";
import { DiscardButton } from "./discard-button";
import { DRAFT_BAR_MESSAGES } from "./messages";
import { useHasPendingInput } from "./pending-input";
import { useDraft, useDraftStatus } from "./provider";

const loadReviewDialog = () => import("./review-dialog");
const ReviewDialog = lazy(loadReviewDialog);

const OPEN_REVIEW_EVENT = "panorama-review";

/** Opens the review dialog from any component, by dispatching a window event that `DraftBar` handles. */
export function requestReview(): void {
  dispatchEvent(new Event(OPEN_REVIEW_EVENT));
}

export function DraftBar({ changeCount, conflictCount }: { changeCount: number; conflictCount: number }) {
  const t = useTranslator();
  const { readOnly, showToast } = useDraft();
  const { busy, toast } = useDraftStatus();
  const [isReviewOpen, setReviewOpen] = useState(false);
  const hasPendingInput = useHasPendingInput();
  const hasDraft = changeCount > 0 || busy || hasPendingInput;

  useEffect(() => {
    if (hasDraft) void loadReviewDialog();
  }, [hasDraft]);

  useEffect(() => {
    const openDialog = () => setReviewOpen(!readOnly);
    const handleKeyDown = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key?.toLowerCase() !== "s" || event.isComposing) return;
      event.preventDefault();
      // The input of an open dialog is not staged yet and a review would omit it, so the shortcut submits the dialog's
      // form instead.
      const dialogForm = document.querySelector<HTMLFormElement>("dialog[open] form");
      if (dialogForm) dialogForm.requestSubmit();
      else openDialog();
    };
    const abortController = new AbortController();
    addEventListener("keydown", handleKeyDown, { capture: true, signal: abortController.signal });
    addEventListener(OPEN_REVIEW_EVENT, openDialog, { signal: abortController.signal });
    return () => abortController.abort();
  }, [readOnly]);

  return (
    <>
      <div
        data-draft-bar
        className="pointer-events-none fixed inset-x-3 bottom-3 z-40 mx-auto grid max-w-2xl gap-2 *:pointer-events-auto print:hidden"
      >
        {toast && !(hasDraft && toast.tone === "good") && (
          <Notice
            tone={toast.tone}
            role={toast.tone === "danger" ? "alert" : "status"}
            className="border border-current/30 shadow-lg"
            actions={
              <>
                {toast.actions}
                <Button
                  variant="quiet"
                  small
                  icon={X}
                  aria-label={t(DRAFT_BAR_MESSAGES.dismiss)}
                  onClick={() => showToast(undefined)}
                />
              </>
            }
          >
            {typeof toast.message === "string" ? toast.message : t(toast.message)}
          </Notice>
        )}
        {hasDraft && (
          <section
            aria-label={t(DRAFT_BAR_MESSAGES.label)}
            className="flex items-center gap-2 rounded-2xl border border-edge bg-surface py-2 pr-2 pl-4 shadow-xl"
          >
            <span className="size-2 shrink-0 rounded-full bg-warn" />
            <span className="flex grow flex-wrap items-center gap-x-2 font-medium">
              <span>{t(DRAFT_BAR_MESSAGES.count(changeCount))}</span>
              {conflictCount > 0 && <Badge tone="warn">{t(DRAFT_BAR_MESSAGES.conflictCount(conflictCount))}</Badge>}
            </span>
            <DiscardButton />
            <Button variant="primary" aria-keyshortcuts="Control+S Meta+S" onClick={() => setReviewOpen(true)}>
              {t(DRAFT_BAR_MESSAGES.review)}
            </Button>
          </section>
        )}
      </div>
      <Suspense>{isReviewOpen && <ReviewDialog onClose={() => setReviewOpen(false)} />}</Suspense>
    </>
  );
}
