import { chmodSync, chownSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { createTempHome } from "../support/home";
import { snapshotDirectory } from "../support/snapshot";
import { buildSampleChanges, FIXTURE_FILES, SET_PORT_CHANGE } from "./fixtures";
import { runSaveProcess } from "./run-save-process";

const [OWNER_ID, MEMBER_ID, GROUP_ID] = [61001, 61002, 61003];
const MEMBER = { userId: MEMBER_ID, groupIds: [MEMBER_ID, GROUP_ID] };

beforeEach(({ skip }) => skip(process.getuid?.() !== 0, "needs root, to act as other users"));

const listPaths = (directory: string) =>
  [".", ...readdirSync(directory, { recursive: true, encoding: "utf8" })].map((name) => join(directory, name));
const listOwners = (directory: string) => [
  ...new Set(listPaths(directory).map((path) => `${statSync(path).uid}:${statSync(path).gid}`)),
];

/** Creates a temporary home directory with a group-writable installation that belongs to `OWNER_ID`. */
function createSharedHome() {
  const home = createTempHome(FIXTURE_FILES);
  onTestFinished(home.remove);
  chmodSync(home.home, 0o777);
  for (const path of listPaths(home.stateDir)) {
    chownSync(path, OWNER_ID, GROUP_ID);
    chmodSync(path, statSync(path).isDirectory() ? 0o770 : 0o660);
  }
  return home;
}

test("a save as root preserves or inherits the owner and group of every file and directory", async () => {
  const { home, stateDir, path } = createSharedHome();
  chownSync(home, OWNER_ID, GROUP_ID);
  expect((await runSaveProcess({ home, changes: buildSampleChanges(stateDir) })).message).toBe("saved");
  expect(existsSync(path("workspace/memory/new.md"))).toBe(true);
  expect(listOwners(home)).toEqual([`${OWNER_ID}:${GROUP_ID}`]);
});

test("a new file in a root-owned directory inherits the config file's owner", async () => {
  const { home, path } = createSharedHome();
  chownSync(path("workspace"), 0, 0);
  await runSaveProcess({ home, changes: [{ kind: "append", file: path("workspace/memory/new.md"), text: "x" }] });
  expect(listOwners(path("workspace/memory"))).toEqual([`${OWNER_ID}:${GROUP_ID}`]);
});

test("a save by a group member preserves the owner, group and mode", async () => {
  const { home, stateDir, path, read } = createSharedHome();
  expect((await runSaveProcess({ home, changes: [SET_PORT_CHANGE], ...MEMBER })).message).toBe("saved");
  expect(read("openclaw.json")).toBe(FIXTURE_FILES["openclaw.json"].replace("18789", "19001"));
  expect([listOwners(stateDir), statSync(path("openclaw.json")).mode & 0o777]).toEqual([
    [`${OWNER_ID}:${GROUP_ID}`],
    0o660,
  ]);
});

test.each(["workspace/SOUL.md", "workspace/memory/new.md"])("a group member cannot create %s", async (name) => {
  const { home, stateDir, path } = createSharedHome();
  const snapshot = snapshotDirectory(stateDir);
  const { message } = await runSaveProcess({
    home,
    changes: [SET_PORT_CHANGE, { kind: "append", file: path(name), text: "x" }],
    ...MEMBER,
  });
  expect(message).toMatch(/would belong to you/);
  expect([snapshotDirectory(stateDir), listOwners(stateDir)]).toEqual([snapshot, [`${OWNER_ID}:${GROUP_ID}`]]);
});

test("a group member cannot replace a config that only its owner may write", async () => {
  const { home, stateDir, path } = createSharedHome();
  chmodSync(path("openclaw.json"), 0o640);
  const snapshot = snapshotDirectory(stateDir);
  const changes = [SET_PORT_CHANGE, { kind: "env", name: "SECOND", value: "2" } as const];
  expect((await runSaveProcess({ home, changes, ...MEMBER })).message).toMatch(/openclaw\.json: permission denied/);
  expect([snapshotDirectory(stateDir), listOwners(stateDir)]).toEqual([snapshot, [`${OWNER_ID}:${GROUP_ID}`]]);
});
