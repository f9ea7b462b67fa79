// Builds dist/, which holds everything that the package ships: the CLI, the Next app, the demo and notices.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { buildCommandLine } from "./build-cli.js";
import { writeLicenseNotices } from "./license-notices.js";
import { computeSourceFingerprint, ROOT, STAMP_FILE } from "./project.js";

const DIST = join(ROOT, "dist");
const APP = join(DIST, "app");

function buildApplication() {
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  // Next's output is sent to stderr, because stdout is reserved for `npm pack` and the dashboard's URL.
  execFileSync(process.execPath, [next, "build"], { cwd: ROOT, env, stdio: ["ignore", 2, 2] });

  for (const part of [".next", "node_modules"]) {
    cpSync(join(ROOT, ".next/standalone", part), join(APP, part), { recursive: true, dereference: true });
  }
  cpSync(join(ROOT, ".next/static"), join(APP, "public/_next/static"), { recursive: true });
  cpSync(join(ROOT, "public"), join(APP, "public"), { recursive: true });
  writeFileSync(join(APP, "package.json"), '{ "type": "module" }\n');

  // The manifest contains the absolute build directory, which is invalid on another machine.
  const manifestFile = join(APP, ".next/required-server-files.json");
  writeFileSync(manifestFile, readFileSync(manifestFile, "utf8").replaceAll(JSON.stringify(ROOT).slice(1, -1), "."));
}

async function compressStaticFiles() {
  const directory = join(APP, "public/_next/static");
  const names = readdirSync(directory, { recursive: true }).filter((name) => /\.(js|css)$/.test(name));
  const compress = async (name) => {
    const bytes = await readFile(join(directory, name));
    // Quality 11 takes seconds on the large Monaco and tokenizer chunks, which do not block any page load.
    const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: bytes.length > 400_000 ? 6 : 11 };
    await writeFile(join(directory, `${name}.br`), await promisify(zlib.brotliCompress)(bytes, { params }));
  };
  await Promise.all(names.map(compress));
}

const fingerprint = computeSourceFingerprint();
rmSync(DIST, { recursive: true, force: true });
buildApplication();
cpSync(join(ROOT, "demo"), join(DIST, "demo"), { recursive: true });
await Promise.all([buildCommandLine(), compressStaticFiles(), writeLicenseNotices()]);
writeFileSync(STAMP_FILE, fingerprint);
