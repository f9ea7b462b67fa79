import { notFound, redirect } from "next/navigation";
import { getTourStepHref } from "@/lib/content/tour/step";
import { loadTourSteps } from "@/lib/server/pages/tour";

/** Redirects a step's short URL to the page on which the step is displayed. */
export default async function StepPage({ params }: { params: Promise<{ step: string }> }) {
  const [steps, { step }] = await Promise.all([loadTourSteps(), params]);
  redirect(getTourStepHref(steps.find(({ id }) => encodeURIComponent(id) === step) ?? notFound()));
}
