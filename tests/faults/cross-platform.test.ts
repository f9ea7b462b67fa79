import { statSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { getFindings } from "@/lib/checks/run";
import { applyChanges } from "@/lib/draft/apply";
import { createSetChange, type Change } from "@/lib/formats/change";
import type { Installation } from "@/lib/installation";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getFileAccess } from "@/lib/server/installation/file-access";
import { runCommand } from "../support/command";
import { createTempHome } from "../support/home";
import { createTestInstallation } from "../support/installation";
import { createTestStore, prepareSave } from "./fixtures";

const CRON_JOB = {
  id: "j",
  name: "早报",
  enabled: true,
  schedule: { kind: "cron", expr: "0 7 * 14 *" },
  sessionTarget: "main",
  wakeMode: "now",
  payload: { kind: "systemEvent", text: "hi" },
};
const BASELINE_FILES = {
  "openclaw.json": `// 我的配置\n{\n  meta: { lastTouchedVersion: "2026.3.28" },\n  gateway: {\n    port: 18789,\n    auth: { token: "\${TOKEN}" },\n  },\n  logging: { $include: "./部分 一.json5" },\n}\n`,
  "部分 一.json5": `{\n  level: "loud",\n}\n`,
  ".env": "TOKEN=0123456789abcdef0123456789abcdef\n# 备注\nUNUSED=1\n",
  "workspace/IDENTITY.md": "- **Name:** 小爪\n- **Emoji:** 🦞\n",
  "workspace/skills/tea/SKILL.md": "---\nname: tea\ndescription: 泡茶计时\n---\nSteep.\n",
  "cron/jobs.json": `${JSON.stringify({ version: 1, jobs: [CRON_JOB] }, null, 2)}\n`,
};

const convertFiles = (convertText: (text: string) => string) =>
  Object.fromEntries(Object.entries(BASELINE_FILES).map(([name, text]) => [name, convertText(text)]));
const convertToCrlf = (text: string) => text.replaceAll("\n", "\r\n");

/**
 * Creates the home in a directory whose name contains spaces, Chinese, and characters that are special in shells and
 * URLs.
 */
function createTestHome(files: Record<string, string>) {
  const home = createTempHome(files, "我的 文件 (#1) 100% $a ");
  onTestFinished(home.remove);
  return home;
}

async function inspectFiles(files: Record<string, string>) {
  const { home } = createTestHome(files);
  const [[{ valid, findings }], { agents }] = await Promise.all(
    ["check", "inspect"].map(async (command) => JSON.parse((await runCommand(home, [command, "--json"])).stdout)),
  );
  return {
    valid,
    errors: findings
      .filter(({ severity }: any) => severity === "error")
      .map(({ rule, file, path, line }: any) => ({ rule, file, path, line })),
    agents: agents.map(({ name, skills }: any) => ({ name, skills })),
  };
}

const TEXT_STYLES: [string, (text: string) => string][] = [
  ["CRLF", convertToCrlf],
  ["mixed line ends", (text) => text.replace(/\n(.*\n)/g, "\r\n$1")],
  ["no final line end", (text) => text.trimEnd()],
  ["blank lines at the end", (text) => `${text}\n \n`],
  ["tabs", (text) => text.replaceAll("  ", "\t")],
  // SKILL.md gets no byte-order mark, because OpenClaw 2026.3.28 ignores front matter after one. A separate rule
  // reports that case.
  ["a BOM and CRLF", (text) => (text.startsWith("---") ? "" : "\uFEFF") + convertToCrlf(text)],
];

describe.each(TEXT_STYLES)("files with %s", (_, convertText) => {
  test("produce the same findings and agents as the baseline files", async () => {
    const baseline = await inspectFiles(BASELINE_FILES);
    expect(baseline).toMatchObject({
      errors: expect.arrayContaining([expect.objectContaining({ file: "部分 一.json5", line: 2 })]),
      agents: [{ name: "小爪" }],
    });
    expect(await inspectFiles(convertFiles(convertText))).toEqual(baseline);
  });

  test("keep their formatting after a save", async () => {
    const { home, path, read } = createTestHome(convertFiles(convertText));
    const changes: Change[] = [
      createSetChange(["gateway", "port"], 19001),
      createSetChange(["logging", "level"], "info"),
      { kind: "env", name: "UNUSED", value: "2" },
      {
        kind: "json",
        file: path("cron/jobs.json"),
        op: "set",
        path: ["jobs", 0, "schedule", "expr"],
        value: "0 7 * * *",
      },
    ];
    expect((await prepareSave(createTestStore(home), changes)()).status).toBe("saved");
    const applyExpectedEdits = (text: string) =>
      text.replace("18789", "19001").replace("loud", "info").replace("UNUSED=1", "UNUSED=2").replace("* 14 *", "* * *");
    expect(Object.fromEntries(Object.keys(BASELINE_FILES).map((name) => [name, read(name)]))).toEqual(
      convertFiles((text) => convertText(applyExpectedEdits(text))),
    );
  });
});

test.skipIf(process.platform === "win32")(
  "creates files with mode 0600 and directories with mode 0700 regardless of the umask",
  async () => {
    const { home, path } = createTestHome({});
    const umask = process.umask(0);
    onTestFinished(() => void process.umask(umask));
    await prepareSave(createTestStore(home), [createSetChange(["gateway", "port"], 1)])();
    const modes = [".", "openclaw.json", "../data", "../data/history"].map((name) => statSync(path(name)).mode & 0o777);
    expect(modes).toEqual([0o700, 0o600, 0o700, 0o700]);
  },
);

describe("an in-memory Windows installation", () => {
  const HOME = "C:/Users/张 三";
  const config = {
    gateway: { $include: ".\\parts\\gateway.json5" },
    agents: { entries: { main: { workspace: "D:\\我的 工作区" } } },
  };
  const baseInstallation = createTestInstallation(
    { "openclaw.json": config, "parts/gateway.json5": "{ port: 1 }", ".env": "A=1" },
    { home: HOME, cwd: HOME, platform: "win32" },
  );
  // Windows reports mode 0666 for every writable file.
  const statWithWindowsMode = (path: string) =>
    baseInstallation.disk.stat(path) && { ...baseInstallation.disk.stat(path)!, mode: 0o666 };
  const installation: Installation = {
    ...baseInstallation,
    disk: { ...baseInstallation.disk, stat: statWithWindowsMode },
  };

  test("resolves paths with backslashes and drive letters", () => {
    expect(getAgents(installation)[0].workspace).toBe("D:/我的 工作区");
    expect([...applyChanges(installation, [createSetChange(["gateway", "port"], 2)]).files.keys()]).toEqual([
      `${HOME}/.openclaw/parts/gateway.json5`,
    ]);
  });

  test("denies access to other drives and directories", () => {
    const paths = [
      "D:/我的 工作区/SOUL.md",
      "E:/我的 工作区/SOUL.md",
      "D:/我的 工作区\\..\\x.md",
      `${HOME}/.openclaw/Credentials/a.json`,
    ];
    expect(paths.map((path) => getFileAccess(installation, path))).toEqual(["write", "none", "none", "none"]);
    const externalIncludeInstallation = createTestInstallation(
      { "openclaw.json": { $include: "D:\\a.json" }, "D:/a.json": {} },
      { home: HOME, platform: "win32" },
    );
    expect(getConfig(externalIncludeInstallation).problems).toHaveLength(1);
  });

  test("has no findings about file modes", () => {
    const getFileModeFindings = (platform: string) =>
      getFindings({ ...installation, platform }).filter(({ fix }) => fix?.changes.some(({ kind }) => kind === "mode"));
    expect([getFileModeFindings("linux").length > 0, getFileModeFindings("win32")]).toEqual([true, []]);
  });
});
