import { join } from "pathe";
import { formatDisplayPath } from "@/lib/installation/paths";
import { buildTour, TEAM_WALKTHROUGH_FILE, type Tour } from "@/lib/view-models/tour";
import { restrictFileAccess } from "../installation/file-access";
import { getServerRuntime } from "../runtime";
import type { UnmaskedRequestContext } from "./context";
import { getUserDashboard } from "./dashboard-service";

/** The team's walkthrough file is always read from the user's installation, even in practice mode. */
export function loadTour({ saved }: UnmaskedRequestContext): Tour {
  const { store, masker } = getUserDashboard();
  const userInstallation = masker.maskInstallation(restrictFileAccess(store.getInstallation()));
  const { walkthroughFile } = getServerRuntime();
  const file = walkthroughFile ?? join(userInstallation.stateDir, TEAM_WALKTHROUGH_FILE);
  const content = userInstallation.disk.read(file);
  return buildTour(
    saved.version,
    content || walkthroughFile ? { name: formatDisplayPath(userInstallation, file), content } : undefined,
  );
}
