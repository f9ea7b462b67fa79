import { chmodSync, cpSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "pathe";
import { NEW_DIRECTORY_MODE, NEW_FILE_MODE } from "@/lib/installation/overlay";
import { LATEST_VERSION } from "@/lib/openclaw/releases";
import type { InstallationStoreOptions } from "./store";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Maps `dot.env` to `.env`, which npm does not publish, and `day-N.md` to the date N days ago. */
function getInstalledName(name: string): string {
  return name.replace(/^dot\.env$/, ".env").replace(/(?<=\/)day-(\d+)(?=\.md$)/, (_, daysAgo: string) => {
    return new Date(Date.now() - Number(daysAgo) * DAY_MS).toLocaleDateString("sv");
  });
}

/** Copies the demo installation to a temporary home directory, which is removed when this process exits. */
export function createPracticeCopy(demoDirectory: string): InstallationStoreOptions {
  const home = join(realpathSync(mkdtempSync(join(tmpdir(), "openclaw-panorama-demo-"))));
  process.once("exit", () => rmSync(home, { recursive: true, force: true }));
  const stateDir = join(home, ".openclaw");
  cpSync(demoDirectory, stateDir, { recursive: true });
  for (const name of ["", ...readdirSync(stateDir, { recursive: true, encoding: "utf8" })]) {
    const path = join(stateDir, name);
    chmodSync(path, statSync(path).isDirectory() ? NEW_DIRECTORY_MODE : NEW_FILE_MODE);
    renameSync(path, join(stateDir, getInstalledName(join(name))));
  }
  return {
    locations: {
      home,
      stateDir,
      configFile: join(stateDir, "openclaw.json"),
      cwd: home,
      env: { PATH: process.env.PATH },
    },
    version: LATEST_VERSION,
    isPractice: true,
    dataDirectory: join(dirname(stateDir), "panorama"),
  };
}
