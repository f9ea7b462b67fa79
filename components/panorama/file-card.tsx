import clsx from "clsx";
import { Lock } from "lucide";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { FILE_BADGE_LABELS, FILE_GUIDES } from "@/lib/content/file-help";
import type { Translate } from "@/lib/i18n/localized-text";
import type { FileCardModel as Card } from "@/lib/view-models/panorama/cards";
import { FILE_CARD_MESSAGES } from "./messages";
import { ProblemBadge } from "./problem-badge";
import { ValueChips } from "./value-chips";

const BADGE_TONES = { required: "layer", core: "layer", optional: "neutral", sensitive: "warn" } as const;

interface FileCardProps {
  card: Card;
  t: Translate;
  className?: string;
  children?: ReactNode;
}

export function FileCard({ card, t, className, children }: FileCardProps) {
  const { name, state, size, isLocked, href, problems, note, contents } = card;
  const { role, badges, advice } = FILE_GUIDES[name];
  const isPresent = state === "present";
  return (
    <article
      data-card={name}
      data-state={state}
      className={clsx(
        "relative flex min-w-0 break-inside-avoid flex-col gap-2 rounded-xl border p-3.5 transition",
        isPresent ? "border-layer-line bg-surface shadow-xs" : "border-dashed border-edge",
        href && "hover:border-layer hover:shadow-md",
        className,
      )}
    >
      <header>
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <h3
            className={clsx(
              "font-mono text-[0.9375rem] font-bold",
              isPresent ? "text-layer" : "text-muted",
              state === "retired" && "line-through",
            )}
          >
            <Link href={href} className="after:absolute after:inset-0 after:rounded-xl">
              {name}
            </Link>
          </h3>
          <span className="flex items-center gap-1.5 text-xs text-muted tabular-nums">
            {isPresent && (
              <span role="img" aria-label={t(FILE_CARD_MESSAGES.present)} className="size-1.5 rounded-full bg-good" />
            )}
            {[!isPresent && t(FILE_CARD_MESSAGES[state]), size && t(size)].filter(Boolean).join(" · ")}
          </span>
        </div>
        <div className="mt-1 flex flex-wrap items-center gap-1.5">
          <span className="mr-0.5 font-semibold">{t(role)}</span>
          {badges.map((badge) => (
            <Badge key={badge} tone={BADGE_TONES[badge]}>
              {t(FILE_BADGE_LABELS[badge])}
            </Badge>
          ))}
          {isLocked && (
            <Badge tone="good">
              <Icon icon={Lock} />
              {t(FILE_CARD_MESSAGES.locked)}
            </Badge>
          )}
          <ProblemBadge problems={problems} t={t} />
        </div>
      </header>
      {children}
      {!!contents?.length && <ValueChips values={contents} className="bg-layer-soft" />}
      <p className="text-[0.8125rem]">{t(advice)}</p>
      {note && <p className="mt-auto border-t border-dashed pt-2 text-xs text-muted">{t(note)}</p>}
    </article>
  );
}
