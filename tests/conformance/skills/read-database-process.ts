// Runs under OpenClaw's Node, which has node:sqlite. Prints the cron jobs and heartbeat instructions that the dashboard
// reads from the state directory's database.
import { readDatabaseCronJobs, readDatabaseScratch } from "@/lib/server/cron/database";
import { createTestInstallation } from "../../support/installation";

const [home, version] = process.argv.slice(2);
const installation = createTestInstallation({}, { home, version });
const { value: jobs, problem } = readDatabaseCronJobs(installation);
const heartbeatJob = jobs?.find(({ declarationKey }) => declarationKey === "heartbeat:main");
console.log(
  JSON.stringify({ jobs, problem, scratch: heartbeatJob && readDatabaseScratch(installation, heartbeatJob.id).value }),
);
