import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import type { Change } from "@/lib/formats/change";
import { describeError } from "@/lib/server/errors";
import { finishInterruptedSave } from "@/lib/server/save/interrupted";
import { createTempHome } from "../support/home";
import { snapshotDirectory } from "../support/snapshot";
import { buildSampleChanges, createTestStore, FIXTURE_FILES, prepareSave, SET_PORT_CHANGE } from "./fixtures";
import { runSaveProcess } from "./run-save-process";
import { interceptWrites } from "./write-interceptor.js";

const SAVED_CONFIG = FIXTURE_FILES["openclaw.json"].replace("18789", "19001");
const isWindows = process.platform === "win32";

function createFixture() {
  const home = createTempHome(FIXTURE_FILES);
  onTestFinished(home.remove);
  return { ...home, store: createTestStore(home.home), takeSnapshot: () => snapshotDirectory(home.stateDir) };
}

type FaultInjector = (step: number, name: string, args: any[]) => void;

/**
 * Calls `runSave` with `injectFault` active. Returns the save status or the user-facing error message, and the number
 * of write steps.
 */
async function saveWithFaults(runSave: ReturnType<typeof prepareSave>, injectFault: FaultInjector) {
  const stopIntercepting = interceptWrites(injectFault);
  const statusOrMessage = await runSave().then(
    ({ status }) => status,
    (error) => describeError(error).en,
  );
  return { statusOrMessage, stepCount: stopIntercepting() as number };
}

const createSystemError = (code: string, syscall: string) => Object.assign(new Error(code), { code, syscall });

test.each<[string, RegExp, (faultStep: number) => FaultInjector]>([
  [
    "the disk fills up",
    /disk is full/,
    (faultStep) => (step, name) => {
      if (step >= faultStep && /^(open|write|fsync|mkdir)/.test(name)) throw createSystemError("ENOSPC", name);
    },
  ],
  [
    "a rename fails permanently",
    /EIO/,
    (faultStep) => (step, name) => {
      if (step === faultStep && name === "renameSync") throw createSystemError("EIO", name);
    },
  ],
])(
  "when %s at any step, the save is atomic without recovery and can be retried",
  async (_, expectedMessage, createFaultInjector) => {
    const baseline = createFixture();
    const beforeSnapshot = baseline.takeSnapshot();
    const { stepCount } = await saveWithFaults(
      prepareSave(baseline.store, buildSampleChanges(baseline.stateDir)),
      () => {},
    );
    let failureCount = 0;
    for (let step = 1; step <= stepCount; step++) {
      const { store, stateDir, takeSnapshot } = createFixture();
      const runSave = prepareSave(store, buildSampleChanges(stateDir));
      const { statusOrMessage } = await saveWithFaults(runSave, createFaultInjector(step));
      if (statusOrMessage !== "saved") {
        failureCount++;
        expect([statusOrMessage, takeSnapshot(), [...store.history.listEntries()]], `step ${step}`).toEqual([
          expect.stringMatching(expectedMessage),
          beforeSnapshot,
          [],
        ]);
        await runSave();
      }
      expect(takeSnapshot()).toEqual(baseline.takeSnapshot());
    }
    expect(failureCount).toBeGreaterThan(5);
  },
);

test("when a file stays held open, as on Windows, the save is rolled back and names the cause", async () => {
  const { store, stateDir, path, takeSnapshot } = createFixture();
  const beforeSnapshot = takeSnapshot();
  const { statusOrMessage } = await saveWithFaults(
    prepareSave(store, buildSampleChanges(stateDir)),
    (_, name, args) => {
      if (name === "renameSync" && args[1] === path("openclaw.json")) throw createSystemError("EPERM", name);
    },
  );
  expect([statusOrMessage, takeSnapshot(), [...store.history.listEntries()]]).toEqual([
    expect.stringMatching(/permission denied/),
    beforeSnapshot,
    [],
  ]);
});

test("recovery completes a save during which the file system became read-only", async () => {
  const { store, stateDir, home, read, path } = createFixture();
  let isReadOnly = false;
  const { statusOrMessage } = await saveWithFaults(
    prepareSave(store, buildSampleChanges(stateDir)),
    (_, name, args) => {
      isReadOnly ||= name === "renameSync" && args[1] === path("openclaw.json");
      if (isReadOnly) throw createSystemError("EROFS", name);
    },
  );
  expect(statusOrMessage).toMatch(/read-only/);
  utimesSync(path("openclaw.json.lock"), 0, 0);
  await finishInterruptedSave(createTestStore(home));
  expect([read("openclaw.json"), read(".env")]).toEqual([SAVED_CONFIG, "FIRST=1\nSECOND=2\n"]);
});

test.skipIf(isWindows).each([".", "workspace"])(
  "reports the read-only directory %s and writes nothing",
  async (directory) => {
    const { home, stateDir, path, takeSnapshot } = createFixture();
    // Root bypasses permission checks, so the save runs as the user nobody (65534).
    const userId = process.getuid!() === 0 ? 65534 : undefined;
    if (userId)
      for (const name of [".", ...(readdirSync(home, { recursive: true }) as string[])])
        chownSync(join(home, name), userId, userId);
    const before = takeSnapshot();
    chmodSync(path(directory), 0o500);
    const { message } = await runSaveProcess({ home, changes: buildSampleChanges(stateDir), userId });
    chmodSync(path(directory), 0o700);
    expect([message, takeSnapshot()]).toEqual([expect.stringContaining(path(directory)), before]);
    expect(message).toContain("permission denied");
  },
);

describe("a file that changes after the draft was created", () => {
  const createTextChange = (file: string): Change => ({ kind: "text", file, before: "- one\n", after: "- ONE\n" });

  test.each(["openclaw.json", "tools.json5", "workspace/MEMORY.md"])(
    "reports a conflict and recreates no file when %s was deleted",
    async (name) => {
      const { store, path, takeSnapshot } = createFixture();
      const runSave = prepareSave(store, [SET_PORT_CHANGE, createTextChange(path("workspace/MEMORY.md"))]);
      rmSync(path(name));
      const before = takeSnapshot();
      expect([(await runSave()).status, takeSnapshot()]).toEqual(["conflict", before]);
    },
  );

  test("preserves an agent's append made at any step of a save", async () => {
    for (let faultStep = 1; ; faultStep++) {
      const { store, path, read } = createFixture();
      const file = path("workspace/MEMORY.md");
      const result = await saveWithFaults(
        prepareSave(store, [createTextChange(file)]),
        (step) => step === faultStep && appendFileSync(file, "- two\n"),
      );
      if (result.stepCount < faultStep) break;
      expect([result.statusOrMessage, read("workspace/MEMORY.md")], `step ${faultStep}`).toEqual([
        "saved",
        "- ONE\n- two\n",
      ]);
    }
  });

  test("detects a conflict when the file's size and timestamps are unchanged", async () => {
    const { store, write, read } = createFixture();
    const runSave = prepareSave(store, [SET_PORT_CHANGE]);
    Object.assign(store.getInstallation().disk, { findChangedPaths: () => [] });
    write("openclaw.json", FIXTURE_FILES["openclaw.json"].replace("18789", "20002"));
    expect([(await runSave()).status, read("openclaw.json")]).toEqual(["conflict", expect.stringContaining("20002")]);
  });
});

describe.skipIf(isWindows)("symlinks", () => {
  test("preserves a symlinked config and the mode of its target", async () => {
    const { store, path, read } = createFixture();
    renameSync(path("openclaw.json"), path("../dotfiles.json"));
    chmodSync(path("../dotfiles.json"), 0o640);
    symlinkSync("../dotfiles.json", path("openclaw.json"));
    await prepareSave(store, [SET_PORT_CHANGE])();
    expect(lstatSync(path("openclaw.json")).isSymbolicLink()).toBe(true);
    expect([read("../dotfiles.json"), lstatSync(path("../dotfiles.json")).mode & 0o777]).toEqual([SAVED_CONFIG, 0o640]);
  });

  test.each([
    ["openclaw.json", "gone.json"],
    ["openclaw.json", "openclaw.json"],
    ["workspace/memory", "../../gone"],
  ])("neither replaces nor follows the broken symlink %s -> %s", async (name, target) => {
    const { store, path, takeSnapshot } = createFixture();
    rmSync(path(name), { force: true });
    symlinkSync(target, path(name));
    const before = takeSnapshot();
    const runSave = prepareSave(store, [
      SET_PORT_CHANGE,
      { kind: "append", file: path("workspace/memory/a.md"), text: "x" },
    ]);
    expect((await saveWithFaults(runSave, () => {})).statusOrMessage).toMatch(/symlink|is gone/);
    expect([takeSnapshot(), lstatSync(path(name)).isSymbolicLink(), existsSync(path("../gone"))]).toEqual([
      before,
      true,
      false,
    ]);
  });
});

describe("OpenClaw's config lock", () => {
  const createLockText = (pid: number) => JSON.stringify({ pid, createdAt: new Date().toISOString() });

  test.each([
    ["of an exited process", () => createLockText(spawnSync(process.execPath, ["-e", ""]).pid), 0],
    ["that is older than 30 seconds", () => createLockText(process.pid), 31_000],
    ["that was left empty", () => "", 0],
    ["that is invalid JSON", () => '{"pid": "x', 0],
  ])("a lock %s is treated as stale", async (_, getLockText, ageMs) => {
    const { store, path, write, read } = createFixture();
    write("openclaw.json.lock", getLockText());
    utimesSync(path("openclaw.json.lock"), new Date(), new Date(Date.now() - ageMs));
    await prepareSave(store, [SET_PORT_CHANGE])();
    expect([read("openclaw.json"), existsSync(path("openclaw.json.lock"))]).toEqual([SAVED_CONFIG, false]);
  });

  test("waits for an active lock and preserves its owner's write", async () => {
    const { store, path, write, read } = createFixture();
    write("openclaw.json.lock", createLockText(process.pid));
    const pendingSave = prepareSave(store, [SET_PORT_CHANGE])();
    await sleep(300);
    expect(read("openclaw.json")).toBe(FIXTURE_FILES["openclaw.json"]);
    appendFileSync(path("openclaw.json"), "// theirs\n");
    rmSync(path("openclaw.json.lock"));
    await pendingSave;
    expect(read("openclaw.json")).toBe(`${SAVED_CONFIG}// theirs\n`);
  });

  test("fails the save and leaves the lock file unchanged when the lock is never released", async () => {
    const { store, write, takeSnapshot } = createFixture();
    write("openclaw.json.lock", createLockText(process.pid));
    const before = takeSnapshot();
    await expect(prepareSave(store, [SET_PORT_CHANGE])()).rejects.toThrow(/Another program/);
    expect(takeSnapshot()).toEqual(before);
  });
});
