"use client";
import { useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent } from "react";
import { useDraft } from "@/components/draft/provider";
import type { ActionResult } from "@/lib/view-models/actions/result";

/** Module-level state, because the component remounts whenever the browser switches to or from the practice copy. */
let lastRequestedStepId: string | null = null;

/**
 * Opens the step named by the `tour` search param. Server actions run sequentially, so no edit can precede the switch
 * to the practice copy.
 */
export function TourUrlSync({
  currentStepId,
  enterStep,
}: {
  currentStepId?: string;
  enterStep(id: string): Promise<ActionResult<void>>;
}) {
  const requestedStepId = useSearchParams().get("tour");
  const { runAction } = useDraft();
  const syncStep = useEffectEvent(() => {
    if (requestedStepId && requestedStepId !== lastRequestedStepId && requestedStepId !== currentStepId)
      void runAction(() => enterStep(requestedStepId));
    lastRequestedStepId = requestedStepId;
  });
  useEffect(() => syncStep(), [requestedStepId]);
  return null;
}
