import type { Finding } from "@/lib/checks/rule";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import type { MaskedFinding } from "@/lib/view-models/page-context";
import type { Masker } from "../installation/masker";
import { getPublicFindingKey } from "../storage/dismissals";
import type { UnmaskedRequestContext } from "./context";

export function maskLocalizedText(
  masker: Masker,
  installation: Installation,
  { en, zh }: LocalizedText,
): LocalizedText {
  return { en: masker.maskMessage(installation, en), zh: masker.maskMessage(installation, zh) };
}

export function maskFinding({ dashboard, drafted }: UnmaskedRequestContext, finding: Finding): MaskedFinding {
  // `data` is not masked, so it stays on the server.
  const { fix, message, data, ...fields } = finding;
  return {
    ...fields,
    key: getPublicFindingKey(finding),
    path: finding.path && dashboard.masker.maskPath(finding.path),
    message: maskLocalizedText(dashboard.masker, drafted, message),
    fix: fix && {
      label: maskLocalizedText(dashboard.masker, drafted, fix.label),
      isAutoFixable: fix.isAutoFixable,
      removesSubtree: fix.removesSubtree,
    },
  };
}
