import clsx from "clsx";
import { Link } from "@/components/ui/link";
import type { Translate } from "@/lib/i18n/localized-text";
import type { ConfigBlock } from "@/lib/view-models/panorama/config-blocks";
import { PANORAMA_MESSAGES } from "./messages";
import { ProblemDot } from "./problem-badge";
import { ValueChips } from "./value-chips";

export function ConfigBlocks({
  blocks,
  isConfigParsed,
  t,
}: {
  blocks: ConfigBlock[];
  isConfigParsed: boolean;
  t: Translate;
}) {
  if (!isConfigParsed)
    return <p className="rounded-lg bg-danger-soft p-3 text-danger">{t(PANORAMA_MESSAGES.configUnparsed)}</p>;
  return (
    <ul className="grid grid-cols-2 gap-1.5 @2xl:grid-cols-3">
      {blocks.map(({ key, label, href, values, isChain, problems }) => (
        <li key={key} className={clsx("grid min-w-0", isChain && "col-span-full")}>
          <Link
            href={href}
            className="relative min-w-0 rounded-lg border border-transparent bg-layer-soft px-2.5 py-2 [&[href]]:hover:border-layer"
          >
            <span className="flex flex-wrap items-baseline justify-between gap-x-2 text-xs">
              <span className="flex items-center gap-1.5 font-semibold text-layer">
                {t(label)}
                <ProblemDot problems={problems} t={t} />
              </span>
              <code className="text-muted max-sm:hidden">{key}</code>
            </span>
            <span className="mt-1 block text-xs text-muted">
              {values.length > 0 ? (
                <ValueChips values={values} isChain={isChain} className="bg-surface" />
              ) : (
                t(PANORAMA_MESSAGES.unset)
              )}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
