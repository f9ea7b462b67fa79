import clsx from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { LayerNumber } from "@/components/ui/page";
import type { CommonMistake, MistakeState } from "@/lib/content/mistakes";
import type { Translate } from "@/lib/i18n/localized-text";
import { MISTAKE_MESSAGES } from "./messages";

const STATE_CLASSES: Record<MistakeState, string> = {
  found: "font-semibold text-warn",
  clear: "font-medium text-good",
  dismissed: "font-medium text-muted",
  unchecked: "font-medium text-muted",
};

interface CommonMistakesProps {
  /** `locations` is rendered below the advice. */
  mistakes: readonly (CommonMistake & { state: MistakeState; locations?: ReactNode })[];
  /** Link to the page on which the mistakes can be fixed. Omitted on that page and in the export. */
  href?: string;
  t: Translate;
}

/**
 * Lists the common mistakes, with the detected ones first. Uses no client state, so that the exported page can include
 * it.
 */
export function CommonMistakes({ mistakes, href, t }: CommonMistakesProps) {
  const foundMistakes = mistakes.filter(({ state }) => state === "found");
  const otherMistakes = mistakes.filter(({ state }) => state !== "found");
  return (
    <section
      id="mistakes"
      aria-labelledby="mistakes-name"
      className="@container rounded-3xl border bg-surface p-4 sm:p-5"
    >
      <header className="mb-3 flex break-after-avoid flex-wrap items-center gap-3">
        <h2 id="mistakes-name" className="text-xl font-bold tracking-tight">
          {t(MISTAKE_MESSAGES.title)}
        </h2>
        {mistakes.some(({ state }) => state === "unchecked") ? (
          <Badge>{t(MISTAKE_MESSAGES.unchecked)}</Badge>
        ) : (
          <Badge tone={foundMistakes.length > 0 ? "warn" : "good"}>
            {t(MISTAKE_MESSAGES.summary(foundMistakes.length, mistakes.length))}
          </Badge>
        )}
        {href && (
          <LinkButton small href={href} className="ml-auto">
            {t(MISTAKE_MESSAGES.all)}
          </LinkButton>
        )}
      </header>
      <ul className="grid gap-2 @2xl:grid-cols-2">
        {[...foundMistakes, ...otherMistakes].map(({ id, layer, title, advice, note, state, locations }) => (
          <li
            key={id}
            data-layer={layer}
            data-mistake={id}
            className={clsx(
              "flex break-inside-avoid gap-2.5 rounded-xl border p-3",
              state === "found" && "border-warn/40 bg-warn-soft",
            )}
          >
            <LayerNumber layer={layer} className="mt-0.5 text-[0.6875rem]" />
            <div className="min-w-0 grow">
              <div className="flex items-start justify-between gap-2">
                <h3 className="font-semibold">{t(title)}</h3>
                <Link
                  href={state === "found" ? href : undefined}
                  className={clsx("shrink-0 text-xs leading-5 [&[href]]:underline", STATE_CLASSES[state])}
                >
                  {t(MISTAKE_MESSAGES[state])}
                </Link>
              </div>
              <p className="mt-0.5 text-[0.8125rem]">{t(advice)}</p>
              {note && <p className="mt-1 text-xs text-muted">{t(note)}</p>}
              {locations}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
