// `npm run bench` prints every table of docs/performance.md. The argument `beside`, `size` or `notes` selects a single
// benchmark.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { getLaunchOptions } from "../scripts/browser.js";
import { benchmarkBySize } from "./by-size";
import { compareWithControlUi } from "./control-ui-comparison";
import { benchmarkManyNotes } from "./notes";

const benchmarks = { beside: compareWithControlUi, size: benchmarkBySize, notes: benchmarkManyNotes };
const requestedNames = process.argv.slice(2);

const browser = await chromium.launch(getLaunchOptions());
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}`);
try {
  for (const [name, run] of Object.entries(benchmarks))
    if (requestedNames.length === 0 || requestedNames.includes(name)) await run(browser);
} finally {
  await browser.close();
}
