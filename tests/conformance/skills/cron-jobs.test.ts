import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  convertCronJobToForm,
  convertFormToCronRecord,
  createEmptyCronJobForm,
  type CronJobForm,
} from "@/lib/changes/cron-job-form";
import { stageChanges } from "@/lib/draft";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { BundledRelease } from "@/lib/openclaw/releases";
import type { CronJob } from "@/lib/resolve/cron/jobs";
import { openScratchStore } from "@/lib/server/cron/scratch";
import { openCronJobStore, type DraftUpdate } from "@/lib/server/cron/store";
import { InstallationStore } from "@/lib/server/installation/store";
import { findExecutable } from "@/lib/server/openclaw/executable";
import { saveDraftEntries } from "@/lib/server/save/save";
import { createTempHome } from "../../support/home";
import {
  createGatewayConfig,
  createOpenClawTestEnv,
  findFreePort,
  openclawNode,
  startGateway,
  VERSIONS,
} from "../../support/real-openclaw";

const JOB_FORM: CronJobForm = {
  ...createEmptyCronJobForm("main"),
  name: "Tea 茶",
  expr: "0 9 1 1 *",
  tz: "Asia/Shanghai",
  message: 'Say "hi"\nthen go',
};

const listFormEdits = (version: BundledRelease): Partial<CronJobForm>[] => [
  { name: "Renamed", kind: "every", every: "9d", session: "session", sessionName: "tea", to: "123" },
  {
    kind: "at",
    // The gateway runs on the real clock, and accepts only a time within the next ten years.
    at: `${new Date().getFullYear() + 2}-01-01T09:00`,
    to: getReleaseFacts(version).cronJobs.canClearDelivery ? "" : "456",
  },
  { kind: "cron", tz: "", session: "main", message: "In the main session" },
  { session: "isolated", delivery: "none" },
];

test.each(VERSIONS as BundledRelease[])(
  "OpenClaw %s applies every kind of cron job edit as entered in the form",
  async (version) => {
    const port = await findFreePort();
    const { home, stateDir, path, remove } = createTempHome({ "openclaw.json": createGatewayConfig(port) });
    onTestFinished(remove);
    const env = createOpenClawTestEnv(version, home);
    const executable = await findExecutable(env);
    const store = new InstallationStore({
      executable,
      locations: { home, stateDir, configFile: path("openclaw.json"), cwd: home, env },
    });
    const createContext = () => ({
      executable,
      saved: store.getInstallation(),
      drafted: store.getInstallation(),
      entries: [],
    });
    const openStore = () => openCronJobStore(createContext());
    const listUserJobs = async () => (await openStore()).jobs.filter(({ declarationKey }) => !declarationKey);
    const saveUpdate = async ({ changes }: DraftUpdate) => {
      const result = await saveDraftEntries(store, stageChanges(store.getInstallation(), [], changes), {
        author: "dashboard",
      });
      expect(result.status).toBe("saved");
      return "gatewayFailure" in result ? result.gatewayFailure?.en : undefined;
    };
    const addJob = async () =>
      expect(await saveUpdate((await openStore()).edit(undefined, convertFormToCronRecord(JOB_FORM)))).toBeUndefined();

    // jobs.json must be written before the gateway starts, whereas the database can be written only through a running
    // gateway.
    const usesFile = getReleaseFacts(version).cronJobs.store === "file";
    if (usesFile) await addJob();
    const gateway = await startGateway(version, home, port);
    onTestFinished(gateway.stop);
    if (!usesFile) await addJob();

    let [job] = (await listUserJobs()) as [CronJob];
    expect(convertFormToCronRecord(convertCronJobToForm(job))).toEqual(convertFormToCronRecord(JOB_FORM));
    for (const fields of listFormEdits(version)) {
      const expected = convertFormToCronRecord({ ...convertCronJobToForm(job), ...fields });
      expect(await saveUpdate((await openStore()).edit(job.id, expected))).toBeUndefined();
      [job] = (await listUserJobs()) as [CronJob];
      expect(convertFormToCronRecord(convertCronJobToForm(job))).toEqual(expected);
    }

    const hasScratch = getReleaseFacts(version).heartbeat.instructions === "scratch";
    if (hasScratch) {
      const scratch = await openScratchStore(createContext(), await openStore(), "main");
      expect(await saveUpdate(scratch.edit("- water 浇水", scratch.revision))).toBeUndefined();
      expect(await saveUpdate(scratch.edit("from a stale page", scratch.revision))).toMatch(/revision-conflict/);
    }

    await gateway.stop();
    if (usesFile) return;
    const filesBefore = readdirSync(path("state"));
    const childArgs = ["--import", "tsx", join(import.meta.dirname, "read-database-process.ts"), home, version];
    const childOutput = JSON.parse(execFileSync(openclawNode, childArgs, { encoding: "utf8" }));
    expect(
      convertFormToCronRecord(convertCronJobToForm(childOutput.jobs.find(({ id }: CronJob) => id === job.id))),
    ).toEqual(convertFormToCronRecord(convertCronJobToForm(job)));
    expect(childOutput.scratch?.text).toBe(hasScratch ? "- water 浇水" : undefined);
    expect(readdirSync(path("state"))).toEqual(filesBefore);
  },
);
