import { cpSync, linkSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import type { Change } from "@/lib/formats/change";
import { getAgent, getAgentDirectory } from "@/lib/resolve/agents";
import { getCronJobsFile } from "@/lib/resolve/cron/jobs";
import { getSkillRoots } from "@/lib/resolve/skills";
import { findLocations, type LocationOptions } from "@/lib/server/installation/locations";
import { InstallationStore } from "@/lib/server/installation/store";
import { openTab } from "../support/actions";
import { runCommand, startDashboard } from "../support/command";
import { createTempHome, type TestFiles } from "../support/home";
import { snapshotDirectory } from "../support/snapshot";
import { prepareSave, SET_PORT_CHANGE } from "./fixtures";

const FIX_ARGUMENTS = ["check", "--fix", "--openclaw-version", "2026.9.6"];
const isWindows = process.platform === "win32";

/**
 * Creates an installation at `originalName` in a temporary home directory, including the obsolete TOOLS.md, and copies
 * it to `.openclaw-copy`.
 */
function createOriginalAndCopy(
  getWorkspace: (originalDir: string) => string,
  originalName = ".openclaw",
  files: TestFiles = {},
) {
  const tempHome = createTempHome();
  onTestFinished(tempHome.remove);
  const [originalDir, copyDir] = [join(tempHome.home, originalName), join(tempHome.home, ".openclaw-copy")];
  const allFiles = {
    "openclaw.json": { gateway: { mode: "local" }, agents: { defaults: { workspace: getWorkspace(originalDir) } } },
    ".env": "FIRST=1\n",
    "workspace/AGENTS.md": "# Rules\n",
    "workspace/TOOLS.md": "# Tools\n\nThe printer is on the second floor.\n",
    ...files,
  };
  for (const [name, content] of Object.entries(allFiles)) tempHome.write(join(originalDir, name), content);
  cpSync(originalDir, copyDir, { recursive: true });
  return { ...tempHome, originalDir, copyDir, originalSnapshot: snapshotDirectory(originalDir) };
}

function createStore(home: string, options: LocationOptions, env = {}): InstallationStore {
  const locations = findLocations(options, { OPENCLAW_HOME: home, ...env });
  return new InstallationStore({ locations, version: "2026.9.6", dataDirectory: join(home, "data") });
}

const saveChange = async (store: InstallationStore, change: Change) => (await prepareSave(store, [change])()).status;
const createAppendChange = (file: string): Change => ({ kind: "append", file, text: "More.\n" });

test.each<[string, (originalDir: string) => string, string]>([
  ["a ~ path", () => "~/.openclaw/workspace", ".openclaw"],
  ["an absolute path", (originalDir) => `${originalDir}/workspace`, ".openclaw"],
  ["a path in a custom state directory", (originalDir) => `${originalDir}/workspace`, "srv/bot"],
  ["a path of another machine", () => "/home/absent-user/.openclaw/workspace", ".openclaw"],
])("check --fix on a copy whose workspace is %s fixes only the copy", async (_, getWorkspace, originalName) => {
  const { home, originalDir, copyDir, originalSnapshot } = createOriginalAndCopy(getWorkspace, originalName);
  await runCommand(home, [...FIX_ARGUMENTS, "--state-dir", copyDir]);
  expect(snapshotDirectory(originalDir)).toEqual(originalSnapshot);
  expect(readFileSync(join(copyDir, "workspace/AGENTS.md"), "utf8")).toContain("second floor");
});

test.each(["downloads/openclaw.json", "downloads/theirs.json", "openclaw.json", ".openclaw/theirs.json"])(
  "check --fix on the downloaded config %s fixes only that file",
  async (name) => {
    const { home, path, write, read } = createOriginalAndCopy(() => "~/.openclaw/workspace");
    const snapshot = snapshotDirectory(path("workspace"));
    write(
      `../${name}`,
      '{ gateway: { mode: "local" }\n agents: { defaults: { workspace: "~/.openclaw/workspace" } } }',
    );
    const { stdout } = await runCommand(home, [...FIX_ARGUMENTS, join(home, name)]);
    expect(snapshotDirectory(path("workspace"))).toEqual(snapshot);
    expect(read(`../${name}`)).toContain('"local" },\n');
    expect(stdout).toContain("[outside-copy]");
  },
);

test("the dashboard edits the copy's workspace and rejects edits to the original's workspace", async () => {
  const { home, originalDir, copyDir, originalSnapshot } = createOriginalAndCopy(() => "~/.openclaw/workspace");
  const dashboard = await startDashboard(home, ["--state-dir", copyDir]);
  onTestFinished(() => dashboard.stop());
  const tab = await openTab(dashboard);
  expect(await tab.stageChanges(createAppendChange(join(originalDir, "workspace/AGENTS.md")))).toMatchObject({
    ok: false,
  });
  expect(await tab.stageChanges(createAppendChange(join(copyDir, "workspace/AGENTS.md")))).toMatchObject({ ok: true });
  await tab.saveDraft();
  expect(readFileSync(join(copyDir, "workspace/AGENTS.md"), "utf8")).toBe("# Rules\nMore.\n");
  expect(snapshotDirectory(originalDir)).toEqual(originalSnapshot);
});

test("the agent directory, skill directories, cron.store and the default workspace resolve into the copy", () => {
  const { home, copyDir } = createOriginalAndCopy(() => "", ".openclaw", {
    "openclaw.json": {
      agents: { list: [{ id: "main", agentDir: "~/.openclaw/agent" }] },
      skills: { load: { extraDirs: ["~/.openclaw/extra"] } },
      cron: { store: "~/.openclaw/jobs.json" },
    },
    "agent/models.json": {},
    "extra/a/SKILL.md": "",
    "jobs.json": {},
  });
  const locations = findLocations({ stateDir: copyDir }, { OPENCLAW_HOME: home });
  const installation = new InstallationStore({
    locations,
    version: "2026.3.28",
    dataDirectory: join(home, "data"),
  }).getInstallation();
  const agent = getAgent(installation);
  const paths = [
    agent.workspace,
    getAgentDirectory(installation, agent),
    getCronJobsFile(installation),
    getSkillRoots(installation, "main").at(-1)!.dir,
  ];
  expect(paths).toEqual(["workspace", "agent", "jobs.json", "extra"].map((name) => join(copyDir, name)));
});

describe.skipIf(isWindows)("links from a copy to its original", () => {
  test.each([
    ["openclaw.json", "openclaw.json", ".openclaw"],
    ["openclaw.json", "openclaw.json", "srv/bot"],
    [".env", ".env", ".openclaw"],
    ["workspace", "workspace/AGENTS.md", ".openclaw"],
    ["workspace", "workspace/memory/new.md", "srv/bot"],
  ])("rejects a write through the symlink %s to %s of the original at %s", async (linkName, fileName, originalName) => {
    const { home, originalDir, copyDir, originalSnapshot } = createOriginalAndCopy(() => "", originalName);
    rmSync(join(copyDir, linkName), { recursive: true });
    symlinkSync(join(originalDir, linkName), join(copyDir, linkName));
    const savePromise = saveChange(
      createStore(home, { stateDir: copyDir }),
      createAppendChange(join(copyDir, fileName)),
    );
    await expect(savePromise).rejects.toThrow(/outside/);
    expect(snapshotDirectory(originalDir)).toEqual(originalSnapshot);
  });

  test.each(["openclaw.json", "workspace/AGENTS.md"])(
    "rejects a write to %s when it is hard-linked to the original",
    async (name) => {
      const { home, originalDir, copyDir, originalSnapshot } = createOriginalAndCopy(() => "");
      rmSync(join(copyDir, name));
      linkSync(join(originalDir, name), join(copyDir, name));
      await expect(
        saveChange(createStore(home, { stateDir: copyDir }), createAppendChange(join(copyDir, name))),
      ).rejects.toThrow(/outside/);
      expect(snapshotDirectory(originalDir)).toEqual(originalSnapshot);
    },
  );

  test("a config that is a symlink into a dotfiles directory is writable", async () => {
    const { home, copyDir, write, read } = createOriginalAndCopy(() => "");
    write("../dotfiles/openclaw.json", "{}");
    rmSync(join(copyDir, "openclaw.json"));
    symlinkSync(join(home, "dotfiles/openclaw.json"), join(copyDir, "openclaw.json"));
    await saveChange(createStore(home, { stateDir: copyDir }), SET_PORT_CHANGE);
    expect(read("../dotfiles/openclaw.json")).toContain("19001");
  });
});

test("an include under OPENCLAW_INCLUDE_ROOTS is not written from a copy", async () => {
  const { home, copyDir, write, read } = createOriginalAndCopy(() => "", ".openclaw", {
    "openclaw.json": { gateway: { $include: "../shared/gateway.json" } },
    ".env": "OPENCLAW_INCLUDE_ROOTS=~/shared\n",
  });
  write("../shared/gateway.json", "{ port: 1 }");
  await expect(saveChange(createStore(home, { stateDir: copyDir }), SET_PORT_CHANGE)).rejects.toThrow(/outside/);
  expect(read("../shared/gateway.json")).toBe("{ port: 1 }");
});

test("a workspace outside the state directory is editable only in an installation that OpenClaw selects", async () => {
  const { home, originalDir, copyDir, write } = createOriginalAndCopy(() => "~/clawd");
  write("../clawd/SOUL.md", "");
  const change = createAppendChange(join(home, "clawd/SOUL.md"));
  await expect(saveChange(createStore(home, { stateDir: copyDir }), change)).rejects.toThrow(/OPENCLAW_STATE_DIR/);
  const selections: [LocationOptions, object?][] = [
    [{}],
    [{ stateDir: originalDir }],
    [{ stateDir: originalDir, configFile: join(originalDir, "openclaw.json") }],
    [{ profile: "copy" }],
    [{}, { OPENCLAW_STATE_DIR: copyDir }],
    [{ stateDir: copyDir }, { OPENCLAW_STATE_DIR: copyDir }],
  ];
  for (const [options, env] of selections) await saveChange(createStore(home, options, env), change);
  expect(readFileSync(join(home, "clawd/SOUL.md"), "utf8")).toBe("More.\n".repeat(selections.length));
});
