import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import tailwind from "@tailwindcss/postcss";
import { build } from "esbuild";
import postcss from "postcss";
import { ROOT } from "./project.js";

/** Compiles the dashboard's CSS, which the exported page inlines. */
async function buildExportStyles() {
  const from = join(ROOT, "app/globals.css");
  const { css } = await postcss([tailwind({ optimize: { minify: true } })]).process(await readFile(from), { from });
  await mkdir(join(ROOT, "dist"), { recursive: true });
  await writeFile(join(ROOT, "dist/export.css"), css);
}

export function buildCommandLine() {
  return Promise.all([bundleCommandLine(), buildExportStyles()]);
}

function bundleCommandLine() {
  return build({
    absWorkingDir: ROOT,
    entryPoints: ["lib/cli/main.ts"],
    outdir: join(ROOT, "dist/cli"),
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    platform: "node",
    target: "node20",
    jsx: "automatic",
    define: { "process.env.NODE_ENV": '"production"' },
    // The banner defines `require` and `__filename`, which the bundled CommonJS libraries use and ES modules lack.
    banner: {
      js: 'import{createRequire as makeRequire}from"node:module";const require=makeRequire(import.meta.url),__filename=import.meta.filename;',
    },
    logLevel: "warning",
  });
}
