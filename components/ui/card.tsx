import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

interface CardProps extends Omit<ComponentProps<"section">, "title"> {
  title?: ReactNode;
  hint?: ReactNode;
  actions?: ReactNode;
}

export function Card({ title, hint, actions, className, children, ...props }: CardProps) {
  return (
    <section className={clsx("min-w-0 rounded-2xl border bg-surface p-4 sm:p-5", className)} {...props}>
      {title && (
        <header className="mb-4 flex flex-wrap items-start justify-between gap-x-4 gap-y-2 last:mb-0">
          <div className="min-w-0 grow basis-48">
            <h2 className="text-base font-semibold">{title}</h2>
            {hint && <p className="mt-0.5 text-muted">{hint}</p>}
          </div>
          {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
        </header>
      )}
      {children}
    </section>
  );
}

/** Placeholder for an empty list, typically with a call to action. */
export function EmptyState({ className, ...props }: ComponentProps<"div">) {
  const baseClassName =
    "grid justify-items-center gap-3 rounded-xl border border-dashed border-edge/70 px-4 py-6 text-center text-muted";
  return <div className={clsx(baseClassName, className)} {...props} />;
}
