"use client";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

/** Hides `children` on `route`. A client component, because the root layout does not re-render on navigation. */
export function HideOnRoute({ route, children }: { route: string; children: ReactNode }) {
  return usePathname() === route ? null : children;
}
