import { join } from "node:path";
import { stageChanges } from "@/lib/draft";
import { createSetChange, type Change } from "@/lib/formats/change";
import { findLocations } from "@/lib/server/installation/locations";
import { InstallationStore } from "@/lib/server/installation/store";
import type { OpenClawExecutable } from "@/lib/server/openclaw/executable";
import { saveDraftEntries } from "@/lib/server/save/save";
import type { TestFiles } from "../support/home";

export const FIXTURE_FILES = {
  "openclaw.json": "// mine\n{\n  gateway: { port: 18789 },\n  tools: { $include: './tools.json5' },\n}\n",
  "tools.json5": "{ exec: { timeoutSeconds: 900 } } // slow builds\n",
  ".env": "FIRST=1\n",
  "workspace/MEMORY.md": "- one\n",
  "workspace/old.md": "old\n",
} satisfies TestFiles;

export const SET_PORT_CHANGE = createSetChange(["gateway", "port"], 19001);

/** Returns changes that cover every file operation of a save: edit, append, create, delete and chmod. */
export const buildSampleChanges = (stateDir: string): Change[] => [
  SET_PORT_CHANGE,
  createSetChange(["tools", "exec", "timeoutSeconds"], 60),
  { kind: "env", name: "SECOND", value: "2" },
  { kind: "append", file: `${stateDir}/workspace/MEMORY.md`, text: "- two\n" },
  { kind: "text", file: `${stateDir}/workspace/memory/new.md`, before: null, after: "new\n" },
  { kind: "text", file: `${stateDir}/workspace/old.md`, before: "old\n", after: null },
  { kind: "mode", file: `${stateDir}/.env`, mode: 0o640 },
];

/** Returns a new store for `home` with no cached state, as after a process restart. */
export function createTestStore(home: string, executable?: OpenClawExecutable): InstallationStore {
  const locations = findLocations({ stateDir: join(home, ".openclaw") }, { OPENCLAW_HOME: home });
  return new InstallationStore({ locations, executable, dataDirectory: join(home, "data") });
}

/** Stages `changes` against the current files, and returns a function that saves the resulting draft. */
export function prepareSave(store: InstallationStore, changes: Change[]) {
  const entries = stageChanges(store.getInstallation(), [], changes);
  return () => saveDraftEntries(store, entries, { author: "dashboard" });
}
