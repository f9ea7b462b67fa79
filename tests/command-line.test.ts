import { once } from "node:events";
import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { runCommand, startDashboard } from "./support/command";
import { createTempHome, type TestFiles } from "./support/home";

function createCliHome(files: TestFiles) {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  return { ...home, runCli: (...args: string[]) => runCommand(home.home, args) };
}

const CONFIG = "// mine\n{\n  gateway: { mode: 'local', port: 18789 }, // forwarded\n}\n";

test("set changes only the value, writes through a symlink and preserves the file mode", async () => {
  const home = createCliHome({ "../dotfiles/claw.json": CONFIG, ".env": "" });
  chmodSync(home.path("../dotfiles/claw.json"), 0o640);
  symlinkSync(home.path("../dotfiles/claw.json"), home.path("openclaw.json"));
  expect(await home.runCli("set", "gateway.port", "19001")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("restart"),
  });
  expect(home.read("../dotfiles/claw.json")).toBe(CONFIG.replace("18789", "19001"));
  expect(lstatSync(home.path("openclaw.json")).isSymbolicLink()).toBe(true);
  expect(statSync(home.path("openclaw.json")).mode & 0o777).toBe(0o640);

  expect((await home.runCli("unset", "gateway.port")).code).toBe(0);
  expect(home.read("openclaw.json")).toBe(CONFIG.replace(", port: 18789", ""));
});

test.each([
  [["set", "gateway.port", "-5"], 1, "gateway.port"],
  [["set", "gateway.prot", "5"], 1, "port"],
  [["set", "gateway..port", "5"], 2, "character 8"],
  [["set", "gateway.port", "{"], 2, ""],
  [["set", "gateway.port"], 2, "value"],
  [["check", "nowhere"], 2, "nowhere"],
  [["check", "--openclaw-version", "latest"], 2, "2026.9.6"],
  [["chekc"], 2, "chekc"],
])("%j exits with code %i and leaves the config unchanged", async (args, code, expectedStderr) => {
  const home = createCliHome({ "openclaw.json": CONFIG });
  expect(await home.runCli(...args)).toMatchObject({ code, stderr: expect.stringContaining(expectedStderr) });
  expect(home.read("openclaw.json")).toBe(CONFIG);
});

test("writes a read-only config and preserves its mode, but rejects a write to a read-only workspace file", async () => {
  const home = createCliHome({
    "openclaw.json": CONFIG,
    "workspace/AGENTS.md": "# Rules\n",
    "workspace/TOOLS.md": "Use rg.\n",
  });
  for (const name of ["openclaw.json", "workspace/AGENTS.md"]) chmodSync(home.path(name), 0o444);
  expect((await home.runCli("set", "gateway.port", "19001")).code).toBe(0);
  expect([home.read("openclaw.json"), statSync(home.path("openclaw.json")).mode & 0o777]).toEqual([
    CONFIG.replace("18789", "19001"),
    0o444,
  ]);
  expect(await home.runCli("check", "--fix", "--openclaw-version", "2026.9.6")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("AGENTS.md is locked"),
  });
  expect(home.read("workspace/AGENTS.md")).toBe("# Rules\n");
});

test("set is rejected when OPENCLAW_NIX_MODE is set", async () => {
  const home = createCliHome({ "openclaw.json": CONFIG });
  const { code, stderr } = await runCommand(home.home, ["set", "gateway.port", "1"], { OPENCLAW_NIX_MODE: "1" });
  expect([code, home.read("openclaw.json")]).toEqual([1, CONFIG]);
  expect(stderr).toContain("OPENCLAW_NIX_MODE");
});

test("check --json prints one entry per target, in argument order, with source locations", async () => {
  const home = createCliHome({ "openclaw.json": CONFIG, "../other/bad.json": '{\n  gateway: { port: "x" },\n}' });
  const { code, stdout } = await home.runCli("check", "other/bad.json", ".openclaw", "--json");
  const [invalidResult, validResult] = JSON.parse(stdout);
  expect([code, invalidResult.target, invalidResult.valid, validResult.target, validResult.valid]).toEqual([
    1,
    "other/bad.json",
    false,
    ".openclaw",
    true,
  ]);
  expect(invalidResult.findings[0]).toMatchObject({
    severity: "error",
    file: "bad.json",
    path: ["gateway", "port"],
    line: 2,
    column: 14,
  });
});

test("uses --openclaw-version when given, and meta.lastTouchedVersion otherwise", async () => {
  const config = { meta: { lastTouchedVersion: "2026.3.28" }, tools: { exec: { timeoutSec: 5 } } };
  const home = createCliHome({ "openclaw.json": config, "workspace/SOUL.md": "Calm.\n" });
  expect((await home.runCli("check")).code).toBe(0);
  expect((await home.runCli("check", "--openclaw-version", "2026.9.6")).code).toBe(1);
  const { openclawVersion, agents } = JSON.parse((await home.runCli("inspect", "--json")).stdout);
  expect(openclawVersion).toBe("2026.3.28");
  expect(agents).toMatchObject([
    { id: "main", workspace: home.path("workspace"), tools: expect.arrayContaining(["exec"]) },
  ]);
  expect(agents[0].context.main).toEqual([{ file: "SOUL.md", chars: 5, truncated: false, text: "Calm." }]);

  expect((await home.runCli("check", "--fix", "--openclaw-version", "2026.9.6")).code).toBe(0);
  expect(await home.runCli("check", "--openclaw-version", "2026.9.6")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("2026.9.6 would accept"),
  });
  expect(await home.runCli("check")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("2026.3.28 would refuse"),
  });
});

test("fails on a port in use only when --port requested it", async () => {
  const { home } = createCliHome({ "openclaw.json": CONFIG });
  const blockingServer = createServer().listen(0, "127.0.0.1");
  await once(blockingServer, "listening");
  onTestFinished(() => void blockingServer.close());
  const port = String((blockingServer.address() as { port: number }).port);
  expect(await runCommand(home, ["--no-open", "--port", port])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("in use"),
  });

  const firstServer = await startDashboard(home, [], {}, { anyPort: false });
  const secondServer = await startDashboard(home, [], {}, { anyPort: false });
  await Promise.all([firstServer.stop(), secondServer.stop()]);
  expect(secondServer.origin).not.toBe(firstServer.origin);
});

test("escapes control characters in a path that an error message quotes", async () => {
  const { code, stderr } = await createCliHome({}).runCli("check", "\u001b[2Jabsent");
  expect([code, stderr.includes("\u001b")]).toEqual([2, false]);
  expect(stderr).toContain("\\u001b[2Jabsent");
});
