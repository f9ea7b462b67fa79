import type { TourStep } from "@/lib/content/tour/step";
import { isUninitialized } from "@/lib/installation";
import type { Tour } from "@/lib/view-models/tour";
import { getUnmaskedContext } from "../request/context";
import { getPracticeDashboard, getUserDashboard } from "../request/dashboard-service";
import { loadTour } from "../request/tour";
import { readTourProgress } from "../request/tour-progress";

export interface TourPageModel extends Tour {
  /** The step at which to resume, or `undefined` when the last displayed step is the first. */
  currentStep?: TourStep;
  completedSteps: TourStep[];
  /** Whether lessons are displayed on the demo, or `undefined` when the user has no installation to choose. */
  usesDemo?: boolean;
  isPresenting: boolean;
  readOnly: boolean;
}

export async function loadTourSteps(): Promise<TourStep[]> {
  return loadTour(await getUnmaskedContext()).steps;
}

export async function loadTourPage(): Promise<TourPageModel> {
  const [context, { stepId, source, isPresenting }] = await Promise.all([getUnmaskedContext(), readTourProgress()]);
  const tour = loadTour(context);
  const currentStep = tour.steps.slice(1).find(({ id }) => id === stepId);
  const practice = currentStep && getPracticeDashboard().store.getInstallation();
  const userInstallation = getUserDashboard().store.getInstallation();
  const isOnSample = source ? source === "sample" : Boolean(context.saved.isPractice);
  return {
    ...tour,
    currentStep,
    completedSteps: tour.steps.filter(({ exercise }) => practice && exercise?.isDone(practice)),
    usesDemo: userInstallation.isPractice || isUninitialized(userInstallation) ? undefined : isOnSample,
    isPresenting,
    readOnly: context.readOnly,
  };
}
