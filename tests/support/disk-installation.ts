import type { Installation } from "@/lib/installation";
import { NodeFileSystemSnapshot } from "@/lib/server/installation/node-snapshot";
import type { TempHome } from "./home";
import { createTestInstallation } from "./installation";

/** Creates an installation that reads the current files of a temporary home directory from disk. */
export function createDiskInstallation(
  { home, stateDir, path }: TempHome,
  options: Partial<Installation> = {},
): Installation {
  return createTestInstallation(
    {},
    { home, stateDir, disk: new NodeFileSystemSnapshot(path("credentials")), ...options },
  );
}
