import { useEffect, useEffectEvent, useState } from "react";
import type { CronJobForm } from "@/lib/changes/cron-job-form";
import type { CronJobActions, CronJobPreview } from "@/lib/view-models/actions/cron-jobs";

const PREVIEW_DELAY_MS = 150;

export function useCronJobPreview(values: CronJobForm, previewJob: CronJobActions["previewCronJob"]): CronJobPreview {
  const [preview, setPreview] = useState<CronJobPreview>({ problems: {} });
  const requestPreview = useEffectEvent(previewJob);
  useEffect(() => {
    // Server actions resolve in order, so previews cannot race. Network errors are ignored here and reported on submit.
    const updatePreview = () =>
      requestPreview(values).then(
        (result) => result.ok && setPreview(result.value),
        () => undefined,
      );
    const timer = setTimeout(updatePreview, PREVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [values]);
  return preview;
}
