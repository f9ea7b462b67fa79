"use client";
import { useSyncExternalStore, type ReactNode } from "react";

const subscribeNoop = () => () => undefined;

/** Disables all controls until hydration completes, because input entered before hydration would be lost. */
export function HydrationGuard({ children }: { children: ReactNode }) {
  const isHydrating = useSyncExternalStore(
    subscribeNoop,
    () => false,
    () => true,
  );
  return (
    <fieldset role="presentation" disabled={isHydrating} data-waking={isHydrating || undefined} className="min-w-0">
      {children}
    </fieldset>
  );
}
