import { resolve } from "pathe";
import type { Installation } from "@/lib/installation";
import { createOverlaySnapshot, EMPTY_SNAPSHOT } from "@/lib/installation/overlay";
import { LATEST_VERSION } from "@/lib/openclaw/releases";
import { getBundledSchema } from "@/lib/schema/bundled";
import { serializeFile, type TestFiles } from "./home";

export const HOME = "/home/me";
export const STATE_DIR = `${HOME}/.openclaw`;

/** Creates an in-memory installation. The keys of `files` are relative to its state directory. */
export function createTestInstallation(files: TestFiles, options: Partial<Installation> = {}): Installation {
  const { version = LATEST_VERSION, home = HOME, stateDir = `${home}/.openclaw` } = options;
  const overlayEntries = Object.entries(files).map(
    ([name, content]) => [resolve(stateDir, name), { text: serializeFile(content) }] as const,
  );
  return {
    home,
    stateDir,
    configFile: `${stateDir}/openclaw.json`,
    cwd: "/nowhere",
    env: {},
    platform: "linux",
    versionSource: "chosen",
    schema: getBundledSchema(version),
    disk: createOverlaySnapshot(EMPTY_SNAPSHOT, new Map(overlayEntries)),
    ...options,
    version,
  };
}
