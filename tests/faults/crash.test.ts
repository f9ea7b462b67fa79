import { appendFileSync, existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { finishInterruptedSave } from "@/lib/server/save/interrupted";
import { openTab } from "../support/actions";
import { startDashboard } from "../support/command";
import { createTempHome, type TempHome } from "../support/home";
import { snapshotDirectory } from "../support/snapshot";
import { buildSampleChanges, createTestStore, FIXTURE_FILES } from "./fixtures";
import { runSaveProcess } from "./run-save-process";

const ALL_CHANGE_INDEXES = [0, 1, 2, 3, 4, 5, 6];

function createTestHome() {
  const home = createTempHome(FIXTURE_FILES);
  onTestFinished(home.remove);
  return home;
}

const createSaveJob = ({ home, stateDir }: TempHome, changeIndexes: number[]) => ({
  home,
  changes: changeIndexes.map((changeIndex) => buildSampleChanges(stateDir)[changeIndex]!),
});

/** Runs the save without faults, and returns its step count and the snapshots from before and after it. */
async function runBaselineSave(changeIndexes: number[]) {
  const home = createTestHome();
  const beforeSnapshot = snapshotDirectory(home.stateDir);
  const { steps, message } = await runSaveProcess(createSaveJob(home, changeIndexes));
  expect(message).toBe("saved");
  return { changeIndexes, steps, beforeSnapshot, afterSnapshot: snapshotDirectory(home.stateDir) };
}

/** Runs start-up recovery. A leftover lock file is first backdated by 60 seconds, so that it counts as stale. */
async function runRecovery({ home, path, stateDir }: TempHome) {
  const store = createTestStore(home);
  if (existsSync(path("openclaw.json.lock")))
    utimesSync(path("openclaw.json.lock"), new Date(), new Date(Date.now() - 60_000));
  await finishInterruptedSave(store);
  const { "openclaw.json.lock": _, ...files } = snapshotDirectory(stateDir);
  return { files, historyCount: [...store.history.listEntries()].length };
}

test("200 saves killed at a random step are fully applied or fully rolled back after recovery", async () => {
  const baselines = await Promise.all([[0], [0, 2], [3, 4, 5], ALL_CHANGE_INDEXES].map(runBaselineSave));
  const outcomeCounts = { completed: 0, rolledBack: 0, partiallyWritten: 0 };
  const samples = fc.sample(fc.noBias(fc.tuple(fc.constantFrom(...baselines), fc.nat())), 200);
  const runWorker = async () => {
    for (let sample = samples.pop(); sample; sample = samples.pop()) {
      const [{ changeIndexes, steps, beforeSnapshot, afterSnapshot }, random] = sample;
      // Every second kill occurs in the last 12 steps, during which the files are replaced.
      const [home, killAtStep] = [createTestHome(), steps - (random % (samples.length % 2 ? 12 : steps))];
      expect((await runSaveProcess({ ...createSaveJob(home, changeIndexes), killAtStep })).wasKilled).toBe(true);
      const crashSnapshot = snapshotDirectory(home.stateDir);
      const matchesSnapshot = (snapshot: typeof crashSnapshot) =>
        Object.keys({ ...beforeSnapshot, ...afterSnapshot }).every((name) => crashSnapshot[name] === snapshot[name]);
      if (!matchesSnapshot(beforeSnapshot) && !matchesSnapshot(afterSnapshot)) outcomeCounts.partiallyWritten++;

      const { files, historyCount } = await runRecovery(home);
      expect(files, `changes ${changeIndexes}, step ${killAtStep}`).toEqual(
        historyCount === 1 ? afterSnapshot : beforeSnapshot,
      );
      outcomeCounts[historyCount === 1 ? "completed" : "rolledBack"]++;
    }
  };
  await Promise.all([runWorker(), runWorker()]);
  expect(Math.min(...Object.values(outcomeCounts)), JSON.stringify(outcomeCounts)).toBeGreaterThan(3);
});

/** Returns a home directory in which a killed save of all changes has replaced some files, but not openclaw.json. */
async function createPartialSave(steps: number) {
  for (let killAtStep = steps; ; killAtStep--) {
    const home = createTestHome();
    await runSaveProcess({ ...createSaveJob(home, ALL_CHANGE_INDEXES), killAtStep });
    if (home.read("openclaw.json") === FIXTURE_FILES["openclaw.json"]) return { home, killAtStep };
  }
}

test("rolls back the save when a file not yet replaced is edited before recovery, even if recovery is also killed", async () => {
  const { steps, beforeSnapshot } = await runBaselineSave(ALL_CHANGE_INDEXES);
  const { killAtStep } = await createPartialSave(steps);
  for (let recoveryStep = 1, wasKilled = true; wasKilled; recoveryStep += 3) {
    const home = createTestHome();
    await runSaveProcess({ ...createSaveJob(home, ALL_CHANGE_INDEXES), killAtStep });
    expect(home.read(".env")).toContain("SECOND");
    appendFileSync(home.path("openclaw.json"), "// by hand\n");
    ({ wasKilled } = await runSaveProcess({ home: home.home, killAtStep: recoveryStep }));
    expect((await runRecovery(home)).files, `step ${recoveryStep}`).toEqual({
      ...beforeSnapshot,
      "openclaw.json": `${beforeSnapshot["openclaw.json"]}// by hand\n`,
    });
  }
});

test("completes the save and keeps the appended line when an agent appends to an already replaced file", async () => {
  const { steps, afterSnapshot } = await runBaselineSave(ALL_CHANGE_INDEXES);
  const { home } = await createPartialSave(steps);
  appendFileSync(home.path("workspace/MEMORY.md"), "- three\n");
  const memoryFile = join("workspace", "MEMORY.md");
  expect((await runRecovery(home)).files).toEqual({
    ...afterSnapshot,
    [memoryFile]: `${afterSnapshot[memoryFile]}- three\n`,
  });
});

test.each([1, 3, 5])(
  "a server killed before replacing file %i completes the save on its next start",
  async (fileNumber) => {
    const [{ afterSnapshot }, home] = [await runBaselineSave(ALL_CHANGE_INDEXES), createTestHome()];
    const preload = pathToFileURL(join(import.meta.dirname, "kill-before-rename.js"));
    const crashingServer = await startDashboard(home.home, [], {
      NODE_OPTIONS: `--import=${preload}`,
      KILL_AT_FILE: String(fileNumber),
    });
    onTestFinished(() => crashingServer.stop());
    const tab = await openTab(crashingServer);
    expect(await tab.stageChanges(...createSaveJob(home, ALL_CHANGE_INDEXES).changes)).toMatchObject({ ok: true });
    await expect(tab.saveDraft()).rejects.toThrow(/socket hang up|ECONNRESET|aborted/);

    const restartedServer = await startDashboard(home.home);
    onTestFinished(() => restartedServer.stop());
    expect(snapshotDirectory(home.stateDir)).toEqual(afterSnapshot);
    // The draft persists across the crash, and saving it again must not apply any change twice.
    expect(await (await openTab(restartedServer)).saveDraft()).toMatchObject({ value: { saved: true } });
    expect(snapshotDirectory(home.stateDir)).toEqual(afterSnapshot);
  },
);
