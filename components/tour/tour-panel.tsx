import clsx from "clsx";
import { CircleCheck, Hand } from "lucide";
import { ServerActionButton, StageChangesButton } from "@/components/draft/buttons";
import { Icon } from "@/components/ui/icon";
import { LayerNumber } from "@/components/ui/page";
import { getTourStepHref, type ExerciseState, type TourExercise, type TourStep } from "@/lib/content/tour/step";
import type { Change } from "@/lib/formats/change";
import type { Translate } from "@/lib/i18n/localized-text";
import type { ActionResult } from "@/lib/view-models/actions/result";
import type { TourDockProps } from "./dock";
import { LazyDock, LazyMarkdown } from "./lazy";
import { TOUR_STEP_MESSAGES } from "./messages";
import { TourStepContent } from "./step-content";

interface ExerciseTaskProps {
  state?: ExerciseState;
  /** The changes that the exercise's shortcut button stages. Undefined when the shortcut is not available. */
  shortcutChanges?: Change[];
  readOnly: boolean;
  reenterStep(): Promise<ActionResult<void>>;
  t: Translate;
}

interface TourPanelProps extends ExerciseTaskProps, Pick<TourDockProps, "isPresenting" | "close" | "togglePresenting"> {
  steps: TourStep[];
  step: TourStep;
}

export function TourPanel({ steps, step, isPresenting, close, togglePresenting, ...taskProps }: TourPanelProps) {
  const { t, state } = taskProps;
  const index = steps.indexOf(step);
  const [previousHref, nextHref] = [steps[index - 1], steps[index + 1]].map(
    (adjacentStep) => adjacentStep && getTourStepHref(adjacentStep),
  );
  return (
    <LazyDock
      {...{ previousHref, nextHref, isPresenting, close, togglePresenting }}
      isExercise={Boolean(step.exercise)}
      layer={step.layer}
      position={index + 1}
      stepCount={steps.length}
      href={getTourStepHref(step)}
      target={state === "elsewhere" ? undefined : step.target}
    >
      <div className="grid grid-cols-1 gap-[0.9em]">
        <h2 className="flex items-center gap-[0.5em] text-[1.3em] leading-tight font-bold tracking-tight">
          {step.layer && <LayerNumber layer={step.layer} className="text-[0.8em]" />}
          <span className="min-w-0 wrap-anywhere">{t(step.title)}</span>
        </h2>
        {step.exercise && <ExerciseTask exercise={step.exercise} {...taskProps} />}
        <TourStepContent step={step} t={t} Markdown={LazyMarkdown} />
      </div>
    </LazyDock>
  );
}

function ExerciseTask({
  exercise,
  state = "todo",
  shortcutChanges,
  readOnly,
  reenterStep,
  t,
}: ExerciseTaskProps & { exercise: TourExercise }) {
  const isDone = state === "done";
  return (
    <div
      data-exercise={state}
      className={clsx(
        "grid justify-items-start gap-[0.4em] rounded-xl p-[0.8em] leading-normal",
        isDone ? "bg-good-soft" : "bg-layer-soft",
      )}
    >
      <b className={clsx("flex items-center gap-[0.4em] font-semibold", isDone ? "text-good" : "text-layer")}>
        <Icon icon={isDone ? CircleCheck : Hand} />
        {t(isDone ? TOUR_STEP_MESSAGES.done : TOUR_STEP_MESSAGES.task)}
      </b>
      {state === "elsewhere" ? (
        <>
          <p>{t(TOUR_STEP_MESSAGES.elsewhere)}</p>
          <ServerActionButton allowInReadOnly action={reenterStep}>
            {t(TOUR_STEP_MESSAGES.toPractice)}
          </ServerActionButton>
        </>
      ) : (
        <>
          <p>{t(exercise.task)}</p>
          {shortcutChanges && exercise.shortcut && (
            <StageChangesButton changes={shortcutChanges}>{t(exercise.shortcut.label)}</StageChangesButton>
          )}
          {!isDone && (
            <p className={state === "drafted" ? "font-semibold text-good" : "text-[0.875em] text-muted"}>
              {t(TOUR_STEP_MESSAGES[readOnly ? "readOnly" : state])}
            </p>
          )}
        </>
      )}
    </div>
  );
}
