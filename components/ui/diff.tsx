import clsx from "clsx";
import type { DiffLine } from "@/lib/formats/diff";

const LINE_STYLES = {
  same: { mark: " ", className: "text-muted" },
  added: { mark: "+", className: "bg-good-soft text-good" },
  removed: { mark: "−", className: "bg-danger-soft text-danger" },
  gap: { mark: "⋯", className: "bg-sunken text-muted" },
};

export function DiffView({ lines }: { lines: readonly DiffLine[] }) {
  return (
    <div className="overflow-hidden rounded-lg border font-mono text-xs leading-5 empty:hidden">
      {lines.map(({ kind, number, text }, index) => (
        <div key={index} data-diff={kind} className={clsx("flex gap-2 pr-2", LINE_STYLES[kind].className)}>
          <span className="w-11 shrink-0 text-right select-none">{number || ""}</span>
          <span className="w-2 shrink-0 select-none">{LINE_STYLES[kind].mark}</span>
          <span className="min-w-0 wrap-anywhere whitespace-pre-wrap">{text}</span>
        </div>
      ))}
    </div>
  );
}
