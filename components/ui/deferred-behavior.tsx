import { mergeProps } from "@base-ui/react/merge-props";
import { useImperativeHandle, useRef, useState, type ElementType, type ReactNode, type Ref } from "react";

type ElementProps = Record<string, unknown>;
type SetProps = (props: ElementProps) => void;

/** A mounted element that a Base UI part controls instead of rendering an element of its own. */
export interface BehaviorTarget<Element extends HTMLElement = HTMLElement> {
  element: Element;
  setProps: SetProps;
}

/** Stores Base UI's props in its own state, so that a props update does not re-render the component that sent them. */
function TargetElement({ as: Tag, props, ref }: { as: ElementType; props: ElementProps; ref: Ref<SetProps> }) {
  const [libraryProps, setLibraryProps] = useState<ElementProps>({});
  useImperativeHandle(ref, () => setLibraryProps, []);
  return <Tag {...mergeProps(libraryProps, props)} />;
}

interface DeferredBehavior<Module, Element extends HTMLElement> {
  /** The lazily imported component, or `undefined` until its module has loaded. */
  loaded?: { module: Module; target: BehaviorTarget<Element> };
  load(element: Element): void;
  renderElement(as: ElementType, props: object): ReactNode;
}

/**
 * Adds the behavior of a lazily imported module to an element that is already in use. The element is never remounted,
 * so it keeps its focus, selection, undo history and IME composition.
 */
export function useDeferredBehavior<Module, Element extends HTMLElement>(
  importModule: () => Promise<Module>,
): DeferredBehavior<Module, Element> {
  const [loaded, setLoaded] = useState<DeferredBehavior<Module, Element>["loaded"]>();
  const setPropsRef = useRef<SetProps>(null);
  return {
    loaded,
    load(element) {
      if (loaded) return;
      const target: BehaviorTarget<Element> = { element, setProps: (props) => setPropsRef.current?.(props) };
      importModule().then(
        (module) => setLoaded((current) => current ?? { module, target }),
        // The import fails while the server is down. The element works without the module, so the page must not crash.
        () => undefined,
      );
    },
    renderElement: (as, props) => <TargetElement as={as} props={props as ElementProps} ref={setPropsRef} />,
  };
}
