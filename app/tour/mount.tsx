import { closeTour, enterStep, setPresenting } from "@/app/actions/tour";
import { TourUrlSync } from "@/components/tour/tour-url-sync";
import { getPageContext } from "@/lib/server/pages/context";
import { loadTourPanel } from "@/lib/server/pages/tour-panel";

/** Mounts the walkthrough panel on every page. Its modules are imported only while the walkthrough is open. */
export async function TourMount() {
  const panel = await loadTourPanel();
  if (!panel) return <TourUrlSync enterStep={enterStep} />;

  const [{ t, readOnly }, { TourPanel }] = await Promise.all([
    getPageContext(),
    import("@/components/tour/tour-panel"),
  ]);
  const { isOnSample, ...panelProps } = panel;
  const { step, state, isPresenting } = panel;
  return (
    <>
      <TourUrlSync enterStep={enterStep} currentStepId={state === "elsewhere" ? undefined : step.id} />
      <TourPanel
        {...{ ...panelProps, readOnly, t }}
        reenterStep={enterStep.bind(null, step.id)}
        close={closeTour.bind(null, isOnSample)}
        togglePresenting={setPresenting.bind(null, !isPresenting)}
      />
    </>
  );
}
