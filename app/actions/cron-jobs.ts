"use server";
import {
  convertFormToCronRecord,
  getFormSchedule,
  validateCronJobForm,
  type CronJobForm,
} from "@/lib/changes/cron-job-form";
import type { JsonObject } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import { formatSchedule, formatTimestamp } from "@/lib/resolve/cron/format-schedule";
import { getNextRuns } from "@/lib/resolve/cron/schedule";
import { getLocalTimeZone } from "@/lib/resolve/time-zone";
import { openScratchStore } from "@/lib/server/cron/scratch";
import { openCronJobStore, type DraftUpdate } from "@/lib/server/cron/store";
import type { UnmaskedRequestContext } from "@/lib/server/request/context";
import { createCronContext } from "@/lib/server/request/cron-context";
import { runServerAction, stageDraftChanges } from "@/lib/server/request/server-action";
import {
  previewCronJobInput,
  saveCronJobInput,
  saveHeartbeatScratchInput,
  setCronJobEnabledInput,
  type CronJobPreview,
} from "@/lib/view-models/actions/cron-jobs";
import { idInput } from "@/lib/view-models/actions/input";
import type { ActionResult } from "@/lib/view-models/actions/result";

/** A gateway call takes seconds, so entries that were added to the draft during the call are preserved. */
function applyDraftUpdate(context: UnmaskedRequestContext, { entries, changes }: DraftUpdate): void {
  const current = context.dashboard.drafts.get(context.browserId).entries;
  const retained = current.filter((entry) => entries.includes(entry) || !context.entries.includes(entry));
  stageDraftChanges({ ...context, entries: retained }, changes);
}

async function stageCronJobEdit(
  context: UnmaskedRequestContext,
  id: string | undefined,
  fields: JsonObject | undefined,
): Promise<void> {
  applyDraftUpdate(context, (await openCronJobStore(createCronContext(context))).edit(id, fields));
}

export async function saveCronJob(id: string | undefined, form: CronJobForm): Promise<ActionResult<void>> {
  return runServerAction("write", saveCronJobInput, { id, form }, (context) => {
    const [field, problem] = Object.entries(validateCronJobForm(context.drafted, form))[0] ?? [];
    if (problem) throw new UserError(problem, field);
    return stageCronJobEdit(context, id, convertFormToCronRecord(form));
  });
}

export async function setCronJobEnabled(id: string, enabled: boolean): Promise<ActionResult<void>> {
  return runServerAction("write", setCronJobEnabledInput, { id, enabled }, (context) =>
    stageCronJobEdit(context, id, { enabled }),
  );
}

export async function removeCronJob(id: string): Promise<ActionResult<void>> {
  return runServerAction("write", idInput, { id }, (context) => stageCronJobEdit(context, id, undefined));
}

export async function previewCronJob(form: CronJobForm): Promise<ActionResult<CronJobPreview>> {
  return runServerAction("read", previewCronJobInput, { form }, ({ drafted, t }): CronJobPreview => {
    const problems = validateCronJobForm(drafted, form);
    const messages = Object.fromEntries(
      Object.entries(problems).map(([field, localizedText]) => [field, t(localizedText)]),
    );
    if (problems.expr ?? problems.every ?? problems.at ?? problems.tz) return { problems: messages };
    const schedule = getFormSchedule(form);
    const timeZone = (form.kind !== "every" && form.tz.trim()) || getLocalTimeZone();
    const runs = schedule.kind === "cron" ? getNextRuns(schedule, Date.now(), 3) : [];
    return {
      problems: messages,
      description: t(formatSchedule(schedule, timeZone)),
      nextRuns: runs.map((ms) => t(formatTimestamp(ms, timeZone))),
    };
  });
}

export async function saveHeartbeatScratch(
  agentId: string,
  seenRevision: number,
  text: string,
): Promise<ActionResult<void>> {
  return runServerAction(
    "write",
    saveHeartbeatScratchInput,
    { agentId, seenRevision, text },
    async (requestContext) => {
      const context = createCronContext(requestContext);
      const scratch = await openScratchStore(context, await openCronJobStore(context), agentId);
      applyDraftUpdate(requestContext, scratch.edit(text, seenRevision));
    },
  );
}
