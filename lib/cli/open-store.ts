import { realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "pathe";
import { findLocations, type LocationOptions } from "@/lib/server/installation/locations";
import type { InstallationStore } from "@/lib/server/installation/store";
import { findExecutable } from "@/lib/server/openclaw/executable";
import { readArgument, UsageError } from "./terminal";

export interface CommonOptions extends LocationOptions {
  openclawVersion?: string;
}

export async function openInstallationStore(options: CommonOptions): Promise<InstallationStore> {
  const locations = readArgument(() => findLocations(options));
  const version = options.openclawVersion;
  // Imported on demand, because `serve` uses this module and needs neither the store nor zod to start.
  const { InstallationStore } = await import("@/lib/server/installation/store");
  return new InstallationStore({
    locations,
    version,
    executable: version ? undefined : await findExecutable(locations.env),
  });
}

/** Returns the location options for `target`, which is a state directory or a config file. */
export function getTargetOptions(target: string, options: CommonOptions): CommonOptions {
  const path = resolve(target);
  if (statRequiredPath(path).isDirectory()) return { ...options, stateDir: path };
  return { ...options, stateDir: options.stateDir ?? dirname(path), configFile: path };
}

export function resolveWalkthroughFile({ walkthrough }: { walkthrough?: string }): string | undefined {
  if (walkthrough === undefined) return undefined;
  statRequiredPath(resolve(walkthrough));
  return resolve(realpathSync(walkthrough));
}

export function statRequiredPath(path: string): { isDirectory(): boolean } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError({ en: `There is no file or folder at ${path}.`, zh: `找不到 ${path}。` });
  return stats;
}
