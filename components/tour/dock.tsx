"use client";
import { ArrowLeft, ArrowRight, Check, Presentation, X } from "lucide";
import { usePathname, useRouter } from "next/navigation";
import { useEffect, useRef, type ReactNode } from "react";
import { ServerActionButton } from "@/components/draft/buttons";
import { LinkButton } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { useTranslator } from "@/components/ui/locale";
import type { Layer } from "@/lib/content/file-help";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { TOUR_DOCK_MESSAGES } from "./dock-messages";
import { isUserInteracting, useStepShortcuts, useTargetHighlight } from "./hooks";

export interface TourDockProps {
  layer?: Layer;
  position: number;
  stepCount: number;
  href: string;
  target?: string;
  previousHref?: string;
  nextHref?: string;
  isExercise: boolean;
  isPresenting: boolean;
  close(): Promise<ActionResult<void>>;
  togglePresenting(): Promise<ActionResult<void>>;
  children: ReactNode;
}

/** Hidden on `/tour`, because that page lists all steps. */
export default function TourDock(props: TourDockProps) {
  const pathname = usePathname();
  return pathname === "/tour" ? null : (
    <TourDockPanel {...props} isOnStepPage={props.href.split("?")[0] === pathname} />
  );
}

/** `globals.css` reserves a region of the viewport for the dock, so that the dock does not cover page content. */
function TourDockPanel(props: TourDockProps & { isOnStepPage: boolean }) {
  const { layer, position, stepCount, href, target, previousHref, nextHref, isPresenting, isOnStepPage } = props;
  const t = useTranslator();
  const router = useRouter();
  const dockRef = useRef<HTMLElement>(null);
  const contentRef = useRef<HTMLDivElement>(null);
  useTargetHighlight(isOnStepPage ? target : undefined, href);
  useStepShortcuts(dockRef, isPresenting);
  useEffect(() => {
    contentRef.current?.scrollTo(0, 0);
    if (!dockRef.current?.contains(document.activeElement) && !isUserInteracting()) contentRef.current?.focus();
  }, [href]);

  function finishTour() {
    router.push("/tour");
    return props.close();
  }

  function closeTour() {
    // Leave the page after an exercise: otherwise the form used for practice would switch to the user's real files.
    if (props.isExercise) return finishTour();
    // Remove the `tour` search param, or a reload would reopen the step.
    const url = new URL(location.href);
    url.searchParams.delete("tour");
    history.replaceState(null, "", url);
    return props.close();
  }

  const getIconButtonProps = (label: string) => ({
    allowInReadOnly: true,
    small: true,
    "aria-label": label,
    title: label,
  });
  return (
    <aside
      ref={dockRef}
      aria-label={t(TOUR_DOCK_MESSAGES.label)}
      data-tour={isPresenting ? "presenter" : "reader"}
      data-layer={layer}
      className="fixed right-0 bottom-0 z-30 flex flex-col border-layer-line bg-surface shadow-xl max-xl:border-t-2 xl:border-l-2 print:hidden"
    >
      <div className="flex items-center gap-2 px-4 pt-2 xl:px-6 xl:pt-4">
        <span className="text-[0.85em] font-semibold text-layer tabular-nums">{`${position} / ${stepCount}`}</span>
        <span aria-hidden className="h-1 grow rounded-full bg-sunken">
          <span className="block h-full rounded-full bg-layer" style={{ width: `${(100 * position) / stepCount}%` }} />
        </span>
        <ServerActionButton
          {...getIconButtonProps(t(TOUR_DOCK_MESSAGES.presenter))}
          variant={isPresenting ? "primary" : "quiet"}
          icon={Presentation}
          aria-pressed={isPresenting}
          action={props.togglePresenting}
        />
        <ServerActionButton
          {...getIconButtonProps(t(TOUR_DOCK_MESSAGES.close))}
          variant="quiet"
          icon={X}
          data-close
          action={closeTour}
        />
      </div>
      <div
        ref={contentRef}
        tabIndex={0}
        aria-live="polite"
        className="min-h-0 grow overflow-y-auto px-4 py-2 outline-none xl:px-6 xl:py-4"
      >
        {props.children}
      </div>
      <div className="flex items-center gap-2 border-t px-4 py-2 xl:px-6 xl:py-3">
        {previousHref && (
          <LinkButton href={previousHref} rel="prev" icon={ArrowLeft} aria-keyshortcuts="ArrowLeft" scroll={false}>
            {t(TOUR_DOCK_MESSAGES.previous)}
          </LinkButton>
        )}
        <span className="grow text-center text-xs">
          {!isOnStepPage && (
            <Link href={href} className="link">
              {t(TOUR_DOCK_MESSAGES.showMe)}
            </Link>
          )}
        </span>
        {nextHref ? (
          <LinkButton
            href={nextHref}
            rel="next"
            variant="primary"
            icon={ArrowRight}
            aria-keyshortcuts="ArrowRight"
            scroll={false}
          >
            {t(TOUR_DOCK_MESSAGES.next)}
          </LinkButton>
        ) : (
          <ServerActionButton allowInReadOnly variant="primary" icon={Check} action={finishTour}>
            {t(TOUR_DOCK_MESSAGES.finish)}
          </ServerActionButton>
        )}
      </div>
    </aside>
  );
}
