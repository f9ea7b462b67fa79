import { Notice } from "@/components/ui/notice";
import type { Translate } from "@/lib/i18n/localized-text";
import type { CronJobListing } from "@/lib/resolve/cron/jobs";
import { EDIT_ROUTE_MESSAGES } from "./messages";

export const isRouteEditable = (route: CronJobListing["route"]): boolean => route === "file" || route === "gateway";

/**
 * Explains why data stored by the gateway currently cannot be read (`problem`) or edited (`route`). Renders nothing
 * otherwise.
 */
export function EditRouteNotice({ route, problem, t }: Omit<CronJobListing, "jobs"> & { t: Translate }) {
  return (
    <>
      {problem && <Notice tone="warn">{t(problem)}</Notice>}
      {!isRouteEditable(route) && (
        <Notice>
          {t(EDIT_ROUTE_MESSAGES[route])}{" "}
          {route === "stopped" && <code className="font-semibold select-all">openclaw gateway run</code>}
        </Notice>
      )}
    </>
  );
}
