import { execFile } from "node:child_process";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll } from "vitest";
import { createTempHome } from "../support/home";
import type { SaveJob } from "./save-process";

const tempHome = createTempHome();
const bundleFile = join(tempHome.home, "save-process.cjs");

// The script is bundled once, because the tests start it hundreds of times.
beforeAll(() =>
  build({
    entryPoints: [join(import.meta.dirname, "save-process.ts")],
    outfile: bundleFile,
    bundle: true,
    minify: true,
    platform: "node",
    alias: { "@": join(import.meta.dirname, "../..") },
  }).then(() => undefined),
);
afterAll(tempHome.remove);

export function runSaveProcess(job: SaveJob) {
  return new Promise<{ wasKilled: boolean; message?: string; steps: number }>((resolve, reject) => {
    execFile(process.execPath, [bundleFile, JSON.stringify(job)], (error, stdout) => {
      if (error && error.signal !== "SIGKILL") reject(error);
      else resolve({ wasKilled: error !== null, ...JSON.parse(stdout || "{}") });
    });
  });
}
