"use client";
import clsx from "clsx";
import { X } from "lucide";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { Button } from "./button";
import { useTranslator } from "./locale";

interface DialogProps {
  title: string;
  onClose(): void;
  footer?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Modal dialog that is open while it is mounted. */
export function Dialog({ title, onClose, footer, wide, children }: DialogProps) {
  const t = useTranslator();
  const dialogRef = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const previouslyFocused = document.activeElement as HTMLElement | null;
    dialogRef.current?.showModal();
    // Focus the first form control, because `showModal` would focus the close button.
    dialogRef.current?.querySelector<HTMLElement>("input, select, textarea")?.focus();
    return () => previouslyFocused?.focus({ preventScroll: true });
  }, []);
  return (
    <dialog
      ref={dialogRef}
      aria-labelledby={titleId}
      onClose={onClose}
      className={clsx(
        "m-auto max-h-[90dvh] w-[calc(100%-1.5rem)] flex-col rounded-2xl border bg-surface text-left text-sm text-ink shadow-2xl backdrop:bg-black/45 open:flex",
        wide ? "max-w-4xl" : "max-w-lg",
      )}
    >
      <div className="flex items-center justify-between gap-4 border-b py-3 pr-3 pl-5">
        <h2 id={titleId} className="text-base font-semibold">
          {title}
        </h2>
        <Button variant="quiet" small icon={X} aria-label={t({ en: "Close", zh: "关闭" })} onClick={onClose} />
      </div>
      <div className="flex min-h-0 flex-col gap-4 overflow-y-auto p-5 *:shrink-0">{children}</div>
      {footer && <div className="flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3">{footer}</div>}
    </dialog>
  );
}
