import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { getFindings, isConfigValid } from "@/lib/checks/run";
import { getValueAtPath } from "@/lib/formats/json-path";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getOpenClawBackups } from "@/lib/resolve/config/backups";
import { getSkills } from "@/lib/resolve/skills";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { GBK_FILES } from "../support/gbk-files";
import { createTempHome, type TestFiles } from "../support/home";
import { createTestStore, prepareSave } from "./fixtures";

function createHome(files: TestFiles = GBK_FILES) {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  return { ...home, store: createTestStore(home.home) };
}

test("decodes GBK files as OpenClaw does, and reports a warning for each", () => {
  const installation = createHome().store.getInstallation();
  const findings = getFindings(installation);
  expect([isConfigValid(findings), findings.filter(({ severity }) => severity === "error")]).toEqual([true, []]);
  expect(getValueAtPath(getEffectiveConfig(installation), ["gateway", "auth", "token"])).toBe(
    "abcd1234efgh5678ijkl9012mnop",
  );
  expect(getSkills(installation, "main")).toMatchObject([{ name: "brew", offered: true }]);
  const warnings = findings.filter(({ rule }) => rule === "file-encoding");
  expect(warnings.map(({ file, line }) => `${getStateRelativePath(installation, file)}:${line}`)).toEqual([
    "openclaw.json:1",
    ".env:1",
    "workspace/IDENTITY.md:2",
    "workspace/skills/brew/SKILL.md:3",
  ]);
});

test.each(Object.entries(GBK_FILES))("%s is never rewritten", async (name, bytes) => {
  const { store, path } = createHome();
  const saveAppend = async () => prepareSave(store, [{ kind: "append", file: path(name), text: "\n// more" }])();
  await expect(saveAppend()).rejects.toThrow(/not UTF-8/);
  expect(readFileSync(path(name))).toEqual(bytes);
});

test("excludes a GBK backup from the restorable backups", () => {
  const { store } = createHome({ "openclaw.json": {}, "openclaw.json.bak": GBK_FILES["openclaw.json"] });
  expect(getOpenClawBackups(store.getInstallation())).toEqual([]);
});

test("a UTF-8 file that contains U+FFFD is writable", async () => {
  const { store, path, read } = createHome({ "workspace/SOUL.md": "\uFEFF\uFFFD\n" });
  await prepareSave(store, [{ kind: "append", file: path("workspace/SOUL.md"), text: "x\n" }])();
  expect(read("workspace/SOUL.md")).toBe("\uFEFF\uFFFD\nx\n");
});
