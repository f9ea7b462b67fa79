import type { InstallationLocations } from "@/lib/installation";
import { getDataDirectory } from "../storage/data-directory";
import { runWithConfigLock } from "../storage/lock";
import { findJournalPhase } from "./journal-file";

interface RecoveryOptions {
  locations: InstallationLocations;
  dataDirectory?: string;
}

/**
 * Completes or rolls back a save that a crash interrupted. This module has few imports, because every start awaits it.
 */
export async function finishInterruptedSave({
  locations,
  dataDirectory = getDataDirectory(locations),
}: RecoveryOptions): Promise<void> {
  if (!findJournalPhase({ dataDirectory })) return;
  const [{ HistoryStore }, { recoverInterruptedSave }] = await Promise.all([
    import("../history/store"),
    import("./commit"),
  ]);
  const store = { locations, dataDirectory, history: new HistoryStore(dataDirectory) };
  await runWithConfigLock(locations.configFile, () => recoverInterruptedSave(store));
}
