"use client";
import { mergeProps } from "@base-ui/react/merge-props";
import { useState, type ComponentProps, type SyntheticEvent } from "react";
import { useDeferredBehavior } from "./deferred-behavior";
import { isImeKey } from "./ime";
import { Input } from "./input";

export interface ComboboxProps extends ComponentProps<"input"> {
  /** When undefined or empty, the component is a plain `Input`. */
  suggestions?: readonly string[];
}

/** Typing lists the suggestions that match the text. A click or an arrow key lists all of them. */
export type ListMode = "closed" | "matching" | "all";

const importPopup = () => import("./combobox-popup");

/**
 * Free-text `Input` with suggestions, controlled or uncontrolled. Selecting a suggestion calls `onChange`, as typing
 * does. Base UI loads on the first focus.
 */
export function Combobox({ suggestions = [], ...props }: ComboboxProps) {
  const { loaded, load, renderElement } = useDeferredBehavior<
    Awaited<ReturnType<typeof importPopup>>,
    HTMLInputElement
  >(importPopup);
  const [listMode, setListMode] = useState<ListMode>("closed");
  const [uncontrolledText, setUncontrolledText] = useState("");
  const isEnabled = suggestions.length > 0 && props.type !== "password" && !props.readOnly;

  // The list mode is tracked outside Base UI, so that text typed before the library has loaded still opens the list.
  function updateList({ currentTarget }: SyntheticEvent<HTMLInputElement>, mode: ListMode): void {
    load(currentTarget);
    setUncontrolledText(currentTarget.value);
    setListMode(mode);
  }
  const comboboxProps = mergeProps<"input">(
    {
      role: "combobox",
      "aria-autocomplete": "list",
      ...(!loaded && { "aria-expanded": false }),
      className: "combobox-indicator",
      onFocus: (event) => updateList(event, "closed"),
      onBlur: () => setListMode("closed"),
      onClick: (event) => updateList(event, listMode === "closed" ? "all" : listMode),
      onChange: (event) => updateList(event, event.nativeEvent.isTrusted && event.target.value ? "matching" : "closed"),
      onKeyDown(event) {
        if (isImeKey(event)) event.preventBaseUIHandler();
        else if (event.key === "Enter" || event.key === "Escape") setListMode("closed");
        else if (/^Arrow(Down|Up)$/.test(event.key) && event.currentTarget.ariaExpanded !== "true")
          updateList(event, "all");
      },
    },
    props,
  );

  return (
    <>
      {renderElement(Input, isEnabled ? comboboxProps : props)}
      {isEnabled && loaded && (
        <loaded.module.ComboboxPopup
          target={loaded.target}
          text={String(props.value ?? uncontrolledText)}
          suggestions={suggestions}
          mode={listMode}
          onClose={() => setListMode("closed")}
        />
      )}
    </>
  );
}
