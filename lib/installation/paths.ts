import { isAbsolute, join, relative, resolve } from "pathe";
import type { InstallationLocations } from "./index";

export function isInsideDirectory(directory: string, path: string): boolean {
  const relativePath = relative(directory, path);
  return relativePath !== ".." && !relativePath.startsWith("../") && !isAbsolute(relativePath);
}

export function getEnvFile({ stateDir }: InstallationLocations): string {
  return join(stateDir, ".env");
}

/** Resolves a config `path` as OpenClaw does: a leading `~` is `home`, and a relative path starts at `cwd`. */
export function resolveUserPath({ home, cwd }: Pick<InstallationLocations, "home" | "cwd">, path: string): string {
  return resolve(
    cwd,
    path.trim().replace(/^~(?=$|[\\/])/, () => home),
  );
}

/** Returns `path` relative to the state directory, the form used in findings and URLs. */
export function getStateRelativePath({ stateDir }: InstallationLocations, path: string): string {
  return relative(stateDir, path);
}

/** Formats `path` for display, abbreviating the home directory as `~`. */
export function formatDisplayPath({ home }: Pick<InstallationLocations, "home">, path: string): string {
  return isInsideDirectory(home, path) ? join("~", relative(home, path)) : path;
}
