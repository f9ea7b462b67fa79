import clsx from "clsx";
import type { ReactNode } from "react";
import type { Layer } from "@/lib/content/file-help";

export function LayerNumber({ layer, className }: { layer: Layer; className?: string }) {
  return (
    <span
      aria-hidden
      className={clsx(
        "grid size-[1.5em] shrink-0 place-items-center rounded-[0.42em] bg-layer font-bold text-surface",
        className,
      )}
    >
      {layer}
    </span>
  );
}

interface PageProps {
  title: string;
  /** Sets the accent color of the page. */
  layer?: Layer;
  lead?: ReactNode;
  /** Tabs or breadcrumbs rendered above the title. */
  navigation?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** Layout of every page except the panorama. Also sets the document title. */
export function Page({ title, layer, lead, navigation, actions, children }: PageProps) {
  return (
    <div data-layer={layer} className="mx-auto flex max-w-6xl flex-col gap-5">
      <title>{`${title} · OpenClaw Panorama`}</title>
      {navigation}
      <header className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 grow basis-72">
          <h1 className="flex items-center gap-2.5 text-2xl font-bold tracking-tight">
            {layer && <LayerNumber layer={layer} className="text-lg" />}
            <span className="min-w-0 wrap-anywhere">{title}</span>
          </h1>
          {lead && <p className="mt-1.5 max-w-3xl text-muted">{lead}</p>}
        </div>
        {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
