import { Link } from "@/components/ui/link";
import { LAYER_NUMBERS, LAYERS } from "@/lib/content/layers";
import { formatNumber } from "@/lib/i18n/format";
import type { Translate } from "@/lib/i18n/localized-text";
import type { PanoramaModel } from "@/lib/view-models/panorama";
import { PANORAMA_MESSAGES } from "./messages";

/** One summary tile per layer, each linking to that layer's section. */
export function LayerOverview({ panorama: { layerStats }, t }: { panorama: PanoramaModel; t: Translate }) {
  return (
    <nav
      aria-label={t(PANORAMA_MESSAGES.layers)}
      className="grid grid-cols-2 gap-1 overflow-hidden rounded-3xl sm:grid-cols-3 lg:col-span-2 lg:grid-cols-6 print:mb-4"
    >
      {LAYER_NUMBERS.map((layer) => {
        const { count, unit } = layerStats[layer];
        return (
          <Link
            key={layer}
            href={`#layer-${layer}`}
            data-layer={layer}
            className="rounded-md bg-layer px-5 py-3 text-surface transition -outline-offset-8 outline-surface hover:brightness-110"
          >
            <span className="block font-semibold">
              {layer} · {t(LAYERS[layer].name)}
            </span>
            <span className="mt-1 grid">
              <span className="text-3xl font-extrabold tracking-tight tabular-nums">
                {count === undefined ? "?" : formatNumber(count)}
              </span>
              <span className="text-xs">{t(unit)}</span>
            </span>
          </Link>
        );
      })}
    </nav>
  );
}
