import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { createTempHome } from "./home";
import { createOpenClawTestEnv, getPackageDirectory, openclawNode } from "./real-openclaw";

export interface OpenClawValidationResult {
  valid: boolean;
  issues: { path: string; message: string }[];
  warnings: { path: string; message: string }[];
}

/**
 * Returns the result of `openclaw config validate` for each of `configs`, computed in one process with an empty home
 * directory. `${VAR}` and `$include` are not resolved.
 */
export async function validateConfigsWithOpenClaw(
  version: string,
  configs: readonly unknown[],
): Promise<OpenClawValidationResult[]> {
  const { home, path, read, remove } = createTempHome({ "configs.json": JSON.stringify(configs) });
  const childScript = join(import.meta.dirname, "validator-process.js");
  try {
    await promisify(execFile)(
      openclawNode,
      [childScript, getPackageDirectory(version), path("configs.json"), path("out.json")],
      {
        cwd: home,
        env: createOpenClawTestEnv(version, home),
        maxBuffer: 2 ** 28,
      },
    );
    return JSON.parse(read("out.json"));
  } finally {
    remove();
  }
}
