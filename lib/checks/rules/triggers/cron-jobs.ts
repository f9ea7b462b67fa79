import type { Installation } from "@/lib/installation";
import { getCronJobStore, getFileCronJobs, type FileCronJobs } from "@/lib/resolve/cron/jobs";

/** Returns the cron jobs in cron/jobs.json, or none when this OpenClaw version stores cron jobs in its database. */
export function getEffectiveFileCronJobs(installation: Installation): FileCronJobs {
  return getCronJobStore(installation) === "file" ? getFileCronJobs(installation) : { jobs: [] };
}
