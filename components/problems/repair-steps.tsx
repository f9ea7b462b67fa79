import { FixButton, ServerActionButton } from "@/components/draft/buttons";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { getFileHref } from "@/lib/view-models/links";
import type { MaskedFinding, PageContext } from "@/lib/view-models/page-context";
import type { ExcerptLine } from "@/lib/view-models/repair";
import type { SetDismissedAction } from "./finding-list";
import { getFileDisplayName } from "./location-link";
import { PROBLEMS_PAGE_MESSAGES, REPAIR_MESSAGES } from "./messages";
import { SourceExcerpt } from "./source-excerpt";

interface RepairStepsProps {
  view: PageContext;
  blockers: readonly MaskedFinding[];
  getExcerpt(finding: MaskedFinding): ExcerptLine[];
  setDismissed: SetDismissedAction;
}

const MAX_VISIBLE_STEPS = 12;

export function RepairSteps({ view: { installation, t }, blockers, getExcerpt, setDismissed }: RepairStepsProps) {
  return (
    <Card title={t(REPAIR_MESSAGES.title)} hint={t(REPAIR_MESSAGES.hint(blockers.length))} className="border-danger/50">
      <ol className="grid gap-6">
        {blockers.slice(0, MAX_VISIBLE_STEPS).map((finding, index) => {
          const { key, rule, message, fix, file, line, column, rejected } = finding;
          return (
            <li key={`${key}-${index}`} data-rule={rule} className="flex gap-3">
              <span
                aria-hidden
                className="grid size-7 shrink-0 place-items-center rounded-full bg-danger-soft font-bold text-danger"
              >
                {index + 1}
              </span>
              <div className="grid min-w-0 grow gap-2">
                <div className="min-w-0 wrap-anywhere">
                  <p className="text-base font-medium">{t(message)}</p>
                  <p className="text-xs text-muted">
                    <span className="font-mono">{getFileDisplayName(installation, file)}</span> ·{" "}
                    {t(REPAIR_MESSAGES.position(line, column))}
                  </p>
                </div>
                <SourceExcerpt lines={getExcerpt(finding)} />
                <div className="flex min-w-0 flex-wrap gap-1.5">
                  {fix && !fix.removesSubtree && (
                    <FixButton variant="primary" findingKey={key} className="max-w-full wrap-anywhere">
                      {t(fix.label)}
                    </FixButton>
                  )}
                  <LinkButton
                    small
                    variant={fix?.removesSubtree ? "primary" : "plain"}
                    href={getFileHref(installation, file, line)}
                  >
                    {t(REPAIR_MESSAGES.edit)}
                  </LinkButton>
                  {fix?.removesSubtree && (
                    <FixButton variant="quiet" findingKey={key} className="max-w-full wrap-anywhere">
                      {t(fix.label)}
                    </FixButton>
                  )}
                  {!rejected && (
                    <ServerActionButton small variant="quiet" action={setDismissed.bind(null, key, true)}>
                      {t(PROBLEMS_PAGE_MESSAGES.dismiss)}
                    </ServerActionButton>
                  )}
                </div>
              </div>
            </li>
          );
        })}
      </ol>
      {blockers.length > MAX_VISIBLE_STEPS && (
        <p className="mt-4 text-muted">{t(PROBLEMS_PAGE_MESSAGES.more(blockers.length - MAX_VISIBLE_STEPS))}</p>
      )}
    </Card>
  );
}
