import { symlinkSync, utimesSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { UserError } from "@/lib/i18n/user-error";
import { createMasker } from "@/lib/secrets/masking";
import { createTempHome, type TestFiles } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { NodeFileSystemSnapshot } from "../installation/node-snapshot";
import { computeSha256 } from "../storage/data-directory";
import { buildRestoreBackupChange, listConfigBackups } from "./backups";
import { HistoryStore } from "./store";

const BROKEN = "{ gateway: { port: 1，} }\n";
const GOOD = '\uFEFF{ gateway: { port: 1, auth: { token: "old-secret-1" } } }\r\n';

/** Creates `files` with decreasing modification times, so that the first is the newest. */
function createBackupFixture(files: TestFiles) {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  Object.keys(files).forEach((name, age) => utimesSync(home.path(name), 1000 - age, 1000 - age));
  const history = new HistoryStore(home.path("../data"));
  const installation = createTestInstallation({}, { home: home.home, disk: new NodeFileSystemSnapshot() });
  const listBackups = (id?: string) =>
    listConfigBackups(
      history,
      installation,
      createMasker((text) => computeSha256(text).slice(0, 8)),
      id,
    );
  return { home, history, installation, copies: listBackups };
}

test("lists each distinct backup with its validity, and includes a masked diff for the newest valid one", () => {
  const { home, copies } = createBackupFixture({
    "openclaw.json": BROKEN,
    "openclaw.json.rejected.2027-01-02T10-00-00": "{ gatewy: {} }",
    "openclaw.json.bak": GOOD,
    "openclaw.json.last-good": GOOD,
    "openclaw.json.clobbered.2027-01-01T10-00-00": BROKEN,
    "openclaw.json.bak.1": "{}",
    "openclaw.json.lock": "{ pid: 1 }",
    "../outside.json": "{ outside: true }",
  });
  symlinkSync(home.path("../outside.json"), home.path("openclaw.json.bak.2"));
  expect(copies().map(({ kind, isValid, diff }) => [kind, isValid, Boolean(diff)])).toEqual([
    ["rejected", false, false],
    ["bak", true, true],
    ["bak", true, false],
  ]);
  expect(JSON.stringify(copies())).toMatch(/token/);
  expect(JSON.stringify(copies())).not.toContain("old-secret-1");
  expect(copies("openclaw.json.bak.1").map(({ diff }) => Boolean(diff))).toEqual([false, false, true]);
});

test("restores an unparsable include from the history byte for byte", () => {
  const { home, history, installation, copies } = createBackupFixture({
    "openclaw.json": { $include: "./rest.json5" },
    "rest.json5": BROKEN,
  });
  const file = home.path("rest.json5");
  history.record("outside", [{ file, before: GOOD, after: BROKEN }]);
  expect(copies()).toMatchObject([{ name: "rest.json5", kind: "history", isValid: true }]);
  expect(buildRestoreBackupChange(history, installation, copies()[0]!.id)).toEqual({
    kind: "text",
    file,
    before: BROKEN,
    after: GOOD,
  });
  expect(() => buildRestoreBackupChange(history, installation, "../outside.json")).toThrow(UserError);
});
