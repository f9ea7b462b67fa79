import { execFileSync } from "node:child_process";
import { readFileSync, watch } from "node:fs";
import { dirname } from "node:path";
import type { Browser, Page } from "@playwright/test";

export const getMedian = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;

/** Returns epoch milliseconds with sub-millisecond precision, comparable between Node and the browser. */
export const getTimestamp = () => performance.timeOrigin + performance.now();

/** Opens a page with the Content Security Policy disabled, because the policy blocks the timing expressions. */
export const openBenchmarkPage = (browser: Browser) => browser.newPage({ bypassCSP: true });

export async function collectSamples(runs: number, measure: (run: number) => Promise<number>) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return values;
}

export const measureMedian = (...args: Parameters<typeof collectSamples>) => collectSamples(...args).then(getMedian);

export async function measureDuration(action: () => Promise<unknown>) {
  const start = getTimestamp();
  await action();
  return getTimestamp() - start;
}

/** Returns the timestamp of the first frame in which an element matching `selector` exists and is enabled. */
export async function waitUntilEnabled(page: Page, selector: string) {
  const predicate = `document.querySelector(${JSON.stringify(`:is(${selector}):not(:disabled)`)}) && performance.timeOrigin + performance.now()`;
  return Number(await (await page.waitForFunction(predicate, undefined, { timeout: 90_000 })).jsonValue());
}

/** Installs a listener for `type`, then returns a function that reads the timestamp of the next such event. */
export async function watchNextEvent(page: Page, type: string) {
  await page.evaluate(
    `addEventListener("${type}", (event) => (self.eventAt = performance.timeOrigin + event.timeStamp), { capture: true, once: true })`,
  );
  return () => page.evaluate<number>("self.eventAt");
}

export function waitForFileContent(file: string, text: string) {
  return new Promise<number>((resolve) => {
    const watcher = watch(dirname(file), () => {
      if (!readFileSync(file, "utf8").includes(text)) return;
      resolve(getTimestamp());
      watcher.close();
    });
  });
}

/** Returns the transferred bytes of the scripts requested before `timestamp`. */
export function getScriptBytesBefore(page: Page, timestamp: number) {
  return page.evaluate<number>(`performance.getEntriesByType("resource")
    .filter((entry) => /\\.m?js($|\\?)/.test(entry.name) && performance.timeOrigin + entry.startTime <= ${timestamp})
    .reduce((sum, entry) => sum + entry.transferSize, 0)`);
}

/** Returns the resident memory of process `pid` and its descendants, in MiB. */
export function getResidentMiB(pid: number) {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/).map(Number));
  const sumResidentKiB = (id: number): number =>
    rows.reduce(
      (sum, [processId, parent, kib]) =>
        sum + (processId === id ? kib! : 0) + (parent === id ? sumResidentKiB(processId!) : 0),
      0,
    );
  return sumResidentKiB(pid) / 1024;
}

export function printTable(head: string[], rows: (string | number)[][]) {
  const formatCell = (value: string | number) =>
    typeof value === "number" ? Math.round(value).toLocaleString("en-US") : value;
  console.log(
    ["", ...[head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(formatCell).join(" | ")} |`)].join("\n"),
  );
}

export const formatRatio = (a: number, b: number) => `${(a / b).toFixed(1)}x`;
