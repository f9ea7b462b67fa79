import { Play, RotateCcw } from "lucide";
import { closeTour, restartExercises, setPresenting } from "@/app/actions/tour";
import { ServerActionButton } from "@/components/draft/buttons";
import { TOUR_DOCK_MESSAGES } from "@/components/tour/dock-messages";
import { TOUR_START_MESSAGES, TOUR_STEP_MESSAGES } from "@/components/tour/messages";
import { TourStepList } from "@/components/tour/step-list";
import { TourOptions } from "@/components/tour/tour-options";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { getTourStepHref } from "@/lib/content/tour/step";
import { getPageTranslator } from "@/lib/server/pages/context";
import { loadTourPage } from "@/lib/server/pages/tour";

const MAX_ERRORS = 10;

export default async function TourPage() {
  const [t, tour] = await Promise.all([getPageTranslator(), loadTourPage()]);
  const { steps, errors, currentStep: current, completedSteps, usesDemo, isPresenting, readOnly } = tour;
  const isAllDone = steps.every((step) => !step.exercise || completedSteps.includes(step));

  const actions = (
    <>
      <LinkButton variant={current && !isAllDone ? "plain" : "primary"} icon={Play} href={getTourStepHref(steps[0]!)}>
        {t(TOUR_START_MESSAGES.start)}
      </LinkButton>
      {current && !isAllDone && (
        <LinkButton variant="primary" href={getTourStepHref(current)}>
          {t(TOUR_START_MESSAGES.resume(steps.indexOf(current) + 1))}
        </LinkButton>
      )}
    </>
  );
  const restart = (
    <ServerActionButton small icon={RotateCcw} action={restartExercises}>
      {t(TOUR_START_MESSAGES.restart)}
    </ServerActionButton>
  );

  return (
    <Page title={t(TOUR_DOCK_MESSAGES.label)} lead={t(TOUR_START_MESSAGES.lead)} actions={actions}>
      {isAllDone && <Notice tone="good">{t(TOUR_START_MESSAGES.allDone)}</Notice>}
      {readOnly && <Notice>{t(TOUR_STEP_MESSAGES.readOnly)}</Notice>}
      {errors.length > 0 && (
        <Notice tone="warn" role="alert">
          {errors.slice(0, MAX_ERRORS).map((error, index) => (
            <p key={index}>{t(error)}</p>
          ))}
          {errors.length > MAX_ERRORS && t(TOUR_START_MESSAGES.moreErrors(errors.length - MAX_ERRORS))}
        </Notice>
      )}
      <TourOptions usesDemo={usesDemo} setUsesDemo={closeTour} {...{ isPresenting, setPresenting, t }} />
      <Card title={t(TOUR_START_MESSAGES.steps)} hint={t(TOUR_START_MESSAGES.stepsHint)} actions={current && restart}>
        <TourStepList steps={steps} completedSteps={completedSteps} currentStep={current} t={t} />
      </Card>
      <p className="max-w-3xl text-muted">{t(TOUR_START_MESSAGES.teamHint)}</p>
    </Page>
  );
}
