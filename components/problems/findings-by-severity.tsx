import { Card } from "@/components/ui/card";
import type { Severity } from "@/lib/checks/rule";
import type { MaskedFinding, PageContext } from "@/lib/view-models/page-context";
import { FindingList, type SetDismissedAction } from "./finding-list";
import { PROBLEMS_PAGE_MESSAGES, SEVERITY_MESSAGES } from "./messages";

interface FindingsBySeverityProps {
  view: PageContext;
  findings: readonly MaskedFinding[];
  dismissed: readonly MaskedFinding[];
  setDismissed: SetDismissedAction;
  isRuleFiltered: boolean;
}

/** Renders one card per severity, followed by a collapsed list of the dismissed findings. */
export function FindingsBySeverity({ findings, dismissed, ...listProps }: FindingsBySeverityProps) {
  const { t } = listProps.view;
  return (
    <>
      {(Object.keys(SEVERITY_MESSAGES) as Severity[]).map((severity) => {
        const severityFindings = findings.filter((finding) => finding.severity === severity);
        const { title, hint } = SEVERITY_MESSAGES[severity];
        return (
          severityFindings.length > 0 && (
            <Card key={severity} title={`${t(title)} · ${severityFindings.length}`} hint={t(hint)}>
              <FindingList findings={severityFindings} {...listProps} />
            </Card>
          )
        );
      })}
      {dismissed.length > 0 && (
        <details className="group rounded-2xl border px-4 py-3 sm:px-5">
          <summary className="cursor-pointer text-muted group-open:mb-3">
            <h2 className="inline font-medium">{t(PROBLEMS_PAGE_MESSAGES.dismissed(dismissed.length))}</h2>
          </summary>
          <FindingList findings={dismissed} areDismissed {...listProps} />
        </details>
      )}
    </>
  );
}
