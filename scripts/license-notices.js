// Generates the license notices for the third-party code in dist/.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { join, sep } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./project.js";

const NOTICES_FILE = join(ROOT, "dist", "THIRD-PARTY-NOTICES.txt");

const LICENSE_FILE_PATTERN =
  /^(licen[sc]e|copying|notice|thirdpartynotices)(-\w+)?(\.md|\.txt)?$|\.(license|legal)\.txt$/i;
const SEPARATOR = `\n\n${"=".repeat(80)}\n\n`;
const HEADER = `Third-party notices

OpenClaw Panorama contains code from the packages below. The list has every package that the dashboard, its stylesheet
or the command line imports, with its dependencies and the code that it vendors, so some entries are not in the bundles.

The source editor's icon font, bundled by monaco-editor, is Codicons (https://github.com/microsoft/vscode-codicons),
copyright Microsoft Corporation, under CC-BY-4.0 (https://creativecommons.org/licenses/by/4.0/).`;

const readManifest = (directory) => JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));

/** Lists the packages that are imported, statically or dynamically, from the entry points of the app and the CLI. */
async function listImportedPackages() {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["app/**/*.ts", "app/**/*.tsx", "instrumentation-client.ts", "lib/cli/main.ts"],
    packages: "external",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    jsx: "automatic",
    outdir: "dist",
    write: false,
    metafile: true,
    logLevel: "error",
  });
  const specifiers = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, kind, path }) => external && kind !== "url-token" && !isBuiltin(path))
    .map(({ path }) => path);
  return [...new Set(specifiers.map((specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]))];
}

/** `require.resolve` is not used, because a package's `exports` may hide its package.json. */
function findPackageDirectory(name, parentDirectory) {
  const directory = createRequire(join(parentDirectory, "package.json"))
    .resolve.paths(`${name}/package.json`)
    .map((searchPath) => join(searchPath, name))
    .find((candidate) => existsSync(join(candidate, "package.json")));
  if (!directory) throw new Error(`Package ${name}, a dependency of ${parentDirectory}, is not installed`);
  return directory;
}

/** Returns the directories of the packages in `names` and of their transitive dependencies. */
function listDependencyDirectories(names) {
  const directories = new Set(names.map((name) => findPackageDirectory(name, ROOT)));
  // Iteration over a Set also visits the entries that are added during it.
  for (const directory of directories) {
    for (const name of Object.keys(readManifest(directory).dependencies ?? {})) {
      if (!name.startsWith("@types/")) directories.add(findPackageDirectory(name, directory));
    }
  }
  return [...directories];
}

/** Subdirectories are searched too, because Next vendors over 100 libraries in dist/compiled. */
function listLicenseFiles(directory) {
  return readdirSync(directory, { recursive: true })
    .map((path) => path.split(sep))
    .filter((segments) => !segments.includes("node_modules") && LICENSE_FILE_PATTERN.test(segments.at(-1)))
    .map((segments) => segments.join("/"))
    .sort();
}

function formatPackageNotice(directory) {
  const { name, version, license, author, repository } = readManifest(directory);
  const texts = listLicenseFiles(directory).map(
    (file) => `--- ${name}/${file} ---\n\n${readFileSync(join(directory, file), "utf8").trim()}`,
  );
  if (texts.length === 0) {
    if (!license) throw new Error(`Package ${name} in ${directory} has no license file and no "license" field`);
    texts.push(`The package has no license file. The standard text applies: https://spdx.org/licenses/${license}.html`);
  }
  const fields = {
    Package: `${name}@${version}`,
    License: license,
    Author: author?.name ?? author,
    Source: repository?.url ?? repository,
  };
  const lines = Object.entries(fields).flatMap(([label, value]) => (value ? `${label}: ${value}` : []));
  return [lines.join("\n"), ...texts].join("\n\n");
}

export async function writeLicenseNotices() {
  const notices = listDependencyDirectories(await listImportedPackages()).map(formatPackageNotice);
  writeFileSync(NOTICES_FILE, `${[HEADER, ...new Set(notices.sort())].join(SEPARATOR)}\n`);
}
