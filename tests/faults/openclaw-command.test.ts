import { chmodSync, existsSync } from "node:fs";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { runCommand } from "../support/command";
import { createTempHome } from "../support/home";
import { createTestStore, FIXTURE_FILES, prepareSave, SET_PORT_CHANGE } from "./fixtures";

/**
 * Creates a home directory with a stub `openclaw` executable that runs `versionScript` for `--version`, and `script`
 * otherwise.
 */
function createHomeWithStub(script: string, versionScript = 'console.log("OpenClaw 2026.9.6 (abc)")') {
  const source = `#!${process.execPath}\nif (process.argv[2] === "--version") { ${versionScript} } else { ${script} }`;
  const home = createTempHome({ ...FIXTURE_FILES, "../bin/openclaw": source });
  chmodSync(home.path("../bin/openclaw"), 0o755);
  onTestFinished(home.remove);
  return home;
}

const INVALID_RESULT_JSON = JSON.stringify(
  { valid: false, issues: [{ path: "gateway.port", message: "Taken" }] },
  null,
  2,
);
const REJECT_NEW_PORT_SCRIPT = `
  const isNew = require("fs").readFileSync(process.env.OPENCLAW_CONFIG_PATH, "utf8").includes("19001");
  const result = isNew ? ${JSON.stringify(INVALID_RESULT_JSON)} : '{"valid":true}';`;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe.skipIf(process.platform === "win32")("a faulty openclaw executable", () => {
  test.each([
    ["crashes", 'throw new Error("boom")'],
    ["is killed", 'process.kill(process.pid, "SIGKILL")'],
    ["prints nothing", ""],
    ["prints truncated JSON", "console.log('{\\n  \"valid\": fa')"],
    ["prints binary", "process.stdout.write(Buffer.alloc(99999, 0xff))"],
    ["prints unbounded output", 'const more = () => process.stdout.write("x".repeat(1e6), more); more()'],
  ])("falls back to the built-in checks when the executable %s", async (_, script) => {
    const { home, read } = createHomeWithStub(script);
    expect((await runCommand(home, ["set", "gateway.port", '"high"'])).code).toBe(1);
    expect(await runCommand(home, ["set", "gateway.port", "19001"])).toMatchObject({ code: 0 });
    expect(read("openclaw.json")).toBe(FIXTURE_FILES["openclaw.json"].replace("18789", "19001"));
  });

  test.each([
    ["log lines", 'console.log("[plugins] {loading}\\n" + result + "\\nUpdate available")'],
    ["colours and CRLF", 'console.log(("\\x1b[33mwarn\\x1b[0m\\n" + result).replaceAll("\\n", "\\r\\n"))'],
    ["a JSON log line first", 'console.log(\'{"level":"info"}\\n\' + result)'],
    ["a JSON log line last", 'console.log(JSON.stringify(JSON.parse(result)) + \'\\n{"level":"info"}\')'],
    ["an object dump first", 'console.log("{\\n  plugin: 1\\n}\\n" + result)'],
    ["the other stream", "console.log('noise'); console.error(result)"],
  ])("parses the validation result from output with %s", async (_, printScript) => {
    const { home, read } = createHomeWithStub(`${REJECT_NEW_PORT_SCRIPT} ${printScript}`);
    const { code, stderr } = await runCommand(home, ["set", "gateway.port", "19001"]);
    expect([code, stderr, read("openclaw.json")]).toEqual([
      1,
      expect.stringContaining("Taken"),
      FIXTURE_FILES["openclaw.json"],
    ]);
  });

  test("is treated as not installed when --version fails", async () => {
    const { home } = createHomeWithStub("", "process.exit(3)");
    expect((await runCommand(home, ["set", "gateway.port", "19001"])).code).toBe(0);
  });

  test("retries validation on the next save after it failed to start", async () => {
    const { home, path } = createHomeWithStub(`console.log('{"valid":true}')`);
    const save = prepareSave(createTestStore(home, { command: path("../bin/openclaw"), version: "2026.9.6" }), [
      SET_PORT_CHANGE,
    ]);
    vi.stubEnv("TMPDIR", path("missing-directory"));
    await expect(save()).rejects.toThrow("ENOENT");
    vi.unstubAllEnvs();
    expect((await save()).status).toBe("saved");
  });

  test("completes the save when the process exceeds the output limit and cannot be killed", async () => {
    const { home, path } = createHomeWithStub(
      'process.stdout.on("error", () => process.exit()).write("x".repeat(4e7))',
    );
    const killSpy = vi.spyOn(process, "kill").mockImplementation(() => {
      throw new Error("kill EPERM");
    });
    const save = prepareSave(createTestStore(home, { command: path("../bin/openclaw"), version: "2026.9.6" }), [
      SET_PORT_CHANGE,
    ]);
    expect((await save()).status).toBe("saved");
    expect(killSpy).toHaveBeenCalled();
  });

  test("kills a process that hangs after the timeout, and holds no config lock while waiting", async () => {
    const { home, path, read } = createHomeWithStub(
      'require("fs").writeFileSync(__dirname + "/pid", String(process.pid)); setTimeout(() => {}, 1e5)',
    );
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const save = prepareSave(createTestStore(home, { command: path("../bin/openclaw"), version: "2026.9.6" }), [
      SET_PORT_CHANGE,
    ])();
    const pid = await vi.waitUntil(() => existsSync(path("../bin/pid")) && Number(read("../bin/pid")), {
      timeout: 30_000,
    });
    expect(existsSync(path("openclaw.json.lock"))).toBe(false);
    vi.advanceTimersByTime(60_000);
    expect((await save).status).toBe("saved");
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), { timeout: 30_000 });
  });
});
