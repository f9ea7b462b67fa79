import clsx from "clsx";
import type { ComponentProps } from "react";
import { OptionalTooltip } from "./optional-tooltip";

export const TONE_CLASSES = {
  neutral: "bg-sunken text-muted",
  layer: "bg-layer-soft text-layer",
  good: "bg-good-soft text-good",
  warn: "bg-warn-soft text-warn",
  danger: "bg-danger-soft text-danger",
};

export type Tone = keyof typeof TONE_CLASSES;

export const SEVERITY_TONES = { error: "danger", warning: "warn", info: "neutral" } as const;

export function Badge({ tone = "neutral", className, ...props }: { tone?: Tone } & ComponentProps<"span">) {
  const baseClassName = "inline-flex max-w-full items-center gap-1 rounded-md px-1.5 py-0.5 text-xs font-medium";
  return <OptionalTooltip as="span" className={clsx(baseClassName, TONE_CLASSES[tone], className)} {...props} />;
}
