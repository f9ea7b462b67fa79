"use server";
import { getAgent } from "@/lib/resolve/agents";
import { readLocalCronJobs } from "@/lib/server/cron/store";
import { runServerAction } from "@/lib/server/request/server-action";
import { getServerRuntime } from "@/lib/server/runtime";
import { exportPageInput } from "@/lib/view-models/actions/dashboard";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { buildRedactedPanorama } from "@/lib/view-models/panorama/redact";

/** Renders the shareable HTML page for `agentId`, with the draft applied. */
export async function exportPage(agentId: string): Promise<ActionResult<string>> {
  return runServerAction("read", exportPageInput, { agentId }, ({ drafted, t }) => {
    const panorama = buildRedactedPanorama(drafted, getAgent(drafted, agentId), readLocalCronJobs(drafted).value);
    return getServerRuntime().renderExport(panorama, t.locale);
  });
}
