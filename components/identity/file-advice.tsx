import { ArrowRight } from "lucide";
import type { ReactNode } from "react";
import { ComplianceRatings } from "@/components/context/compliance-ratings";
import { Card } from "@/components/ui/card";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { getComplianceRatings } from "@/lib/content/compliance-ratings";
import { DAILY_NOTE_GUIDE_NAME, FILE_GUIDES } from "@/lib/content/file-help";
import { getFileCorrection } from "@/lib/content/misconceptions";
import { getSessionKindsForFile } from "@/lib/resolve/context";
import { getFileEditorHref, type EditableWorkspaceFile } from "@/lib/view-models/file-links";
import type { PageContext } from "@/lib/view-models/page-context";
import { FILE_PAGE_MESSAGES } from "./messages";
import { SessionKindList } from "./session-list";

function AdviceSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="grid gap-1">
      <h2 className="font-semibold">{title}</h2>
      {children}
    </div>
  );
}

/**
 * Shows which content belongs in the file `name`, which content belongs in other files, and which session types load
 * the file.
 */
export function FileAdvice({
  view: { installation, t },
  name,
  agentId,
}: {
  view: PageContext;
  name: EditableWorkspaceFile;
  agentId: string;
}) {
  const { expectedContent, misplacedContent } = FILE_GUIDES[name];
  const correction = getFileCorrection(name, installation.version);
  const ratings = getComplianceRatings(installation, agentId, "main").filter((rating) => rating.name === name);
  return (
    <Card className="grid gap-4">
      <AdviceSection title={t(FILE_PAGE_MESSAGES.belongs)}>
        <p className="text-muted">{t(expectedContent)}</p>
      </AdviceSection>
      <AdviceSection title={t(FILE_PAGE_MESSAGES.elsewhere)}>
        {misplacedContent.map(({ what, file }) => (
          <p
            key={file}
            data-layer={FILE_GUIDES[file].layer}
            className="flex flex-wrap items-center gap-x-1.5 text-muted"
          >
            {t(what)}
            <Icon icon={ArrowRight} />
            <Link href={getFileEditorHref(file, agentId)} className="link font-mono text-layer">
              {file === DAILY_NOTE_GUIDE_NAME ? "memory/" : file}
            </Link>
          </p>
        ))}
      </AdviceSection>
      <AdviceSection title={t(FILE_PAGE_MESSAGES.sessions)}>
        <SessionKindList loadedIn={getSessionKindsForFile(installation, agentId, name)} t={t} />
        {correction && <p className="text-xs text-muted">{t(correction)}</p>}
      </AdviceSection>
      {ratings.length > 0 && <ComplianceRatings ratings={ratings} t={t} />}
    </Card>
  );
}
