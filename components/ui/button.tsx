import clsx from "clsx";
import type { IconNode } from "lucide";
import type { ComponentProps } from "react";
import { Icon } from "./icon";
import { Link, type LinkProps } from "./link";
import { OptionalTooltip } from "./optional-tooltip";

const VARIANT_CLASSES = {
  primary: "border-transparent bg-ink text-paper hover:opacity-85",
  plain: "border-edge/60 bg-surface text-ink hover:bg-sunken",
  quiet: "border-transparent text-muted hover:bg-sunken hover:text-ink",
  danger: "border-danger/40 bg-surface text-danger hover:bg-danger-soft",
};

export interface ButtonStyleProps {
  variant?: keyof typeof VARIANT_CLASSES;
  small?: boolean;
  icon?: IconNode;
  className?: string;
}

function getButtonClassName({ variant = "plain", small, className }: ButtonStyleProps): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-lg border font-medium transition-colors",
    "disabled:pointer-events-none disabled:opacity-45",
    small ? "min-h-7 px-2 text-xs" : "min-h-9 px-3.5 text-sm",
    VARIANT_CLASSES[variant],
    className,
  );
}

export type ButtonProps = ButtonStyleProps & ComponentProps<"button">;

/** Returns the props of a small icon-only button. `label` is both the accessible name and the tooltip. */
export function getIconButtonProps(icon: IconNode, label: string) {
  return { small: true, variant: "quiet", icon, "aria-label": label, title: label } as const;
}

export function Button({ variant, small, icon, className, children, ...props }: ButtonProps) {
  return (
    <OptionalTooltip as="button" type="button" className={getButtonClassName({ variant, small, className })} {...props}>
      {icon && <Icon icon={icon} />}
      {children}
    </OptionalTooltip>
  );
}

export function LinkButton({ variant, small, icon, className, children, ...props }: ButtonStyleProps & LinkProps) {
  return (
    <Link className={getButtonClassName({ variant, small, className })} {...props}>
      {icon && <Icon icon={icon} />}
      {children}
    </Link>
  );
}
