import { FixButton } from "@/components/draft/buttons";
import { FindingLocationLink } from "@/components/problems/location-link";
import { SEVERITY_TONES } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import type { Translate } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import type { MaskedFinding } from "@/lib/view-models/page-context";

interface FindingNoticesProps {
  findings: readonly MaskedFinding[];
  t: Translate;
  /** When `installation` is set, each notice also links to the finding's location. */
  installation?: Installation;
}

/** Renders `findings` as inline notices, each with a fix button if the finding has a fix. */
export function FindingNotices({ findings, t, installation }: FindingNoticesProps) {
  if (findings.length === 0) return null;
  return (
    <div className="grid gap-1.5">
      {findings.map((finding, index) => (
        <Notice
          key={index}
          tone={SEVERITY_TONES[finding.severity]}
          actions={finding.fix && <FixButton findingKey={finding.key}>{t(finding.fix.label)}</FixButton>}
        >
          <p>{t(finding.message)}</p>
          {installation && <FindingLocationLink installation={installation} finding={finding} />}
        </Notice>
      ))}
    </div>
  );
}
