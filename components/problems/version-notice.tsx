import { ServerActionButton } from "@/components/draft/buttons";
import { Notice } from "@/components/ui/notice";
import { describeVersion } from "@/lib/content/version-source";
import type { Translate } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { VERSION_NOTICE } from "./messages";

interface VersionNoticeProps {
  installation: Pick<Installation, "version" | "versionSource">;
  hasWithheldFixes: boolean;
  chooseVersion(version: string): Promise<ActionResult<void>>;
  t: Translate;
}

/**
 * Displays the OpenClaw version of `installation` and how it was determined. If `hasWithheldFixes` is true, also
 * renders a button that confirms the version.
 */
export function VersionNotice({ installation, hasWithheldFixes, chooseVersion, t }: VersionNoticeProps) {
  const description = t(describeVersion(installation));
  if (!hasWithheldFixes) return <p className="text-muted">{description}</p>;
  const confirmButton = (
    <ServerActionButton small action={chooseVersion.bind(null, installation.version)}>
      {t(VERSION_NOTICE.confirm(installation.version))}
    </ServerActionButton>
  );
  return (
    <Notice tone="warn" actions={confirmButton}>
      <p>{description}</p>
      <p>{t(VERSION_NOTICE.withheld)}</p>
    </Notice>
  );
}
