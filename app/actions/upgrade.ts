"use server";
import { buildPreUpgradeChanges } from "@/lib/checks/upgrade-impact";
import { getBundledRelease } from "@/lib/openclaw/releases";
import { runServerAction, stageDraftChanges } from "@/lib/server/request/server-action";
import { versionInput } from "@/lib/view-models/actions/input";
import type { ActionResult } from "@/lib/view-models/actions/result";

/** Stages the migrations to `version` that the current release also accepts. */
export async function stageMigrations(version: string): Promise<ActionResult<void>> {
  return runServerAction("write", versionInput, { version }, (context) =>
    stageDraftChanges(context, buildPreUpgradeChanges(context.drafted, getBundledRelease(version))),
  );
}
