import clsx from "clsx";
import { ChevronRight } from "lucide";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { Tooltip } from "@/components/ui/tooltip";
import type { Translate } from "@/lib/i18n/localized-text";
import type { TreeEntry } from "@/lib/view-models/panorama/tree";
import { PANORAMA_MESSAGES } from "./messages";
import { ProblemDot } from "./problem-badge";

const ROW_CLASS = "flex min-h-6 items-center gap-1.5 rounded-md px-1.5 -outline-offset-2";

export function DirectoryTree({
  entries,
  hiddenCount,
  t,
}: {
  entries: TreeEntry[];
  hiddenCount?: number;
  t: Translate;
}) {
  return (
    <ul>
      {entries.map((entry) => (
        <li key={entry.name} data-layer={entry.layer}>
          {entry.children ? (
            <details open={entry.isOpen} className="[&[open]>summary>svg]:rotate-90">
              <summary className={clsx(ROW_CLASS, "list-none font-semibold hover:bg-layer-soft")}>
                <Icon icon={ChevronRight} className="text-muted" />
                <TreeEntryLabel entry={entry} t={t} />
              </summary>
              <div className="ml-3 border-l pl-1">
                <DirectoryTree entries={entry.children} hiddenCount={entry.hiddenCount} t={t} />
              </div>
            </details>
          ) : (
            <Link href={entry.href} className={clsx(ROW_CLASS, "[&[href]]:hover:bg-layer-soft")}>
              <span className={clsx("mx-1 size-1.5 shrink-0 rounded-xs", entry.layer ? "bg-layer" : "bg-line")} />
              <TreeEntryLabel entry={entry} t={t} />
            </Link>
          )}
        </li>
      ))}
      {!!hiddenCount && <li className="px-1.5 py-1 font-sans text-muted">{t(PANORAMA_MESSAGES.more(hiddenCount))}</li>}
    </ul>
  );
}

function TreeEntryLabel({
  entry: { name, layer, isDirectory, children, problems },
  t,
}: {
  entry: TreeEntry;
  t: Translate;
}) {
  return (
    <>
      <Tooltip
        as="span"
        title={name}
        className={clsx("mr-auto truncate", layer ? "text-layer" : children ? "text-ink" : "text-muted")}
      >
        {isDirectory ? `${name}/` : name}
      </Tooltip>
      <ProblemDot problems={problems} t={t} />
    </>
  );
}
