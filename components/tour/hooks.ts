import { useEffect, type RefObject } from "react";

const KEYBOARD_WIDGET_SELECTOR =
  "input, textarea, select, [contenteditable], .monaco-editor, [role=tab], [role=listbox]";
const HIGHLIGHT_STYLE = "outline: 3px solid var(--layer); outline-offset: 3px";

/** Whether focus is in a widget that handles its own keys (an input, editor, tab or listbox), or a dialog is open. */
export function isUserInteracting(): boolean {
  return Boolean(document.activeElement?.closest(KEYBOARD_WIDGET_SELECTOR) ?? document.querySelector("dialog[open]"));
}

/**
 * Outlines the `target` selector with a style rule, which survives re-renders, and scrolls to the element once it is in
 * the DOM.
 */
export function useTargetHighlight(target: string | undefined, stepHref: string): void {
  useEffect(() => {
    if (!target) return;
    const style = document.head.appendChild(document.createElement("style"));
    style.textContent = `@media screen { main ${target} { ${HIGHLIGHT_STYLE} } }`;
    const scrollToTarget = () => {
      const element = document.querySelector(`main ${target}`);
      if (!element) return;
      observer.disconnect();
      element.scrollIntoView({ block: element.clientHeight < innerHeight / 3 ? "center" : "start" });
    };
    const observer = new MutationObserver(scrollToTarget);
    observer.observe(document.body, { childList: true, subtree: true });
    scrollToTarget();
    return () => {
      observer.disconnect();
      style.remove();
    };
  }, [target, stepHref]);
}

/**
 * Maps keyboard shortcuts to clicks on the dock's buttons. Page Up and Page Down are included because presentation
 * remotes send them.
 */
export function useStepShortcuts(dockRef: RefObject<HTMLElement | null>, isPresenting: boolean): void {
  useEffect(() => {
    const handleKeyDown = (event: KeyboardEvent) => {
      const hasModifierKey = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (hasModifierKey || event.defaultPrevented || event.isComposing || isUserInteracting()) return;
      const selectorsByKey: Record<string, string | false | undefined> = {
        ArrowLeft: "[rel=prev]",
        ArrowRight: "[rel=next]",
        PageUp: isPresenting && "[rel=prev]",
        PageDown: isPresenting && "[rel=next]",
        Escape: dockRef.current?.contains(event.target as Node) && "[data-close]",
      };
      const selector = selectorsByKey[event.key];
      if (!selector) return;
      event.preventDefault();
      dockRef.current?.querySelector<HTMLElement>(selector)?.click();
    };
    addEventListener("keydown", handleKeyDown);
    return () => removeEventListener("keydown", handleKeyDown);
  }, [dockRef, isPresenting]);
}
