import type { ReactNode } from "react";
import { FixButton } from "@/components/draft/buttons";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import type { Translate } from "@/lib/i18n/localized-text";
import type { BreakingChange } from "@/lib/view-models/upgrade";
import { MIGRATION_HANDLING_LABELS, UPGRADE_MESSAGES } from "./messages";

const MAX_VISIBLE_CHANGES = 100;
const HANDLING_TONES = { ready: "good", automatic: "neutral", manual: "warn" } as const;

const DOTTED_NAME_PATTERN = /((?<![\w-])[a-z][\w-]*(?:\.[a-z_*][\w-]*|\[\d+\])+)/i;

/** Wraps setting paths and file names in `<code>`, so that a long list is easy to scan. */
function highlightDottedNames(message: string): ReactNode[] {
  return message.split(DOTTED_NAME_PATTERN).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="font-mono font-semibold text-ink">
        {part}
      </code>
    ),
  );
}

interface BreakingChangeListProps {
  title: string;
  hint: string;
  breakingChanges: BreakingChange[];
  /** True when the findings apply to the version in use, so that each fix can be applied individually. */
  showFixButtons: boolean;
  t: Translate;
}

export function BreakingChangeList({ title, hint, breakingChanges, showFixButtons, t }: BreakingChangeListProps) {
  if (breakingChanges.length === 0) return null;
  return (
    <Card title={`${title} · ${breakingChanges.length}`} hint={hint} aria-label={title}>
      <ul className="divide-y">
        {breakingChanges
          .slice(0, MAX_VISIBLE_CHANGES)
          .map(({ finding: { key, message, fix }, location, href, handling }, index) => (
            <li key={index} className="grid gap-1.5 py-3 first:pt-0 last:pb-0">
              <div className="flex flex-wrap items-center gap-2">
                <Link href={href} className="link font-mono text-xs wrap-anywhere">
                  {location}
                </Link>
                <Badge tone={HANDLING_TONES[handling]}>{t(MIGRATION_HANDLING_LABELS[handling])}</Badge>
                {showFixButtons && fix && (
                  <FixButton findingKey={key} className="ml-auto max-w-full wrap-anywhere">
                    {t(fix.label)}
                  </FixButton>
                )}
              </div>
              <p className="wrap-anywhere text-muted">{highlightDottedNames(t(message))}</p>
            </li>
          ))}
      </ul>
      {breakingChanges.length > MAX_VISIBLE_CHANGES && (
        <p className="mt-3 text-muted">{t(UPGRADE_MESSAGES.more(breakingChanges.length - MAX_VISIBLE_CHANGES))}</p>
      )}
    </Card>
  );
}
