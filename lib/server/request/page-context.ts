import { getFindings } from "@/lib/checks/run";
import type { Installation } from "@/lib/installation";
import type { MaskedFinding, PageContext } from "@/lib/view-models/page-context";
import { restrictFileAccess } from "../installation/file-access";
import { readDismissedKeys } from "../storage/dismissals";
import { getConflictingText, getMaskedConflicts } from "./conflicts";
import type { UnmaskedRequestContext } from "./context";
import { maskFinding } from "./masked-findings";

const maskedFindingsCache = new WeakMap<Installation, MaskedFinding[]>();

export function createPageContext(context: UnmaskedRequestContext): PageContext {
  const { dashboard, drafted, saved, t, readOnly } = context;
  let dismissedKeys: Set<string> | undefined;
  const createFindingsGetter = (isDismissed: boolean) => () => {
    const dismissed = (dismissedKeys ??= readDismissedKeys(dashboard.store.dataDirectory, [drafted]));
    const maskedFindings =
      maskedFindingsCache.get(drafted) ?? getFindings(drafted).map((finding) => maskFinding(context, finding));
    maskedFindingsCache.set(drafted, maskedFindings);
    return maskedFindings.filter(({ key, rejected }) => (dismissed.has(key) && !rejected) === isDismissed);
  };
  return {
    installation: dashboard.masker.maskInstallation(restrictFileAccess(drafted)),
    saved: dashboard.masker.maskInstallation(restrictFileAccess(saved)),
    getFindings: createFindingsGetter(false),
    getDismissedFindings: createFindingsGetter(true),
    getMaskedPosition: (file, position) => dashboard.masker.getPositionMapper(drafted, file)(position),
    conflicts: getMaskedConflicts(context),
    getConflictingText: (file) => getConflictingText(context, file),
    t,
    readOnly,
  };
}
