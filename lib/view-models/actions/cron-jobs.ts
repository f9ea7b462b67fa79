import * as z from "zod/mini";
import type { CronJobForm } from "@/lib/changes/cron-job-form";
import type { ActionResult } from "./result";
import { checkFields, validateRequired } from "./rules";

const cronJobFieldsSchema = z.object({
  name: z.string(),
  agentId: z.string(),
  kind: z.string(),
  expr: z.string(),
  every: z.string(),
  at: z.string(),
  tz: z.string(),
  session: z.string(),
  sessionName: z.string(),
  message: z.string(),
  delivery: z.string(),
  channel: z.string(),
  to: z.string(),
}) satisfies z.ZodMiniType<CronJobForm>;

/** The server checks the schedule, which keeps the cron parser out of the client bundle. */
export const cronJobFormSchema = cronJobFieldsSchema.check(
  checkFields(({ name, message, session, sessionName }) => ({
    name: validateRequired(name),
    message: validateRequired(message),
    sessionName: session === "session" ? validateRequired(sessionName) : undefined,
  })),
);

export const saveCronJobInput = z.object({ id: z.optional(z.string()), form: cronJobFormSchema });
export const previewCronJobInput = z.object({ form: cronJobFieldsSchema });
export const setCronJobEnabledInput = z.object({ id: z.string(), enabled: z.boolean() });
export const saveHeartbeatScratchInput = z.object({ agentId: z.string(), seenRevision: z.number(), text: z.string() });

export interface CronJobPreview {
  problems: Partial<Record<keyof CronJobForm, string>>;
  /** Human-readable description of the schedule. `nextRuns` holds its formatted upcoming run times. */
  description?: string;
  nextRuns?: string[];
}

export interface CronJobActions {
  saveCronJob(id: string | undefined, form: CronJobForm): Promise<ActionResult<void>>;
  setCronJobEnabled(id: string, enabled: boolean): Promise<ActionResult<void>>;
  removeCronJob(id: string): Promise<ActionResult<void>>;
  previewCronJob(form: CronJobForm): Promise<ActionResult<CronJobPreview>>;
}
