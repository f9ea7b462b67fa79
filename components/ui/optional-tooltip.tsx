import { createElement, type ComponentProps, type JSX } from "react";
import { Tooltip } from "./tooltip";

/** Renders a `Tooltip` only when there is a `title`, so that other elements need no client component. */
export function OptionalTooltip<Tag extends keyof JSX.IntrinsicElements>(props: { as: Tag } & ComponentProps<Tag>) {
  const { as, ...elementProps } = props as { as: "span" } & ComponentProps<"span">;
  return elementProps.title ? <Tooltip as={as} {...elementProps} /> : createElement(as, elementProps);
}
