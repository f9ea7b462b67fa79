import clsx from "clsx";
import { ArrowRight, Clock } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { LayerNumber } from "@/components/ui/page";
import type { Layer } from "@/lib/content/file-help";
import { describeLayerTiming, LAYERS } from "@/lib/content/layers";
import type { Translate } from "@/lib/i18n/localized-text";
import type { PanoramaModel } from "@/lib/view-models/panorama";

interface LayerSectionProps {
  layer: Layer;
  panorama: PanoramaModel;
  t: Translate;
  children: ReactNode;
}

export function LayerSection({ layer, panorama: { version, isShared, agent }, t, children }: LayerSectionProps) {
  const { name, summary, href } = LAYERS[layer];
  const queryString = layer === 1 || layer === 6 ? "" : `?agent=${agent.id}`;
  return (
    <section
      id={`layer-${layer}`}
      data-layer={layer}
      aria-labelledby={`layer-${layer}-name`}
      className="@container grid gap-3 rounded-3xl border border-layer-line bg-layer-soft p-3 sm:p-5"
    >
      <header className="flex break-after-avoid flex-wrap items-center gap-x-3.5 gap-y-2 max-sm:p-1">
        <LayerNumber layer={layer} className="text-[1.75rem]" />
        <div className="min-w-0 grow basis-48">
          <h2 id={`layer-${layer}-name`} className="text-xl font-bold tracking-tight text-layer">
            <Link href={isShared ? undefined : href + queryString} className="group inline-flex items-center gap-1.5">
              {t(name)}
              {!isShared && (
                <Icon icon={ArrowRight} className="text-base transition-transform group-hover:translate-x-1" />
              )}
            </Link>
          </h2>
          <p className="text-muted">{t(summary)}</p>
        </div>
        <p className="flex items-center gap-1.5 rounded-full border border-layer-line bg-surface px-3 py-1 text-xs font-medium text-layer">
          <Icon icon={Clock} />
          {t(describeLayerTiming(layer, version))}
        </p>
      </header>
      {children}
    </section>
  );
}

/** Container for a diagram or chart inside a `LayerSection`. */
export function LayerPanel({
  name,
  title,
  className,
  children,
}: {
  name: string;
  title?: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <div
      data-panel={name}
      className={clsx(
        "min-w-0 break-inside-avoid rounded-xl border border-layer-line bg-surface p-3.5 shadow-xs",
        className,
      )}
    >
      {title && <h3 className="mb-2.5 font-semibold">{title}</h3>}
      {children}
    </div>
  );
}
