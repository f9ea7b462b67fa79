import clsx from "clsx";
import type { IconNode } from "lucide";
import { createElement } from "react";

/** Renders a `lucide` icon. The icon is `aria-hidden`, so adjacent text or an `aria-label` must provide the meaning. */
export function Icon({ icon, className }: { icon: IconNode; className?: string }) {
  return (
    <svg
      viewBox="0 0 24 24"
      width="1.15em"
      height="1.15em"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
      className={clsx("shrink-0", className)}
    >
      {icon.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
