"use client";
import { lazy, Suspense, type ComponentProps } from "react";

// The root layout's client code is loaded on every page, so these components are lazy-loaded when a step is shown.
const TourDock = lazy(() => import("./dock"));
const Markdown = lazy(() => import("@/components/identity/markdown-preview"));

export function LazyDock(props: ComponentProps<typeof TourDock>) {
  return (
    <Suspense>
      <TourDock {...props} />
    </Suspense>
  );
}

export function LazyMarkdown({ text }: { text: string }) {
  return (
    <Suspense>
      <Markdown text={text} />
    </Suspense>
  );
}
