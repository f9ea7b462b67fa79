import type { Browser, Page } from "@playwright/test";
import { startDashboard } from "../tests/support/command";
import { createSizedHome, LARGEST_NOTE, SIZES } from "./homes";
import { collectSamples, getMedian, measureDuration, openBenchmarkPage, printTable, waitUntilEnabled } from "./measure";

const RUNS = 7;
const TYPED = "the quick brown fox jumps over the lazy dog and the cat";
const EDITOR = ".monaco-editor .view-lines";

/** Measures each keydown to the next frame. The pause after each word lets the draft be sent. */
async function measureTypingLatency(page: Page, selector: string) {
  await page.locator(selector).first().click();
  await page.evaluate(`self.delays = [], addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp))), true)`);
  for (const word of TYPED.split(/(?<= )/)) {
    await page.keyboard.type(word, { delay: 120 });
    await page.waitForTimeout(200);
  }
  await page.getByRole("button", { name: "Review changes" }).waitFor();
  return page.evaluate<number[]>("self.delays");
}

async function measureMemoryPages(page: Page, origin: string) {
  const measurements = new Map<string, number[]>();
  const recordSamples = async (name: string, runs: number, action: (run: number) => Promise<unknown>) =>
    measurements.set(name, await collectSamples(runs, (run) => measureDuration(() => action(run))));
  const waitForText = (text: string) =>
    page.waitForFunction(`document.querySelector("main")?.textContent.includes(${JSON.stringify(text)})`);
  async function open(route: string) {
    await page.goto(origin + route);
    await waitUntilEnabled(page, "header button");
  }
  async function search(batch: number) {
    await page.getByRole("searchbox").fill(String(batch));
    await waitForText(`Batch ${batch}:`);
  }

  await open("/memory");
  const year = Number(/\d{4}/.exec(await page.getByRole("heading", { name: /^\w+ \d{4}$/ }).innerText()));
  await recordSamples("Open the calendar", RUNS, () => open("/memory"));
  await recordSamples("Go back a year", RUNS, async (run) => {
    await page.getByRole("link", { name: "Previous year" }).dispatchEvent("click");
    await waitForText(` ${year - run - 1}`);
  });
  await recordSamples("First search, with its 150 ms pause", 1, () => search(30_000));
  await recordSamples("Later searches, with that pause", RUNS, (run) => search(20_000 + run * 100));
  await recordSamples("Open the 2 MB note", RUNS, () => open(`/memory?note=${LARGEST_NOTE}`));

  for (const [name, route, selector] of [
    ["Key in a small file's source", "/identity/SOUL.md?view=source", EDITOR],
    ["Key in the 2 MB note's source", `/memory?note=${LARGEST_NOTE}&view=source`, EDITOR],
    ["Key in a 2 MB MEMORY.md's source, shaded", "/identity/MEMORY.md?view=source", EDITOR],
    ["Key in its form", "/identity/MEMORY.md", "main textarea"],
  ] as const) {
    await open(route);
    measurements.set(name, await measureTypingLatency(page, selector));
  }
  return measurements;
}

/** Benchmarks the memory pages on the large installation, with a MEMORY.md as large as its largest note. */
export async function benchmarkManyNotes(browser: Browser) {
  const home = createSizedHome(SIZES.large);
  // The form renders one section at a time, so a heading is inserted every twenty lines.
  const note = home.read(`workspace/memory/${LARGEST_NOTE}`);
  home.write(
    "workspace/MEMORY.md",
    note.replace(/(.*\n){20}/g, (lines, _, at) => `## Part ${at}\n\n${lines}\n`),
  );
  const page = await openBenchmarkPage(browser);
  const dashboard = await startDashboard(home.home);
  try {
    page.setDefaultTimeout(120_000);
    await page.goto(dashboard.url);
    const measurements = await measureMemoryPages(page, dashboard.origin);
    const rows = [...measurements].map(([name, times]) => [name, getMedian(times), Math.max(...times), times.length]);
    printTable(["Milliseconds", "median", "worst", "runs"], rows);
  } finally {
    await page.close();
    await dashboard.stop();
    home.remove();
  }
}
