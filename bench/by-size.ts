import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { runCommand, startDashboard } from "../tests/support/command";
import { listDemoPaths } from "../tests/support/routes";
import { createSizedHome, SIZES } from "./homes";
import {
  formatRatio,
  getResidentMiB,
  getTimestamp,
  measureDuration,
  measureMedian,
  openBenchmarkPage,
  printTable,
  waitUntilEnabled,
  watchNextEvent,
} from "./measure";
import { FORM, INPUT, measureKeystrokeToMessage, measureReviewAndSave } from "./panorama";

const RUNS = 3;

async function measureSize(browser: Browser, size: (typeof SIZES)[string]) {
  const home = createSizedHome(size);
  const measurements = new Map<string, number>();
  const page = await openBenchmarkPage(browser);
  const startedAt = getTimestamp();
  const dashboard = await startDashboard(home.home);
  try {
    await page.goto(`${dashboard.origin}${FORM}?token=${dashboard.token}`, { waitUntil: "commit" });
    measurements.set("Process start to form editable", (await waitUntilEnabled(page, INPUT)) - startedAt);
    measurements.set("Keystroke to message", await measureKeystrokeToMessage(page));
    const { ready, written } = await measureReviewAndSave(page, home.path("openclaw.json"), RUNS);
    measurements.set("Opening the review to Save ready", ready).set("Click on Save to bytes on disk", written);

    for (const route of listDemoPaths()) {
      const load = async () => {
        await page.goto(dashboard.origin + route, { waitUntil: "commit" });
        const ready = await waitUntilEnabled(
          page,
          route.startsWith("/files") ? ".monaco-editor .view-line" : "header button",
        );
        return ready - (await page.evaluate<number>("performance.timeOrigin"));
      };
      await load();
      measurements.set(`\`${route}\``, await measureMedian(RUNS, load));
    }

    await page.keyboard.press("Control+k");
    const search = async (run: number) => {
      const word = ["timeout", "fallback", "heartbeat"][run]!;
      const typedAt = await watchNextEvent(page, "input");
      await page.getByRole("dialog").getByRole("combobox").fill(word);
      const predicate = `document.querySelector("dialog [role=option]")?.textContent.toLowerCase().includes("${word}") && performance.timeOrigin + performance.now()`;
      return Number(await (await page.waitForFunction(predicate)).jsonValue()) - (await typedAt());
    };
    measurements.set("Ctrl-K, typing to results", await measureMedian(RUNS, search));
    measurements.set("Server memory after all that (MiB)", getResidentMiB(dashboard.pid));
  } finally {
    await page.close();
    await dashboard.stop();
  }

  const getCommands = (run: number) => [
    ["check"],
    ["inspect", "--json"],
    ["set", "gateway.port", `1900${run}`],
    ["export", join(home.home, "out.html")],
  ];
  for (const [index, [name]] of getCommands(0).entries()) {
    const run = async (run: number) => {
      const { code, stderr } = await runCommand(home.home, getCommands(run)[index]!);
      if (code !== 0) throw new Error(`Command ${name} exited with code ${code}: ${stderr}`);
    };
    measurements.set(`\`${name}\``, await measureMedian(RUNS, (number) => measureDuration(() => run(number))));
  }
  home.remove();
  return measurements;
}

export async function benchmarkBySize(browser: Browser) {
  const columns: Map<string, number>[] = [];
  for (const size of Object.values(SIZES)) columns.push(await measureSize(browser, size));
  const rows = [...columns[0]!].map(([name, demo]) => [
    name,
    ...columns.map((column) => column.get(name)!),
    formatRatio(columns.at(-1)!.get(name)!, demo),
  ]);
  printTable(["Milliseconds", ...Object.keys(SIZES), "large / demo"], rows);
}
