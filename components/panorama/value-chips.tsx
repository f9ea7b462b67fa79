import clsx from "clsx";
import { Tooltip } from "@/components/ui/tooltip";

const MAX_VISIBLE_VALUES = 5;

/**
 * Renders `values` as chips. With `isChain`, the chips are joined by arrows and the first (active) value is
 * highlighted.
 */
export function ValueChips({ values, isChain, className }: { values: string[]; isChain?: boolean; className: string }) {
  return (
    <span className="flex flex-wrap items-center gap-1 text-xs text-ink">
      {values.slice(0, MAX_VISIBLE_VALUES).map((value, index) => (
        <span key={index} className="flex min-w-0 items-center gap-1">
          {isChain && index > 0 && <span className="text-layer">→</span>}
          <Tooltip
            as="code"
            title={value}
            className={clsx(
              "max-w-full truncate rounded-md px-1.5 py-0.5",
              isChain && index === 0 ? "bg-layer text-surface" : className,
            )}
          >
            {value}
          </Tooltip>
        </span>
      ))}
      {values.length > MAX_VISIBLE_VALUES && <span className="text-muted">+{values.length - MAX_VISIBLE_VALUES}</span>}
    </span>
  );
}
