import { randomBytes } from "node:crypto";
import { setFlagsFromString } from "node:v8";
import { join } from "pathe";
import { describeError } from "@/lib/server/errors";
import { OneTimeCode } from "@/lib/server/http/one-time-code";
import { startServer } from "@/lib/server/http/server";
import { findLocations } from "@/lib/server/installation/locations";
import type { ServerRuntime } from "@/lib/server/runtime";
import { finishInterruptedSave } from "@/lib/server/save/interrupted";
import { resolveWalkthroughFile, type CommonOptions } from "./open-store";
import { printLine, readArgument, t } from "./terminal";

interface ServeOptions extends CommonOptions {
  port?: number;
  open: boolean;
  demo?: boolean;
  readOnly?: boolean;
  walkthrough?: string;
}

export async function runServeCommand(options: ServeOptions, distDirectory: string): Promise<void> {
  // V8's default heap growth suits a busy server. These flags collect earlier, which saves a third of the memory for
  // one user.
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=25");
  // `npm run dev` sets this variable to serve the sources instead of the build.
  const devDirectory = process.env.PANORAMA_DEV_FOLDER;
  const runtime: ServerRuntime = {
    locations: readArgument(() => findLocations(options)),
    version: options.openclawVersion,
    demo: options.demo ?? false,
    readOnly: options.readOnly ?? false,
    token: randomBytes(24).toString("base64url"),
    demoDirectory: join(devDirectory ?? distDirectory, "demo"),
    walkthroughFile: resolveWalkthroughFile(options),
    renderExport: async (...page) => (await import("./render-export")).renderExport(distDirectory, ...page),
    // Starts from the current time, so that it differs from every revision of an earlier process.
    revision: Date.now(),
  };
  if (!runtime.readOnly && !runtime.demo) {
    await finishInterruptedSave(runtime).catch((error: unknown) => printLine(t(describeError(error)), process.stderr));
  }
  const oneTimeCode = new OneTimeCode();
  const url = await startServer(runtime, {
    appDirectory: devDirectory ?? join(distDirectory, "app"),
    isDev: !!devDirectory,
    port: options.port,
    oneTimeCode,
  });
  // `process.exit` runs after a synchronous write in progress, and its `exit` event removes the demo copy.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit());
  printLine(url);
  if (!options.open) return;
  const { default: open } = await import("open");
  const printOpenHint = () =>
    printLine(t({ en: "Open that link in your browser.", zh: "请在浏览器中打开上面的链接。" }), process.stderr);
  await open(new URL(`/?code=${oneTimeCode.issueCode()}`, url).href).then(
    (browser) => browser.on("error", printOpenHint),
    printOpenHint,
  );
}
