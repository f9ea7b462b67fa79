import { LRUCache } from "lru-cache";
import { getArrayAtPath, getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { computeSha256 } from "../storage/data-directory";
import type { OpenClawExecutable } from "./executable";
import { runWithCandidateConfig } from "./sandbox";

export interface ConfigValidationResult {
  valid: boolean;
  issues: { path: string; message: string }[];
}

// The review starts validation, so that Save finds the result in this cache.
const resultCache = new LRUCache<string, Promise<ConfigValidationResult | undefined>>({ max: 16, ttl: 10 * 60_000 });

const getConfigFingerprint = memoizeByInstallation((installation) => {
  const env = installation.disk.read(getEnvFile(installation))?.text;
  return computeSha256(
    JSON.stringify([installation.stateDir, installation.version, getConfig(installation).value, env]),
  );
});

/**
 * Runs `openclaw config validate` on the installation's config. Resolves to `undefined` when the output is unusable.
 */
export function validateWithOpenClaw(
  executable: OpenClawExecutable,
  installation: Installation,
): Promise<ConfigValidationResult | undefined> {
  const key = getConfigFingerprint(installation);
  const result = resultCache.get(key) ?? runConfigValidate(executable, installation);
  resultCache.set(key, result);
  // Errors, such as a full temporary directory, are not cached.
  result.catch(() => resultCache.delete(key));
  return result;
}

async function runConfigValidate(
  executable: OpenClawExecutable,
  installation: Installation,
): Promise<ConfigValidationResult | undefined> {
  const { value, problems } = getConfig(installation);
  if (problems.length > 0) return { valid: false, issues: [] };
  const output = await runWithCandidateConfig(executable, installation, value, ["config", "validate", "--json"]);
  const valid = getValueAtPath(output, ["valid"]);
  if (typeof valid !== "boolean") return undefined;
  const issues = getArrayAtPath(output, ["issues"]).map((issue) => ({
    path: getStringAtPath(issue, ["path"]) ?? "",
    message: getStringAtPath(issue, ["message"]) ?? "",
  }));
  return { valid, issues };
}
