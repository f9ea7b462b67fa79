"use client";
import { createContext, use, type ComponentProps, type MouseEvent } from "react";
import { OptionalTooltip } from "./optional-tooltip";

export type Navigate = (href: string, options: { scroll: boolean }) => void;

/** The client-side navigation function, or `undefined` in the exported page, which has no router. */
export const NavigationContext = createContext<Navigate | undefined>(undefined);

export interface LinkProps extends ComponentProps<"a"> {
  /** When false, the navigation keeps the scroll position. */
  scroll?: boolean;
}

/** Matches a path or a query string. Browsers resolve `//host` and `/\host` to another origin. */
const INTERNAL_HREF = /^(\/(?![/\\])|\?)/;

const isModifiedClick = ({ button, metaKey, ctrlKey, shiftKey, altKey }: MouseEvent): boolean =>
  button !== 0 || metaKey || ctrlKey || shiftKey || altKey;

/**
 * Anchor that navigates on the client when `href` is internal. Unlike `next/link`, it renders without a router, never
 * prefetches, and lets the navigation wait for pending edits.
 */
export function Link({ scroll = true, onClick, ...props }: LinkProps) {
  const navigate = use(NavigationContext);
  function handleClick(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    const { href = "", target, download } = props;
    if (!navigate || !INTERNAL_HREF.test(href) || target || download !== undefined) return;
    if (event.defaultPrevented || isModifiedClick(event)) return;
    event.preventDefault();
    navigate(href, { scroll });
  }
  return <OptionalTooltip as="a" {...props} onClick={handleClick} />;
}
