import type { Browser, Page } from "@playwright/test";
import JSON5 from "json5";
import { runCommand, startDashboard } from "../tests/support/command";
import { createTempHome, type TempHome } from "../tests/support/home";
import {
  createGatewayConfig,
  createPathForVersion,
  findFreePort,
  runOpenClaw,
  startGateway,
} from "../tests/support/real-openclaw";
import { readDemoFiles } from "./homes";
import {
  formatRatio,
  getMedian,
  getResidentMiB,
  getScriptBytesBefore,
  getTimestamp,
  measureDuration,
  measureMedian,
  openBenchmarkPage,
  printTable,
  waitForFileContent,
  waitUntilEnabled,
  watchNextEvent,
} from "./measure";
import { FORM, INPUT, measureKeystrokeToMessage, measureReviewAndSave } from "./panorama";

const VERSION = "2026.9.6";
const [STARTS, RUNS] = [3, 7];

interface BenchmarkTarget {
  input: string;
  start(home: TempHome, port: number): Promise<{ url: string; pid: number; stop(): Promise<void> }>;
  edit(page: Page, configFile: string): Promise<{ written: number; ready?: number; message?: number }>;
  check(home: TempHome): Promise<{ code: number }>;
}

const controlUi: BenchmarkTarget = {
  input: 'input[aria-label="Exec Timeout (Seconds)"]',
  async start({ home }, port) {
    const { token } = createGatewayConfig(port).gateway.auth;
    const url = `http://127.0.0.1:${port}/settings/ai-agents?section=tools&advanced=1#token=${token}`;
    return { ...(await startGateway(VERSION, home, port)), url };
  },
  async edit(page, configFile) {
    await page.goto(new URL("/settings/advanced", page.url()).href);
    await page.getByRole("button", { name: "Raw", exact: true }).click();
    const [editor, reveal] = [page.locator(".config-raw-field textarea"), page.locator(".config-raw-toggle")];
    const written = await measureMedian(RUNS, async (run) => {
      await page.waitForTimeout(3_000);
      if (!(await editor.isVisible())) await reveal.click();
      const value = 4_321 + run;
      await editor.fill((await editor.inputValue()).replace(/(timeoutSeconds"?: )\d+/, `$1${value}`));
      await page.waitForTimeout(500);
      const [clickedAt, writtenAt] = [
        await watchNextEvent(page, "click"),
        waitForFileContent(configFile, `: ${value}`),
      ];
      await page.locator(".config-raw-actions .primary").click();
      return (await writtenAt) - (await clickedAt());
    });
    return { written };
  },
  check: ({ home }) => runOpenClaw(VERSION, home, ["config", "validate"]),
};

const panorama: BenchmarkTarget = {
  input: INPUT,
  async start({ home }) {
    const dashboard = await startDashboard(home, [], { PATH: createPathForVersion(VERSION) });
    return { ...dashboard, url: `${dashboard.origin}${FORM}?token=${dashboard.token}` };
  },
  edit: async (page, configFile) => ({
    message: await measureKeystrokeToMessage(page),
    ...(await measureReviewAndSave(page, configFile, RUNS)),
  }),
  check: ({ home }) => runCommand(home, ["check"], { PATH: createPathForVersion(VERSION) }),
};

/**
 * Creates the demo home without `channels`, because a gateway with no network would block on downloading their plugins.
 */
function createBenchmarkHome(port: number) {
  const demo = readDemoFiles();
  const { channels, bindings, ...config } = JSON5.parse(demo["openclaw.json"]!);
  const { "cron/jobs.json": jobs, ...files } = demo;
  return createTempHome({
    ...files,
    ".env": "HARBOR_API_KEY=not-a-real-key\n",
    "openclaw.json": { ...config, ...createGatewayConfig(port) },
  });
}

async function measureTarget(browser: Browser, target: BenchmarkTarget) {
  const port = await findFreePort();
  const home = createBenchmarkHome(port);
  const starts: number[] = [];
  const start = async () => {
    const page = await openBenchmarkPage(browser);
    await page.addInitScript("performance.setResourceTimingBufferSize(5000)");
    const startedAt = getTimestamp();
    const server = await target.start(home, port);
    await page.goto(server.url, { waitUntil: "commit" });
    const editableAt = await waitUntilEnabled(page, target.input);
    starts.push(editableAt - startedAt);
    // Waits for the server's background work after start-up to finish.
    await page.waitForTimeout(10_000);
    const close = () => page.close().then(() => server.stop());
    return { page, server, close, scriptKb: (await getScriptBytesBefore(page, editableAt)) / 1000 };
  };
  for (let run = 1; run < STARTS; run++) await (await start()).close();

  const { page, server, close, scriptKb } = await start();
  const measureInBrowser = async () => {
    const load = await measureMedian(RUNS, async () => {
      await page.waitForTimeout(500);
      await page.reload({ waitUntil: "commit" });
      return (await waitUntilEnabled(page, target.input)) - (await page.evaluate<number>("performance.timeOrigin"));
    });
    return { load, memory: getResidentMiB(server.pid), ...(await target.edit(page, home.path("openclaw.json"))) };
  };
  const measurements = await measureInBrowser().finally(close);
  const check = await measureMedian(RUNS, () =>
    measureDuration(async () => {
      if ((await target.check(home)).code !== 0)
        throw new Error(`\`check\` rejected the benchmark config in ${home.stateDir}`);
    }),
  );
  home.remove();
  return { ...measurements, start: getMedian(starts), scriptKb, check };
}

export async function compareWithControlUi(browser: Browser) {
  const panoramaResults = await measureTarget(browser, panorama);
  const controlUiResults = await measureTarget(browser, controlUi);
  const createRow = (
    name: string,
    key: "start" | "load" | "scriptKb" | "memory" | "written" | "check",
    goal: number,
  ) => [
    name,
    controlUiResults[key],
    panoramaResults[key],
    formatRatio(controlUiResults[key], panoramaResults[key]),
    `${goal}x`,
  ];
  printTable(
    ["Measure", "Control UI", "Panorama", "Ratio", "Goal"],
    [
      createRow("Process start to form editable (ms)", "start", 10),
      createRow("Warm page load to form editable (ms)", "load", 3),
      createRow("JavaScript transferred until then (kB)", "scriptKb", 6),
      createRow("Server memory (MiB)", "memory", 6),
      createRow("Click on Save to bytes on disk (ms)", "written", 2),
      createRow("Whole-home `check`, against `config validate` (ms)", "check", 3),
      ["Keystroke to message at the field (ms)", "none shown", panoramaResults.message!, "", "33"],
      ["Opening the review to Save ready (ms)", "no review", panoramaResults.ready!, "", ""],
    ],
  );
}
