import { Notice } from "@/components/ui/notice";
import { getUnreadablePaths } from "@/lib/resolve/unreadable-paths";
import type { PageContext } from "@/lib/view-models/page-context";

const MAX_NOTICE_COUNT = 3;

/**
 * Renders an error notice per unreadable path, up to `MAX_NOTICE_COUNT`. Every page includes the notices, because an
 * unreadable directory would otherwise appear empty.
 */
export function UnreadableNotices({ view: { saved, t } }: { view: PageContext }) {
  return getUnreadablePaths(saved)
    .slice(0, MAX_NOTICE_COUNT)
    .map(({ path, message }) => (
      <Notice key={path} tone="danger">
        {t(message)}
      </Notice>
    ));
}
