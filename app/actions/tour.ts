"use server";
import { UserError } from "@/lib/i18n/user-error";
import { isUninitialized } from "@/lib/installation";
import { getUserDashboard, resetPracticeCopy } from "@/lib/server/request/dashboard-service";
import { invalidatePages, runServerAction } from "@/lib/server/request/server-action";
import { setPracticeMode } from "@/lib/server/request/session";
import { loadTour } from "@/lib/server/request/tour";
import { readTourProgress, updateTourProgress } from "@/lib/server/request/tour-progress";
import { emptyInput } from "@/lib/view-models/actions/input";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { closeTourInput, enterStepInput, setPresentingInput } from "@/lib/view-models/actions/tour";

/** Opens step `stepId`, and switches this browser to the practice copy when the step requires it. */
export async function enterStep(stepId: string): Promise<ActionResult<void>> {
  return runServerAction("read", enterStepInput, { stepId }, async (context) => {
    const step = loadTour(context).steps.find(({ id }) => id === stepId);
    if (!step) throw new UserError({ en: "The walkthrough has no such step.", zh: "导览里没有这一步。" });
    const { source = context.saved.isPractice ? "sample" : "own" } = await readTourProgress();
    await updateTourProgress({ stepId, source });
    await setPracticeMode(
      Boolean(step.exercise) || source === "sample" || isUninitialized(getUserDashboard().store.getInstallation()),
    );
  });
}

export async function closeTour(usePracticeCopy: boolean): Promise<ActionResult<void>> {
  return runServerAction("read", closeTourInput, { usePracticeCopy }, async () => {
    await updateTourProgress({ source: undefined });
    await setPracticeMode(usePracticeCopy);
  });
}

export async function setPresenting(isPresenting: boolean): Promise<ActionResult<void>> {
  return runServerAction("read", setPresentingInput, { isPresenting }, () => updateTourProgress({ isPresenting }));
}

export async function restartExercises(): Promise<ActionResult<void>> {
  return runServerAction("write", emptyInput, {}, () => {
    resetPracticeCopy();
    invalidatePages();
  });
}
