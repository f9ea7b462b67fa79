"use client";
import { useRouter } from "next/navigation";
import { useCallback, useEffect, useRef, useTransition, type ReactNode } from "react";
import { useDraft } from "@/components/draft/provider";
import { NavigationContext, type Navigate } from "@/components/ui/link";

/** Connects each `Link` to the router. A navigation flushes pending edits first, and shows a progress bar. */
export function NavigationProvider({ children }: { children: ReactNode }) {
  const router = useRouter();
  const { flush } = useDraft();
  const [isPending, startTransition] = useTransition();

  const navigate = useCallback<Navigate>(
    (href, options) =>
      startTransition(async () => {
        await flush();
        startTransition(() => router.push(href, options));
      }),
    [flush, router],
  );

  // Client-side navigation does not update `:target`, so focus the field that the URL fragment refers to instead.
  const wasNavigatingRef = useRef(false);
  useEffect(() => {
    const target = wasNavigatingRef.current && !isPending ? document.getElementById(location.hash.slice(1)) : null;
    if (target?.dataset.path) target.querySelector<HTMLElement>("input, select, textarea")?.focus();
    wasNavigatingRef.current = isPending;
  }, [isPending]);

  return (
    <NavigationContext value={navigate}>
      {children}
      {isPending && <div aria-hidden className="fixed inset-x-0 top-0 z-50 h-0.5 bg-ink motion-safe:animate-pulse" />}
    </NavigationContext>
  );
}
