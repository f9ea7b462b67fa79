import { getExerciseState, type ExerciseState, type TourStep } from "@/lib/content/tour/step";
import type { Change } from "@/lib/formats/change";
import { getUnmaskedContext } from "../request/context";
import { readTourProgress } from "../request/tour-progress";
import { getPageContext } from "./context";

export interface TourPanelModel {
  steps: TourStep[];
  step: TourStep;
  state?: ExerciseState;
  shortcutChanges?: Change[];
  isPresenting: boolean;
  isOnSample: boolean;
}

/** Returns `undefined` while the walkthrough is closed. Its content is imported only while it is open. */
export async function loadTourPanel(): Promise<TourPanelModel | undefined> {
  const { stepId, source, isPresenting } = await readTourProgress();
  if (!source) return undefined;
  const [{ saved, drafted }, view, steps] = await Promise.all([
    getUnmaskedContext(),
    getPageContext(),
    import("./tour").then(({ loadTourSteps }) => loadTourSteps()),
  ]);
  const step = steps.find(({ id }) => id === stepId);
  if (!step) return undefined;
  const state = step.exercise && getExerciseState(step.exercise, saved, drafted);
  const shortcutChanges = state === "todo" ? step.exercise?.shortcut?.buildChanges(view.installation) : undefined;
  return { steps, step, state, shortcutChanges, isPresenting, isOnSample: source === "sample" };
}
