import { chmodSync, chownSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { getFindings } from "@/lib/checks/run";
import { isUninitialized } from "@/lib/installation";
import { getStateRelativePath } from "@/lib/installation/paths";
import { createTempHome } from "../support/home";
import { createTestStore } from "./fixtures";

const UNPRIVILEGED_ID = 65534;

/**
 * Runs `action` under the effective user id `UNPRIVILEGED_ID` if the process is root, because root bypasses file
 * permissions.
 */
function runUnprivileged<T>(home: string, action: () => T): T {
  if (process.getuid!() !== 0) return action();
  for (const name of [".", ...readdirSync(home, { recursive: true, encoding: "utf8" })])
    chownSync(join(home, name), UNPRIVILEGED_ID, UNPRIVILEGED_ID);
  process.seteuid!(UNPRIVILEGED_ID);
  try {
    return action();
  } finally {
    process.seteuid!(0);
  }
}

test.skipIf(process.platform === "win32").each([
  ["", 0o000],
  ["", 0o100],
  ["", 0o400],
  ["openclaw.json", 0o000],
  [".env", 0o000],
  ["workspace", 0o000],
  ["workspace/SOUL.md", 0o000],
  ["workspace/memory", 0o000],
  ["skills", 0o000],
])("reports an error for the unreadable path %j (mode %d) until it is readable again", (name, mode) => {
  const { home, path, remove } = createTempHome({
    "openclaw.json": { gateway: { mode: "local" } },
    ".env": "",
    "workspace/SOUL.md": "Be kind.",
    "workspace/memory/2026-01-01.md": "A note.",
    "skills/README.md": "",
  });
  onTestFinished(remove);
  const store = createTestStore(home);
  const listErrors = () =>
    getFindings(store.getInstallation())
      .filter(({ severity }) => severity === "error")
      .map(({ file, message }) => [getStateRelativePath(store.locations, file), message.en]);
  runUnprivileged(home, () => {
    chmodSync(path(name), mode);
    const [errors, appearsUninitialized] = [listErrors(), isUninitialized(store.getInstallation())];
    chmodSync(path(name), 0o700);
    expect(errors).toContainEqual([name, expect.stringContaining("permission denied")]);
    expect([appearsUninitialized, listErrors()]).toEqual([false, []]);
  });
});
