import { Autocomplete } from "@base-ui/react/autocomplete";
import { useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { getCompletions } from "@/lib/view-models/form/completions";
import type { ListMode } from "./combobox";
import type { BehaviorTarget } from "./deferred-behavior";
import { createPropsForwarder, getPopupContainer } from "./forward-props";
import { useTranslator } from "./locale";

interface ComboboxPopupProps {
  target: BehaviorTarget<HTMLInputElement>;
  text: string;
  suggestions: readonly string[];
  mode: ListMode;
  onClose(): void;
}

/** Uses the prototype's setter, because React ignores an `input` event after an assignment to `input.value`. */
function setInputText(input: HTMLInputElement, text: string): void {
  Reflect.set(HTMLInputElement.prototype, "value", text, input);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Renders the suggestion list of `Combobox` with Base UI's `Autocomplete`. */
export function ComboboxPopup({ target, text, suggestions, mode, onClose }: ComboboxPopupProps) {
  const t = useTranslator();
  const { contains } = Autocomplete.useFilter();
  const completions = [...new Set(getCompletions(text, suggestions))];
  const items =
    mode === "all" ? completions : completions.filter((item) => item !== text && contains(item, text.trim()));
  const isOpen = mode !== "closed" && items.length > 0;

  // `Autocomplete.Popup` is not used, because it hides the rest of the page from screen readers, including the field's
  // error message. Without it, the closed list has to be unmounted explicitly.
  const actionsRef = useRef<Autocomplete.Root.Actions>(null);
  useEffect(() => {
    if (!isOpen) actionsRef.current?.unmount();
  }, [isOpen]);

  // The root renders a hidden input and a button, which must stay out of the caller's `<label>` and `<form>`.
  const [detachedParent] = useState(() => document.createElement("div"));
  return createPortal(
    <Autocomplete.Root
      actionsRef={actionsRef}
      items={items}
      filter={null}
      // No `onValueChange`: typing has already reached `onChange`, and Escape must not clear the text.
      value={text}
      open={isOpen}
      onOpenChange={(open) => open || onClose()}
      // Enter must submit the typed text, wherever the pointer is.
      highlightItemOnHover={false}
    >
      <Autocomplete.Input render={createPropsForwarder(target)} />
      <Autocomplete.Portal container={getPopupContainer(target.element)}>
        <Autocomplete.Positioner positionMethod="fixed" align="start" sideOffset={4} className="z-50">
          <Autocomplete.List
            aria-label={t({ en: "Suggestions", zh: "建议" })}
            // Keeps the focus in the input when the scrollbar or the padding is pressed.
            onMouseDown={(event) => event.preventDefault()}
            className="max-h-[min(16rem,var(--available-height))] w-(--anchor-width) max-w-(--available-width) min-w-48 overflow-y-auto overscroll-contain rounded-lg border border-edge bg-surface p-1 text-sm text-ink shadow-lg"
          >
            {(item: string) => (
              <Autocomplete.Item
                key={item}
                value={item}
                onClick={() => setInputText(target.element, item)}
                className="cursor-default rounded-md px-2 py-1.5 wrap-anywhere not-data-highlighted:hover:bg-sunken data-highlighted:bg-ink data-highlighted:text-paper"
              >
                {item}
              </Autocomplete.Item>
            )}
          </Autocomplete.List>
        </Autocomplete.Positioner>
      </Autocomplete.Portal>
    </Autocomplete.Root>,
    detachedParent,
  );
}
