import clsx from "clsx";
import { Clock, Info, TriangleAlert, Users, type IconNode } from "lucide";
import type { ComponentType, ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import type { TourStep } from "@/lib/content/tour/step";
import type { Translate } from "@/lib/i18n/localized-text";
import { TOUR_STEP_MESSAGES } from "./messages";

interface TourStepContentProps {
  step: TourStep;
  t: Translate;
  /**
   * Renders the team notes. Passed as a prop because pages lazy-load the renderer, which the static export cannot do.
   */
  Markdown: ComponentType<{ text: string }>;
}

/** Renders a step's lesson and team notes. Sizes are in `em`, so that the presenter view can scale them. */
export function TourStepContent({ step: { lesson, notes }, t, Markdown }: TourStepContentProps) {
  return (
    <dl className="grid grid-cols-1 gap-[0.9em]">
      {lesson && (
        <>
          <StepSection icon={Info} label={t(TOUR_STEP_MESSAGES.description)}>
            {t(lesson.description)}
          </StepSection>
          <StepSection icon={Clock} label={t(TOUR_STEP_MESSAGES.loadTiming)}>
            {t(lesson.loadTiming)}
          </StepSection>
          <StepSection icon={TriangleAlert} label={t(TOUR_STEP_MESSAGES.pitfall)} colorClass="text-warn">
            {t(lesson.pitfall)}
          </StepSection>
        </>
      )}
      {notes && (
        <StepSection icon={Users} label={t(TOUR_STEP_MESSAGES.team)}>
          <Markdown text={notes} />
        </StepSection>
      )}
    </dl>
  );
}

interface StepSectionProps {
  icon: IconNode;
  label: string;
  colorClass?: string;
  children: ReactNode;
}

function StepSection({ icon, label, colorClass = "text-layer", children }: StepSectionProps) {
  return (
    <div>
      <dt className={clsx("flex items-center gap-[0.4em] text-[0.875em] font-semibold", colorClass)}>
        <Icon icon={icon} />
        {label}
      </dt>
      <dd className="mt-[0.15em] leading-normal *:leading-normal">{children}</dd>
    </div>
  );
}
