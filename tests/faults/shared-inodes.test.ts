import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, linkSync, statSync, utimesSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { createSetChange, createUnsetChange } from "@/lib/formats/change";
import { finishInterruptedSave } from "@/lib/server/save/interrupted";
import { CLI_PATH } from "../support/command";
import { createTempHome } from "../support/home";
import { snapshotDirectory } from "../support/snapshot";
import { createTestStore, FIXTURE_FILES, prepareSave, SET_PORT_CHANGE } from "./fixtures";
import { runSaveProcess } from "./run-save-process";
import { interceptWrites } from "./write-interceptor.js";

const SAVED_CONFIG = FIXTURE_FILES["openclaw.json"].replace("18789", "19001");

function createHome() {
  const home = createTempHome({ ...FIXTURE_FILES, "../other-name.json": FIXTURE_FILES["openclaw.json"] });
  onTestFinished(home.remove);
  return home;
}

function createHardLinkedHome() {
  const home = createHome();
  linkSync(home.path("openclaw.json"), home.path("../hard-link.json"));
  return home;
}

describe.each([
  ["longer", createSetChange(["gateway", "bind"], "loopback")],
  ["shorter", createUnsetChange(["gateway"])],
])("a hard-linked config whose new text is %s", (_, change) => {
  const changes = [change, { kind: "env", name: "SECOND", value: "2" } as const];

  test("retains its hard link, and is either fully saved or unchanged after a crash at any step", async () => {
    const reference = createHardLinkedHome();
    const before = snapshotDirectory(reference.stateDir);
    const { steps } = await runSaveProcess({ home: reference.home, changes });
    const after = snapshotDirectory(reference.stateDir);
    expect(reference.read("../hard-link.json")).toBe(reference.read("openclaw.json"));
    expect(after["openclaw.json"]).not.toBe(before["openclaw.json"]);

    for (let killAtStep = 1; killAtStep <= steps; killAtStep++) {
      const { home, stateDir, path } = createHardLinkedHome();
      await runSaveProcess({ home, changes, killAtStep });
      if (existsSync(path("openclaw.json.lock"))) utimesSync(path("openclaw.json.lock"), 0, 0);
      await finishInterruptedSave(createTestStore(home));
      const { "openclaw.json.lock": _, ...files } = snapshotDirectory(stateDir);
      expect([before, after], `step ${killAtStep}`).toContainEqual(files);
      expect(statSync(path("openclaw.json")).nlink).toBe(2);
    }
  });
});

describe("a config that is bind-mounted as a single file", () => {
  const canMount = spawnSync("unshare", ["--mount", "true"]).status === 0;
  const SKIP_REASON = "needs root on Linux, to create a mount namespace";

  test("is saved from inside the container", ({ skip }) => {
    skip(!canMount, SKIP_REASON);
    const { home, path, read } = createHome();
    const script = 'mount --bind "$1" "$2" && "$3" "$4" set gateway.port 19001 --openclaw-version 2026.9.6';
    const paths = [path("../other-name.json"), path("openclaw.json"), process.execPath, CLI_PATH];
    const env = { HOME: home, PATH: process.env.PATH };
    const { status } = spawnSync("unshare", ["--mount", "sh", "-c", script, "sh", ...paths], { env });
    expect([status, read("../other-name.json")]).toEqual([0, SAVED_CONFIG]);
  });

  test("is updated in the container when it is saved on the host", async ({ skip }) => {
    skip(!canMount, SKIP_REASON);
    const { home, path } = createHome();
    const script = 'mount --bind "$1" "$2" && echo mounted && read line; cat "$2"';
    const container = spawn("unshare", [
      "--mount",
      "sh",
      "-c",
      script,
      "sh",
      path("openclaw.json"),
      path("../other-name.json"),
    ]);
    onTestFinished(() => void container.kill());
    await once(container.stdout, "data");
    await prepareSave(createTestStore(home), [SET_PORT_CHANGE])();
    container.stdin.end();
    expect(String(await once(container.stdout, "data"))).toBe(SAVED_CONFIG);
  });
});

test.each(["EPERM", "EACCES", "EBUSY"])("a rename that fails twice with %s is retried", async (code) => {
  const { home, read } = createHome();
  let renameCount = 0;
  const stop = interceptWrites((_: number, name: string) => {
    if (name === "renameSync" && ++renameCount % 3 !== 0) throw Object.assign(new Error(code), { code, syscall: name });
  });
  const { status } = await prepareSave(createTestStore(home), [SET_PORT_CHANGE])().finally(stop);
  expect([status, read("openclaw.json")]).toEqual(["saved", SAVED_CONFIG]);
});
