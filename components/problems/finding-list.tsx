import clsx from "clsx";
import { FixButton, ServerActionButton } from "@/components/draft/buttons";
import { stripPathPrefix } from "@/components/fields/field-props";
import { SEVERITY_TONES, TONE_CLASSES } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { TONE_ICONS } from "@/components/ui/notice";
import { RULES } from "@/lib/checks/run";
import type { ActionResult } from "@/lib/view-models/actions/result";
import type { MaskedFinding, PageContext } from "@/lib/view-models/page-context";
import { FindingLocationLink } from "./location-link";
import { PROBLEMS_PAGE_MESSAGES } from "./messages";

export type SetDismissedAction = (findingKey: string, isDismissed: boolean) => Promise<ActionResult<void>>;

interface FindingListProps {
  view: PageContext;
  findings: readonly MaskedFinding[];
  setDismissed: SetDismissedAction;
  areDismissed?: boolean;
  /** True when the page is filtered to one rule, which raises the limit to `MAX_FILTERED_FINDINGS`. */
  isRuleFiltered?: boolean;
}

const MAX_FINDINGS_PER_RULE = 4;
const MAX_FILTERED_FINDINGS = 200;

/** Lists `findings` grouped by rule. */
export function FindingList({ findings, ...props }: FindingListProps) {
  const { view, isRuleFiltered } = props;
  const { t } = view;
  const visibleLimit = isRuleFiltered ? MAX_FILTERED_FINDINGS : MAX_FINDINGS_PER_RULE;
  return (
    <div className="grid gap-5">
      {[...new Set(findings.map(({ rule }) => rule))].map((ruleId) => {
        const ruleFindings = findings.filter(({ rule }) => rule === ruleId);
        const tone = SEVERITY_TONES[ruleFindings[0]!.severity];
        return (
          <section key={ruleId} data-rule={ruleId} className="flex gap-3">
            <span className={clsx("grid size-7 shrink-0 place-items-center rounded-lg", TONE_CLASSES[tone])}>
              <Icon icon={TONE_ICONS[tone]} />
            </span>
            <div className="min-w-0 grow">
              <h3 className="leading-7 font-semibold">{t(RULES.find((rule) => rule.id === ruleId)!.title)}</h3>
              <ul className="divide-y">
                {ruleFindings.slice(0, visibleLimit).map((finding, index) => (
                  <FindingRow key={`${finding.key}-${index}`} finding={finding} {...props} />
                ))}
              </ul>
              {ruleFindings.length > visibleLimit &&
                (isRuleFiltered ? (
                  <p className="mt-2 text-muted">
                    {t(PROBLEMS_PAGE_MESSAGES.more(ruleFindings.length - visibleLimit))}
                  </p>
                ) : (
                  <Link className="link mt-2 inline-block" href={`/problems?rule=${ruleId}`}>
                    {t(PROBLEMS_PAGE_MESSAGES.showAll(ruleFindings.length))}
                  </Link>
                ))}
            </div>
          </section>
        );
      })}
    </div>
  );
}

function FindingRow({
  view,
  finding,
  setDismissed,
  areDismissed,
}: Omit<FindingListProps, "findings"> & { finding: MaskedFinding }) {
  const { installation, t } = view;
  const { key, message, path = [], fix, rejected } = finding;
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-1.5 py-2 first:pt-0 last:pb-0">
      <div className="min-w-0 grow basis-96">
        <p className="max-w-3xl wrap-anywhere">{stripPathPrefix(t(message), path)}</p>
        <FindingLocationLink installation={installation} finding={finding} />
      </div>
      <div className="flex max-w-full flex-wrap gap-1.5">
        {fix && !areDismissed && (
          <FixButton findingKey={key} className="max-w-full wrap-anywhere">
            {t(fix.label)}
          </FixButton>
        )}
        {!rejected && (
          <ServerActionButton
            small
            variant={areDismissed ? "plain" : "quiet"}
            action={setDismissed.bind(null, key, !areDismissed)}
          >
            {t(areDismissed ? PROBLEMS_PAGE_MESSAGES.restore : PROBLEMS_PAGE_MESSAGES.dismiss)}
          </ServerActionButton>
        )}
      </div>
    </li>
  );
}
