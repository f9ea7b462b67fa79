import { FlaskConical, Lock } from "lucide";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { LayerNumber } from "@/components/ui/page";
import { LAYER_NUMBERS, LAYERS } from "@/lib/content/layers";
import { CONFIG_PAGES, PAGE_LABELS } from "@/lib/content/navigation";
import { formatDisplayPath } from "@/lib/installation/paths";
import type { GatewayState } from "@/lib/openclaw/gateway";
import type { PageContext } from "@/lib/view-models/page-context";
import { GatewayIndicator } from "./gateway-indicator";
import { Logo } from "./logo";
import { MODE_MESSAGES, SHELL_MESSAGES } from "./messages";
import { NavLink } from "./nav-link";

interface HeaderProps {
  view: PageContext;
  gatewayState: GatewayState;
  versionPicker: ReactNode;
  leavePracticeButton: ReactNode;
  /** The search button, language picker and theme toggle. */
  children: ReactNode;
}

export function Header({ view, gatewayState, versionPicker, leavePracticeButton, children }: HeaderProps) {
  const { installation, saved, readOnly, t } = view;
  const mode = readOnly ? MODE_MESSAGES.readOnly : saved.isPractice && MODE_MESSAGES.practice;
  const problems = view.getFindings().filter(({ severity }) => severity !== "info");
  return (
    <header data-masthead className="top-0 z-30 border-b bg-surface lg:sticky print:hidden">
      <div className="@container mx-auto max-w-[96rem] px-4 sm:px-6">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 pt-2.5 pb-1">
          <Link href="/" className="flex items-center gap-2 text-base font-bold tracking-tight @max-4xl:mr-auto">
            <Logo className="size-5.5" />
            OpenClaw Panorama
          </Link>
          <div className="flex min-w-0 items-center gap-3 text-xs text-muted @max-4xl:order-last grow basis-56 sm:basis-88">
            <span className="truncate font-mono">{formatDisplayPath(installation, installation.stateDir)}</span>
            {versionPicker}
            <GatewayIndicator state={gatewayState} t={t} className={mode ? "max-sm:sr-only" : undefined} />
          </div>
          {mode && (
            <div className="flex items-center gap-2 @max-4xl:order-last">
              <Badge tone={readOnly ? "warn" : "good"} title={t(mode.hint)} className="py-1">
                <Icon icon={readOnly ? Lock : FlaskConical} />
                <b className="font-semibold">{t(mode.name)}</b>
                <span className="ml-1 font-normal @max-7xl:sr-only">{t(mode.hint)}</span>
              </Badge>
              {leavePracticeButton}
            </div>
          )}
          <div className="flex items-center gap-1">{children}</div>
        </div>
        <nav aria-label={t(SHELL_MESSAGES.navigation)} className="-mx-2.5 -mb-px flex flex-wrap max-sm:text-xs">
          <NavLink href="/">{t(PAGE_LABELS.panorama)}</NavLink>
          {LAYER_NUMBERS.map((layer) => (
            <NavLink
              key={layer}
              data-layer={layer}
              href={LAYERS[layer].href}
              relatedRoutes={layer === 1 ? CONFIG_PAGES.map(({ href }) => href) : []}
            >
              <LayerNumber layer={layer} className="text-[0.6875rem]" />
              {t(LAYERS[layer].shortName)}
            </NavLink>
          ))}
          <span className="grow @max-4xl:basis-full" />
          <NavLink href="/problems">
            {t(PAGE_LABELS.problems)}
            {problems.length > 0 && (
              <Badge tone={problems[0]?.severity === "error" ? "danger" : "warn"}>{problems.length}</Badge>
            )}
          </NavLink>
          <NavLink href="/upgrade">{t(PAGE_LABELS.upgrade)}</NavLink>
          <NavLink href="/history">{t(PAGE_LABELS.history)}</NavLink>
          <NavLink href="/tour">{t(PAGE_LABELS.tour)}</NavLink>
        </nav>
      </div>
    </header>
  );
}
