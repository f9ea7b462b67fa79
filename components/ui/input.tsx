import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

const CONTROL_CLASS = clsx(
  "min-h-9 min-w-0 rounded-lg border border-edge bg-surface px-2.5 py-1.5 text-sm text-ink",
  "placeholder:text-muted/85 focus-visible:outline-offset-0 disabled:bg-sunken aria-invalid:border-danger aria-invalid:outline-danger",
);

export function Input({ className, ...props }: ComponentProps<"input">) {
  return (
    <input spellCheck={false} autoComplete="off" className={clsx(CONTROL_CLASS, "w-full", className)} {...props} />
  );
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">) {
  return (
    <textarea className={clsx(CONTROL_CLASS, "field-sizing-content max-h-96 min-h-20 w-full", className)} {...props} />
  );
}

export function Select({ className, ...props }: ComponentProps<"select">) {
  return <select className={clsx(CONTROL_CLASS, "max-w-full", className)} {...props} />;
}

/** When `indeterminate` is true, the thumb is centered to show that the effective value is unknown. */
export function Switch({ indeterminate, className, ...props }: { indeterminate?: boolean } & ComponentProps<"input">) {
  const baseClassName = clsx(
    "relative h-6 w-10 shrink-0 cursor-pointer appearance-none rounded-full border transition-colors disabled:cursor-default",
    "before:absolute before:top-0.5 before:left-0.5 before:size-4.5 before:rounded-full before:transition-transform",
    "checked:border-transparent checked:bg-layer checked:before:translate-x-4 checked:before:bg-surface",
    indeterminate
      ? "border-dashed border-edge before:translate-x-2 before:bg-line"
      : "border-edge bg-sunken before:bg-edge",
  );
  return <input type="checkbox" role="switch" className={clsx(baseClassName, className)} {...props} />;
}

/** Renders `label` above its control, for forms that are not generated from the schema. */
export function LabeledControl({
  label,
  hint,
  className,
  children,
}: {
  label: ReactNode;
  hint?: ReactNode;
  className?: string;
  children: ReactNode;
}) {
  return (
    <div className={clsx("grid min-w-0 content-start gap-1", className)}>
      <label className="grid min-w-0 gap-1">
        <span className="font-medium">{label}</span>
        {children}
      </label>
      {hint && <p className="text-xs text-muted">{hint}</p>}
    </div>
  );
}
