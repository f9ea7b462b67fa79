import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide";
import type { ComponentProps, ReactNode } from "react";
import { TONE_CLASSES, type Tone } from "./badge";
import { Icon } from "./icon";

export const TONE_ICONS = { neutral: Info, layer: Info, good: CircleCheck, warn: TriangleAlert, danger: CircleAlert };

interface NoticeProps extends ComponentProps<"div"> {
  tone?: Tone;
  /** Buttons rendered after the text. */
  actions?: ReactNode;
}

/** Inline message box for advice, warnings and errors. */
export function Notice({ tone = "neutral", actions, className, children, ...props }: NoticeProps) {
  return (
    <div
      className={clsx(
        "flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-lg px-3 py-2",
        TONE_CLASSES[tone],
        className,
      )}
      {...props}
    >
      <div className="flex min-w-0 grow basis-56 gap-2">
        <Icon icon={TONE_ICONS[tone]} className="h-[1lh]" />
        <div className="min-w-0 wrap-anywhere">{children}</div>
      </div>
      {actions && <div className="flex max-w-full flex-wrap items-center gap-1.5">{actions}</div>}
    </div>
  );
}
