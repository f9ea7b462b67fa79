import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "pathe";
import type { Installation } from "@/lib/installation";
import { NEW_FILE_MODE } from "@/lib/installation/overlay";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getVariables } from "@/lib/resolve/variables";
import { runOpenClawCommand, type OpenClawExecutable } from "./executable";

const PLUGIN_DIRECTORIES = ["extensions", "npm", "plugins"];

/** Runs a read-only OpenClaw command against a temporary copy of `config`, without writing to the state directory. */
export async function runWithCandidateConfig(
  executable: OpenClawExecutable,
  installation: Installation,
  config: object,
  args: readonly string[],
): Promise<unknown> {
  const tempDirectory = await mkdtemp(join(tmpdir(), "openclaw-panorama-"));
  try {
    const configFile = join(tempDirectory, "openclaw.json");
    await writeFile(configFile, JSON.stringify(config), { mode: NEW_FILE_MODE });
    const stateDir = getReleaseFacts(installation.version).validator.writesState
      ? await createTempStateDirectory(installation, join(tempDirectory, "state"))
      : installation.stateDir;
    const dotenvVariables = [...getVariables(installation)].flatMap(([name, [effective]]) =>
      effective?.source === "global" && !affectsProcessStartup(name) ? [[name, effective.value] as const] : [],
    );
    const env = { ...Object.fromEntries(dotenvVariables), ...installation.env };
    const { json } = await runOpenClawCommand(executable, args, {
      ...env,
      OPENCLAW_STATE_DIR: stateDir,
      OPENCLAW_CONFIG_PATH: configFile,
    });
    return json;
  } finally {
    await rm(tempDirectory, { recursive: true, force: true });
  }
}

/**
 * OpenClaw loads .env after process start, where these variables have no effect, so they must not be passed to the
 * process.
 */
function affectsProcessStartup(name: string): boolean {
  return /^(NODE_|LD_|DYLD_|BASH_ENV$|ENV$|PATH$)/i.test(name);
}

async function createTempStateDirectory({ disk, stateDir }: Installation, directory: string): Promise<string> {
  await mkdir(directory);
  for (const name of PLUGIN_DIRECTORIES) {
    if (disk.stat(join(stateDir, name))) await symlink(join(stateDir, name), join(directory, name), "junction");
  }
  return directory;
}
