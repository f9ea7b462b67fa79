import { readFileSync } from "node:fs";
import { join } from "node:path";
import JSON5 from "json5";
import { expect, onTestFinished, test } from "vitest";
import { runCommand } from "./support/command";
import { readFixCase } from "./support/fix-cases";
import { createTempHome, type TestFiles } from "./support/home";

const CONFIG_FILE = "openclaw.json";

function createHome(files: TestFiles) {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  return { ...home, run: (...args: string[]) => runCommand(home.home, args) };
}

test("missing-comma-migrates: only the comma changes", async () => {
  const files = readFixCase("missing-comma-migrates");
  const home = createHome(files);
  expect((await home.run("check")).stdout).toContain("OpenClaw 2026.3.28 (read from meta.lastTouchedVersion");
  expect((await home.run("check", "--fix")).code).toBe(0);
  const expected = { ...files, [CONFIG_FILE]: files[CONFIG_FILE]!.replace('"local" }', '"local" },') };
  for (const [name, text] of Object.entries(expected)) expect(home.read(name)).toBe(text);
});

test("newer-key-changes-version: the key is reported for 2026.3.28 and nothing is migrated", async () => {
  const files = readFixCase("newer-key-changes-version");
  const home = createHome(files);
  expect(JSON.parse((await home.run("check", "--fix", "--json")).stdout)).toMatchObject([
    {
      valid: false,
      openclawVersion: "2026.3.28",
      openclawVersionSource: "config",
      findings: expect.arrayContaining([
        expect.objectContaining({ rule: "other-version", path: ["tools", "exec", "timeoutSeconds"] }),
      ]),
    },
  ]);
  expect(home.read(CONFIG_FILE)).toBe(files[CONFIG_FILE]);
});

test.each([{}, { meta: { lastTouchedVersion: "2026.9.6" } }])(
  "with %j, a migration requires --openclaw-version",
  async (meta) => {
    const config = { ...meta, tools: { exec: { timeoutSec: 5 } } };
    const home = createHome({ [CONFIG_FILE]: config, "workspace/TOOLS.md": "NAS: nas.local\n" });
    expect((await home.run("check", "--fix")).stdout).toMatch(/2 findings.*--openclaw-version/);
    expect(JSON.parse(home.read(CONFIG_FILE))).toEqual(config);
    expect(home.read("workspace/TOOLS.md")).toBe("NAS: nas.local\n");
    await home.run("check", "--fix", "--openclaw-version", "2026.9.6");
    expect(JSON.parse(home.read(CONFIG_FILE)).tools.exec).toEqual({ timeoutSeconds: 5 });
  },
);

test.each([
  ["plus.json", "+15551234567", '"+15551234567"'],
  ["exponent.json", "12e4", '"12e4"'],
  ["hash.json", "#general", '"#general"'],
  ["curly.json", "“I’m Bob”", '"I’m Bob"'],
])("fix-changes-value: the fix for %s preserves the literal %s", async (name, sourceLiteral, expected) => {
  const text = readFixCase("fix-changes-value")[name]!;
  for (const options of [[], ["--openclaw-version", "2026.3.28"]]) {
    const home = createHome({ [CONFIG_FILE]: text });
    await home.run("check", "--fix", ...options);
    expect(home.read(CONFIG_FILE)).toBe(text.replace(sourceLiteral, expected));
  }
});

test("image-deny-migration: all five entries become view_image", async () => {
  const home = createHome(readFixCase("image-deny-migration"));
  await home.run("check", "--fix", "--openclaw-version", "2026.9.6");
  expect(home.read(CONFIG_FILE).match(/"\w*image"/g)).toEqual(Array(5).fill('"view_image"'));
});

test("early-shape-migration: adds no WhatsApp channel, and moves showOk to the channel defaults", async () => {
  const home = createHome(readFixCase("early-shape-migration"));
  const { code, stdout } = await home.run("check", "--fix", "--openclaw-version", "2026.9.6");
  expect([code, stdout]).toEqual([0, expect.stringContaining("Fixed routing.allowFrom: Remove it")]);
  expect(JSON5.parse(home.read(CONFIG_FILE))).toEqual({
    gateway: { mode: "local" },
    agents: { defaults: { heartbeat: { every: "1h" } } },
    channels: { defaults: { heartbeatVisibility: { showOk: true } } },
  });
});

test("missing-brace: the report is at the line marked C7, and --fix changes only the full-width comma", async () => {
  const files = readFixCase("missing-brace");
  const home = createHome(files);
  const [{ findings }] = JSON.parse((await home.run("check", "--fix", "--json")).stdout);
  expect(findings).toMatchObject([{ line: 15, message: expect.stringContaining('closing "}" is missing') }]);
  expect(home.read(CONFIG_FILE)).toBe(files[CONFIG_FILE]!.replace("，", ","));
});

test.each([
  [{}, [], "2026.9.6 (assumed", "newest"],
  [{ meta: { lastTouchedVersion: "2026.7.1" } }, [], "2026.7.1 (read from meta.lastTouchedVersion", "config"],
  [{}, ["--openclaw-version", "2026.3.28"], "2026.3.28 (chosen", "chosen"],
])(
  "every command prints the OpenClaw version and its source for config %j and options %j",
  async (config, options, expected, source) => {
    const home = createHome({ [CONFIG_FILE]: config });
    const commands = [["check"], ["inspect"], ["set", "gateway.port", "1"], ["unset", "gateway"], ["export", "a.html"]];
    for (const command of commands) expect((await home.run(...command, ...options)).stdout).toContain(expected);
    expect(readFileSync(join(home.home, "a.html"), "utf8")).toContain(expected);
    expect(JSON.parse((await home.run("inspect", "--json", ...options)).stdout).openclawVersionSource).toBe(source);
  },
);
