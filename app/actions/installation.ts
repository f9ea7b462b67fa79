"use server";
import { extractVersion } from "@/lib/openclaw/releases";
import { invalidatePages, runServerAction } from "@/lib/server/request/server-action";
import { setPracticeMode } from "@/lib/server/request/session";
import { switchPracticeModeInput } from "@/lib/view-models/actions/dashboard";
import { versionInput } from "@/lib/view-models/actions/input";
import type { ActionResult } from "@/lib/view-models/actions/result";

/** Selects the OpenClaw release. A `version` that is not a release number restores automatic detection. */
export async function selectVersion(version: string): Promise<ActionResult<void>> {
  return runServerAction("write", versionInput, { version }, ({ dashboard }) => {
    dashboard.selectVersion(extractVersion(version));
    invalidatePages();
  });
}

export async function switchPracticeMode(isEnabled: boolean): Promise<ActionResult<void>> {
  return runServerAction("read", switchPracticeModeInput, { isEnabled }, () => setPracticeMode(isEnabled));
}
