import { Presentation } from "lucide";
import { ServerActionButton } from "@/components/draft/buttons";
import { Card } from "@/components/ui/card";
import type { Translate } from "@/lib/i18n/localized-text";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { TOUR_DOCK_MESSAGES } from "./dock-messages";
import { TOUR_START_MESSAGES } from "./messages";

interface TourOptionsProps {
  /** Undefined when the demo is the only installation available, which hides the selector. */
  usesDemo?: boolean;
  isPresenting: boolean;
  setUsesDemo(usesDemo: boolean): Promise<ActionResult<void>>;
  setPresenting(isPresenting: boolean): Promise<ActionResult<void>>;
  t: Translate;
}

const getToggleProps = (isPressed: boolean) => ({
  allowInReadOnly: true,
  "aria-pressed": isPressed,
  className: "aria-pressed:border-ink aria-pressed:bg-sunken aria-pressed:ring-1",
});

export function TourOptions({ usesDemo, isPresenting, setUsesDemo, setPresenting, t }: TourOptionsProps) {
  return (
    <Card className="flex flex-wrap items-center gap-x-10 gap-y-3">
      {usesDemo !== undefined && (
        <div role="group" aria-label={t(TOUR_START_MESSAGES.source)} className="flex flex-wrap items-center gap-2">
          <span className="mr-1 text-muted">{t(TOUR_START_MESSAGES.source)}</span>
          <ServerActionButton {...getToggleProps(!usesDemo)} action={setUsesDemo.bind(null, false)}>
            {t(TOUR_START_MESSAGES.ownInstallation)}
          </ServerActionButton>
          <ServerActionButton {...getToggleProps(usesDemo)} action={setUsesDemo.bind(null, true)}>
            {t(TOUR_START_MESSAGES.demo)}
          </ServerActionButton>
        </div>
      )}
      <div className="flex flex-wrap items-center gap-3">
        <ServerActionButton
          {...getToggleProps(isPresenting)}
          icon={Presentation}
          action={setPresenting.bind(null, !isPresenting)}
        >
          {t(TOUR_DOCK_MESSAGES.presenter)}
        </ServerActionButton>
        <span className="text-muted">{t(TOUR_START_MESSAGES.presenterHint)}</span>
      </div>
      <p className="text-muted max-md:hidden lg:ml-auto">{t(TOUR_START_MESSAGES.keyboardHint)}</p>
    </Card>
  );
}
