import { readFileSync, truncateSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { openTab } from "../support/actions";
import { runCommand, startDashboard } from "../support/command";
import { createTempHome, type TempHome, type TestFiles } from "../support/home";
import { listBuiltPages } from "../support/routes";

/** Limits the heap to 160 MB, so that a process with excessive memory use crashes. */
const HEAP_LIMIT_ENV = { NODE_OPTIONS: "--max-old-space-size=160" };
/** The timeout is far above the expected run time, and far below that of a superlinear algorithm on these inputs. */
const TIMEOUT_OPTIONS = { timeout: 120_000 };

const createArray = <T>(count: number, createItem: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => createItem(index));
const createIncludeChain = (levels: number, includesPerFile: number): TestFiles =>
  Object.fromEntries(
    createArray(levels + 1, (level) => [
      level ? `${level}.json` : "openclaw.json",
      level < levels ? { $include: createArray(includesPerFile, () => `${level + 1}.json`) } : { bindings: [{}] },
    ]),
  );
const GBK_BYTES = Buffer.from([0x7b, 0x2f, 0x2a, 0xd6, 0xd0, 0xce, 0xc4, 0x2a, 0x2f, 0x7d]);
const GIGABYTE_PLACEHOLDER = "one gigabyte of nothing";

function createTestHome(files: TestFiles): TempHome {
  const home = createTempHome(files);
  for (const [name, content] of Object.entries(files))
    if (content === GIGABYTE_PLACEHOLDER) truncateSync(home.path(name), 2 ** 30);
  onTestFinished(home.remove);
  return home;
}

async function runCheck({ home }: TempHome): Promise<{ file: string; message: string }[]> {
  const { code, stdout, stderr } = await runCommand(home, ["check", "--json"], HEAP_LIMIT_ENV);
  expect([code === 0 || code === 1, stderr]).toEqual([true, ""]);
  return JSON.parse(stdout)[0].findings;
}

async function expectAllPagesRender({ home }: TempHome) {
  const server = await startDashboard(home, [], HEAP_LIMIT_ENV);
  onTestFinished(() => server.stop());
  const tab = await openTab(server);
  for (const page of listBuiltPages()) {
    const error = await tab.readRenderedPage(page).then(() => undefined, String);
    expect(error, `${page}\n${server.getLog()}`).toBeUndefined();
  }
  expect(server.getLog()).not.toMatch(/Error/);
  return tab;
}

test.each<[string, TestFiles, file: string, limit: RegExp]>([
  ["over 8 MiB", { "openclaw.json": GIGABYTE_PLACEHOLDER }, "openclaw.json", /8 MiB/],
  [
    "nested 101 levels deep",
    { "openclaw.json": `${"{a:".repeat(101)}1${"}".repeat(101)}` },
    "openclaw.json",
    /100 levels/,
  ],
  [
    "nested a million levels deep",
    { "openclaw.json": "[".repeat(1e6) + "]".repeat(1e6) },
    "openclaw.json",
    /100 levels/,
  ],
  ["with includes 11 deep", createIncludeChain(11, 1), "10.json", /10 includes/],
  [
    "with includes in a cycle",
    { "openclaw.json": { $include: "a.json" }, "a.json": { $include: "openclaw.json" } },
    "a.json",
    /cycle/,
  ],
  ["with includes that multiply", createIncludeChain(10, 10), "9.json", /limit/],
  ["in GBK", { "openclaw.json": GBK_BYTES }, "openclaw.json", /UTF-8/],
  ["in UTF-16", { "openclaw.json": Buffer.from("\uFEFF{}", "utf16le") }, "openclaw.json", /UTF-8/],
])(
  "reports the file and limit for a config %s, and never rewrites it",
  TIMEOUT_OPTIONS,
  async (_, files, file, expectedMessage) => {
    const home = createTestHome(files);
    const readConfigBytes = () =>
      files["openclaw.json"] === GIGABYTE_PLACEHOLDER ? undefined : readFileSync(home.path("openclaw.json"));
    const before = readConfigBytes();
    expect(await runCheck(home)).toContainEqual(
      expect.objectContaining({ file, message: expect.stringMatching(expectedMessage) }),
    );
    const setResult = await runCommand(home.home, ["set", "gateway.port", "1"], HEAP_LIMIT_ENV);
    expect(setResult).toMatchObject({ code: 1, stderr: expect.stringMatching(expectedMessage) });
    expect(readConfigBytes()).toEqual(before);
  },
);

const DEEPLY_NESTED_JSON = "[".repeat(1e5) + "]".repeat(1e5);

test("renders every page when the config exceeds a limit", TIMEOUT_OPTIONS, async () => {
  await expectAllPagesRender(createTestHome({ "openclaw.json": DEEPLY_NESTED_JSON }));
});

test(
  "reports other files that exceed a limit and leaves them unchanged, while pages and saves still work",
  TIMEOUT_OPTIONS,
  async () => {
    const files = {
      ".env": GBK_BYTES,
      "workspace/AGENTS.md": GIGABYTE_PLACEHOLDER,
      "workspace/SOUL.md": GBK_BYTES,
      "workspace/skills/big/SKILL.md": GIGABYTE_PLACEHOLDER,
      "cron/jobs.json": DEEPLY_NESTED_JSON,
    };
    const home = createTestHome({
      ...files,
      "openclaw.json": { meta: { lastTouchedVersion: "2026.3.28" } },
      "workspace/memory/2026-01-01.md": GIGABYTE_PLACEHOLDER,
      "workspace/MEMORY.md": `${">".repeat(1e5)} ${"[".repeat(1e5)}`,
      "workspace/skills/deep/SKILL.md": `---\nname: deep\ndescription: ${DEEPLY_NESTED_JSON}\n---\n`,
    });
    expect((await runCheck(home)).map(({ file }) => file)).toEqual(expect.arrayContaining(Object.keys(files)));
    const tab = await expectAllPagesRender(home);
    const appendChange = { kind: "append", file: home.path("workspace/SOUL.md"), text: "x" } as const;
    expect(await tab.stageChanges(appendChange)).toMatchObject({
      ok: false,
      message: expect.stringContaining("UTF-8"),
    });
    expect((await runCommand(home.home, ["set", "gateway.port", "19001"], HEAP_LIMIT_ENV)).code).toBe(0);
    expect(readFileSync(home.path(".env"))).toEqual(GBK_BYTES);
  },
);

test("checks, renders and edits a large installation within the heap and time limits", TIMEOUT_OPTIONS, async () => {
  const formatModel = (index: number) =>
    `        { id: "model-${index}", name: "Model ${index}", contextWindow: 128000 }, // one of many\n`;
  const formatProvider = (index: number) =>
    `    p${index}: { baseUrl: "https://p${index}.example/v1", api: "openai-completions", apiKey: "key-${index}-0123456789", models: [\n${createArray(125, formatModel).join("")}    ] },\n`;
  const agents = {
    ownership: "explicit",
    entries: Object.fromEntries(
      createArray(50, (index) => [index ? `a${index}` : "main", { workspace: `~/.openclaw/workspace${index || ""}` }]),
    ),
  };
  const config = `{\n  gateway: { port: 18789 },\n  agents: ${JSON.stringify(agents)},\n  models: { providers: {\n${createArray(100, formatProvider).join("")}  } },\n}\n`;
  const memoryText = createArray(
    40_000,
    (index) => `- Thing number ${index}, which is worth remembering later.\n`,
  ).join("");
  const formatDate = (index: number) => new Date(Date.UTC(2016, 0, 1 + index)).toISOString().slice(0, 10);
  const home = createTestHome({
    "openclaw.json": config,
    "workspace/MEMORY.md": memoryText,
    ...Object.fromEntries(
      createArray(500, (index) => [
        `skills/s${index}/SKILL.md`,
        `---\nname: s${index}\ndescription: Does thing ${index}.\n---\n`,
      ]),
    ),
    ...Object.fromEntries(
      createArray(3650, (index) => [`workspace/memory/${formatDate(index)}.md`, `- Day ${index}\n`]),
    ),
  });
  expect([config.length > 1e6, memoryText.length > 2e6]).toEqual([true, true]);
  await runCheck(home);
  expect((await runCommand(home.home, ["set", "gateway.port", "19001"], HEAP_LIMIT_ENV)).code).toBe(0);
  expect(home.read("openclaw.json") === config.replace("18789", "19001")).toBe(true);

  const tab = await expectAllPagesRender(home);
  await tab.stageChanges({
    kind: "text",
    file: home.path("workspace/MEMORY.md"),
    before: memoryText,
    after: `# Top\n${memoryText}`,
  });
  home.write("workspace/MEMORY.md", `${memoryText}- Theirs\n`);
  expect(await tab.saveDraft()).toMatchObject({ value: { saved: true } });
  expect(home.read("workspace/MEMORY.md") === `# Top\n${memoryText}- Theirs\n`).toBe(true);
});
