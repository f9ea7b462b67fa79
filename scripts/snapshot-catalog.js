// Writes lib/openclaw/catalog/<version>.json, which lists the providers and environment variable names of each OpenClaw
// release. Run this script with `npm run generate:catalog`.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getPackageDirectory, VERSIONS } from "./real-openclaw.js";

const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined);

function listBundledProviders(packageDir) {
  const directory = join(packageDir, "dist/extensions");
  return readdirSync(directory).flatMap((name) => {
    const manifest = readJson(join(directory, name, "openclaw.plugin.json"));
    if (!manifest) return [];
    const { providers = [], cliBackends = [], providerAuthAliases = {}, modelCatalog = {}, setup } = manifest;
    const getVariables = (id) =>
      manifest.providerAuthEnvVars?.[id] ?? setup?.providers?.find((provider) => provider.id === id)?.envVars ?? [];
    const aliases = Object.entries(providerAuthAliases)
      .concat(Object.entries(modelCatalog.aliases ?? {}).map(([alias, { provider }]) => [alias, provider]))
      .filter(([alias]) => !providers.includes(alias));
    return [...new Set([...providers, ...cliBackends])].map((id) => ({
      id,
      plugin: manifest.id,
      aliases: aliases.filter(([, target]) => target === id).map(([alias]) => alias),
      variables: getVariables(providerAuthAliases[id] ?? id),
      models: modelCatalog.providers?.[id]?.models.map((model) => model.id) ?? [],
    }));
  });
}

function listInstallableProviders(packageDir) {
  const { entries = [] } = readJson(join(packageDir, "scripts/lib/official-external-provider-catalog.json")) ?? {};
  return entries.flatMap(({ name, openclaw }) =>
    (openclaw.providers ?? []).map(({ id, aliases = [], envVars = [] }) => ({
      id,
      plugin: openclaw.plugin.id,
      package: name,
      aliases,
      variables: envVars,
      models: [],
    })),
  );
}

/** Returns the strings in each array literal that follows `label`, in the dist files whose names start with `stem`. */
function extractArrayLiterals(packageDir, stem, label) {
  const dist = join(packageDir, "dist");
  const lists = readdirSync(dist)
    .filter((name) => name.startsWith(stem) && /\.m?js$/.test(name))
    .flatMap((name) => [
      ...readFileSync(join(dist, name), "utf8").matchAll(new RegExp(`${label}[^[]*\\[([^\\]]*)`, "g")),
    ]);
  return [...new Set(lists.flatMap(([, list]) => [...list.matchAll(/"(\w+)"/g)].map(([, name]) => name)))].sort();
}

for (const version of VERSIONS) {
  const packageDir = getPackageDirectory(version);
  const bundled = listBundledProviders(packageDir);
  const installable = listInstallableProviders(packageDir).filter(
    ({ id }) => !bundled.some((other) => other.id === id),
  );
  const catalog = {
    providers: [...bundled, ...installable],
    unsafeVariables: {
      names: extractArrayLiterals(packageDir, "host-env-security-", String.raw`(?<=\n\t)blocked\w*Keys: `),
      prefixes: extractArrayLiterals(packageDir, "host-env-security-", String.raw`(?<=\n\t)blocked\w*Prefixes: `),
    },
    globalOnlyVariables: {
      names: extractArrayLiterals(packageDir, "dotenv-", String.raw`const BLOCKED_\w*WORKSPACE_DOTENV_KEYS`),
      prefixes: extractArrayLiterals(packageDir, "dotenv-", "const BLOCKED_WORKSPACE_DOTENV_PREFIXES"),
      suffixes: extractArrayLiterals(packageDir, "dotenv-", "const BLOCKED_WORKSPACE_DOTENV_SUFFIXES"),
    },
  };
  writeFileSync(new URL(`../lib/openclaw/catalog/${version}.json`, import.meta.url), `${JSON.stringify(catalog)}\n`);
}
