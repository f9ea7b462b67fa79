import clsx from "clsx";
import type { ExcerptLine } from "@/lib/view-models/repair";

/** Renders numbered source lines with the finding's range highlighted. */
export function SourceExcerpt({ lines }: { lines: readonly ExcerptLine[] }) {
  return (
    <div className="rounded-lg bg-sunken py-2 font-mono text-xs leading-6 empty:hidden sm:text-sm sm:leading-7">
      {lines.map(({ number, before, highlighted, after }) => (
        <div key={number} className={clsx("flex gap-3 pr-3", highlighted === undefined && "text-muted")}>
          <span className="w-10 shrink-0 text-right text-muted select-none">{number}</span>
          <span className="min-w-0 wrap-anywhere whitespace-pre-wrap">
            {before}
            {highlighted !== undefined && (
              <mark className="mx-px rounded bg-danger-soft px-1 py-0.5 font-bold text-danger ring-2 ring-danger">
                {highlighted}
              </mark>
            )}
            {after}
          </span>
        </div>
      ))}
    </div>
  );
}
