import { Tooltip } from "@base-ui/react/tooltip";
import { useEffect, useId, useState } from "react";
import type { BehaviorTarget } from "./deferred-behavior";
import { createPropsForwarder, getPopupContainer } from "./forward-props";

const HOVER_DELAY_MS = 500;

/** Renders the popup of `Tooltip` with Base UI. */
export function TooltipPopup({ target, text }: { target: BehaviorTarget; text: string }) {
  const { element } = target;
  const triggerId = useId();
  // The focus or hover event that triggered the import preceded Base UI, so the initial open state is set here.
  const [isOpen, setOpen] = useState(() => element.matches(":focus-visible"));
  useEffect(() => {
    const timer = setTimeout(() => element.matches(":hover:not(:focus)") && setOpen(true), HOVER_DELAY_MS);
    return () => clearTimeout(timer);
  }, [element]);

  return (
    // A popup that received pointer events would block clicks on the controls that it covers.
    <Tooltip.Root open={isOpen} onOpenChange={setOpen} triggerId={triggerId} disableHoverablePopup>
      <Tooltip.Trigger id={triggerId} delay={HOVER_DELAY_MS} render={createPropsForwarder(target)} />
      <Tooltip.Portal container={getPopupContainer(element)}>
        <Tooltip.Positioner positionMethod="fixed" sideOffset={6} className="z-50 print:hidden">
          <Tooltip.Popup
            role="tooltip"
            className="max-w-[min(24rem,var(--available-width))] rounded-md bg-ink px-2 py-1 text-xs whitespace-pre-line text-paper shadow-md wrap-anywhere"
          >
            {text}
          </Tooltip.Popup>
        </Tooltip.Positioner>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
