import { useImperativeHandle, useLayoutEffect, type ComponentProps, type ReactElement } from "react";
import type { BehaviorTarget } from "./deferred-behavior";

/** Event handlers and ARIA state. The target keeps its own `id`, `value` and `aria-labelledby`. */
const FORWARDED_PROP = /^(on[A-Z]|aria-(expanded|controls|activedescendant)$)/;

function PropsForwarder({ target, props }: { target: BehaviorTarget; props: ComponentProps<"div"> }) {
  const { element, setProps } = target;
  useImperativeHandle(props.ref, () => element as HTMLDivElement, [element]);
  useLayoutEffect(() =>
    setProps(Object.fromEntries(Object.entries(props).filter(([key]) => FORWARDED_PROP.test(key)))),
  );
  useLayoutEffect(() => () => setProps({}), [setProps]);
  return null;
}

/** Returns the `render` prop that makes a Base UI part control `target`. */
export function createPropsForwarder(target: BehaviorTarget): (props: ComponentProps<"div">) => ReactElement {
  return function renderForwarder(props) {
    return <PropsForwarder target={target} props={props} />;
  };
}

/** Returns the parent for the popup of `element`. Everything outside a modal `<dialog>` is inert and drawn below it. */
export function getPopupContainer(element: HTMLElement): HTMLElement {
  return element.closest<HTMLElement>("dialog, main, [data-masthead], aside") ?? document.body;
}
