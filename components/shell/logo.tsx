import { LAYER_NUMBERS } from "@/lib/content/layers";

/** The logo: one bar per layer. Keep in sync with `public/icon.svg`. */
export function Logo({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={className}>
      {LAYER_NUMBERS.map((layer) => {
        const width = [12, 19, 24, 24, 19, 12][layer - 1]!;
        return (
          <rect
            key={layer}
            data-layer={layer}
            x={12 - width / 2}
            y={layer * 4 - 3.5}
            width={width}
            height="3"
            rx="1.5"
            className="fill-layer"
          />
        );
      })}
    </svg>
  );
}
