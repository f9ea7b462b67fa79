"use client";
import { mergeProps } from "@base-ui/react/merge-props";
import type { ComponentProps, ElementType } from "react";
import { useDeferredBehavior } from "./deferred-behavior";

const importPopup = () => import("./tooltip-popup");

/**
 * Renders the element `as`, and shows its `title` in a tooltip on hover and on keyboard focus. Base UI loads on the
 * first such event. Until then, and in the exported page, `title` is the native attribute.
 */
export function Tooltip<Tag extends ElementType>({ as, ...elementProps }: { as: Tag } & ComponentProps<Tag>) {
  const { title, ...props } = elementProps as ComponentProps<"span">;
  const { loaded, load, renderElement } = useDeferredBehavior(importPopup);
  const triggerProps = mergeProps<"span">(
    loaded
      ? { "aria-description": title === props["aria-label"] ? undefined : title }
      : {
          title,
          onPointerEnter: ({ currentTarget, pointerType }) => pointerType !== "touch" && load(currentTarget),
          onFocus: ({ currentTarget }) => currentTarget.matches(":focus-visible") && load(currentTarget),
        },
    props,
  );
  return (
    <>
      {renderElement(as, triggerProps)}
      {loaded && title && <loaded.module.TooltipPopup target={loaded.target} text={title} />}
    </>
  );
}
