import type { Finding } from "@/lib/checks/rule";
import type { OpenClawExecutable } from "../openclaw/executable";
import { validateWithOpenClaw, type ConfigValidationResult } from "../openclaw/validate-config";
import { findAddedErrors, type SavePlan } from "./plan";

export interface SaveValidationResult {
  /** Errors from the built-in checks that the installed OpenClaw did not overrule. */
  errors: Finding[];
  /** Issues that the installed OpenClaw reports for a config that was valid before the draft. */
  rejections: ConfigValidationResult["issues"];
  openclaw: "accepts" | "rejects" | "silent" | "notAsked";
  allowed: boolean;
}

/**
 * Decides whether `plan` may be saved. When `executable` is set, its result on config validity overrides the built-in
 * checks.
 */
export async function validateSavePlan(
  plan: SavePlan,
  executable: OpenClawExecutable | undefined,
): Promise<SaveValidationResult> {
  const pendingResult = executable && plan.touchesConfig ? validateWithOpenClaw(executable, plan.drafted) : undefined;
  const builtInErrors = findAddedErrors(plan);
  if (!executable || !pendingResult)
    return { errors: builtInErrors, rejections: [], openclaw: "notAsked", allowed: builtInErrors.length === 0 };
  const openclawResult = await pendingResult;
  const errors = openclawResult?.valid ? builtInErrors.filter(({ rejected }) => !rejected) : builtInErrors;
  // OpenClaw validates in stages, so in an already invalid config a newly reported issue may have existed before.
  const invalidatesConfig =
    openclawResult?.valid === false &&
    (errors.length > 0 || (await validateWithOpenClaw(executable, plan.saved))?.valid !== false);
  const status = openclawResult?.valid ? "accepts" : "rejects";
  return {
    errors,
    rejections: invalidatesConfig && errors.length === 0 ? openclawResult.issues : [],
    openclaw: openclawResult ? status : "silent",
    allowed: errors.length === 0 && !invalidatesConfig,
  };
}
