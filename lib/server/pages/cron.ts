import type { JsonObject } from "@/lib/formats/json-path";
import { parseCronJob, type CronJob, type CronJobListing } from "@/lib/resolve/cron/jobs";
import { openScratchStore, type ScratchStore } from "../cron/scratch";
import { openCronJobStore, readLocalCronJobs } from "../cron/store";
import { getUnmaskedContext, type UnmaskedRequestContext } from "../request/context";
import { createCronContext } from "../request/cron-context";
import { maskLocalizedText } from "../request/masked-findings";

// Cron jobs from the database or the gateway bypass the masked snapshot, so their strings are masked here.

function maskCronJob({ dashboard, drafted }: UnmaskedRequestContext, { id, stored }: CronJob): CronJob {
  // The job is masked as JSON, so that each value's key is available as context for secret detection.
  const masked = dashboard.masker.maskText(drafted, drafted.configFile, JSON.stringify(stored));
  return { ...parseCronJob(JSON.parse(masked) as JsonObject), id };
}

/** Reads the cron jobs without calling the gateway. Returns `undefined` when they cannot be read locally. */
export async function readMaskedCronJobs(): Promise<CronJob[] | undefined> {
  const context = await getUnmaskedContext();
  return readLocalCronJobs(context.drafted).value?.map((job) => maskCronJob(context, job));
}

export async function loadMaskedCronJobs(): Promise<CronJobListing> {
  const context = await getUnmaskedContext();
  const { dashboard, drafted } = context;
  const { route, jobs, problem } = await openCronJobStore(createCronContext(context));
  return {
    route,
    problem: problem && maskLocalizedText(dashboard.masker, drafted, problem),
    jobs: jobs.map((job) => ({ ...maskCronJob(context, job), pending: job.pending })),
  };
}

export async function loadMaskedScratch(
  agentId: string,
): Promise<Omit<ScratchStore, "edit"> & Pick<CronJobListing, "route">> {
  const context = await getUnmaskedContext();
  const { dashboard, drafted } = context;
  const store = await openCronJobStore(createCronContext(context));
  const { text, revision, isPending, problem } = await openScratchStore(createCronContext(context), store, agentId);
  return {
    route: store.route,
    revision,
    isPending,
    text: text && dashboard.masker.maskMessage(drafted, text),
    problem: problem && maskLocalizedText(dashboard.masker, drafted, problem),
  };
}
