import { CommonMistakes } from "@/components/mistakes/common-mistakes";
import { Link } from "@/components/ui/link";
import { evaluateCommonMistakes } from "@/lib/content/mistakes";
import type { MaskedFinding, PageContext } from "@/lib/view-models/page-context";
import { FindingLocationLink } from "./location-link";
import { PROBLEMS_PAGE_MESSAGES } from "./messages";

const MAX_VISIBLE_LOCATIONS = 3;

/** Renders the common mistakes with links to the locations of their findings. */
export function MistakesWithLocations({ view }: { view: PageContext }) {
  const mistakes = evaluateCommonMistakes(view.installation, view.getFindings(), view.getDismissedFindings()).map(
    (mistake) => ({
      ...mistake,
      locations: <FindingLocations view={view} findings={mistake.findings} />,
    }),
  );
  return <CommonMistakes mistakes={mistakes} t={view.t} />;
}

function FindingLocations({ view: { installation, t }, findings }: { view: PageContext; findings: MaskedFinding[] }) {
  return (
    <div className="grid justify-items-start">
      {findings.slice(0, MAX_VISIBLE_LOCATIONS).map((finding, index) => (
        <FindingLocationLink key={index} installation={installation} finding={finding} />
      ))}
      {findings.length > MAX_VISIBLE_LOCATIONS && (
        <Link className="link py-1 text-xs" href={`/problems?rule=${findings[0]!.rule}`}>
          {t(PROBLEMS_PAGE_MESSAGES.showAll(findings.length))}
        </Link>
      )}
    </div>
  );
}
