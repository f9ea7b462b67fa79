import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { getTourStepHref, type TourStep } from "@/lib/content/tour/step";
import type { Translate } from "@/lib/i18n/localized-text";
import { TOUR_START_MESSAGES, TOUR_STEP_MESSAGES } from "./messages";

interface TourStepListProps {
  steps: TourStep[];
  completedSteps: TourStep[];
  currentStep?: TourStep;
  t: Translate;
}

export function TourStepList({ steps, completedSteps, currentStep, t }: TourStepListProps) {
  return (
    <ol className="gap-x-6 md:columns-2">
      {steps.map((step, index) => (
        <li key={step.id} data-layer={step.layer} className="break-inside-avoid">
          <Link
            href={getTourStepHref(step)}
            aria-current={step === currentStep ? "step" : undefined}
            className="flex items-center gap-3 rounded-xl px-2.5 py-2 hover:bg-layer-soft aria-[current]:bg-layer-soft"
          >
            <span className="grid size-7 shrink-0 place-items-center rounded-full bg-layer text-xs font-bold text-surface">
              {index + 1}
            </span>
            <span className="min-w-0 grow font-medium wrap-anywhere">{t(step.title)}</span>
            {step.notes && <Badge>{t(TOUR_STEP_MESSAGES.team)}</Badge>}
            {completedSteps.includes(step) ? (
              <Badge tone="good">{t(TOUR_STEP_MESSAGES.done)}</Badge>
            ) : (
              step.exercise && <Badge tone="layer">{t(TOUR_START_MESSAGES.handsOn)}</Badge>
            )}
            <code className="max-w-24 truncate text-xs text-muted max-sm:hidden">{step.lesson && step.id}</code>
          </Link>
        </li>
      ))}
    </ol>
  );
}
