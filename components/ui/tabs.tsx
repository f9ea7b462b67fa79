import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "./link";

export interface Tab {
  href: string;
  label: ReactNode;
  current: boolean;
}

/** Tab bar rendered as links, so that each view has its own URL. */
export function Tabs({ label, tabs, className }: { label: string; tabs: readonly Tab[]; className?: string }) {
  return (
    <nav
      aria-label={label}
      className={clsx(
        "flex max-h-32 w-fit max-w-full flex-wrap gap-0.5 overflow-y-auto rounded-xl bg-sunken p-1",
        className,
      )}
    >
      {tabs.map(({ href, label, current }) => (
        <Link
          key={href}
          href={href}
          scroll={false}
          aria-current={current ? "page" : undefined}
          className={clsx(
            "flex shrink-0 items-center gap-1.5 rounded-lg px-3 py-1.5 font-medium whitespace-nowrap -outline-offset-2",
            current ? "bg-surface text-layer shadow-xs" : "text-muted hover:text-ink",
          )}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
