import { dirname, join } from "pathe";
import {
  getObjectAtPath,
  getStringAtPath,
  getStringsAtPath,
  getValueAtPath,
  isObject,
  type JsonObject,
} from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { resolveUserPath } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgents } from "@/lib/resolve/agents";
import { getEffectiveConfig } from "@/lib/resolve/variables";

/** A plugin that is installed separately instead of being bundled with OpenClaw. */
export interface InstalledPlugin {
  id: string;
  channels: string[];
  searchProviders: string[];
  /** The parsed openclaw.plugin.json. */
  manifest: JsonObject;
}

const MANIFEST_FILE_NAME = "openclaw.plugin.json";

function listPluginDirectories(installation: Installation): string[] {
  const { disk, stateDir } = installation;
  const listSubdirectories = (directory: string) =>
    disk.list(directory).flatMap(({ name, kind }) => (kind === "directory" ? [join(directory, name)] : []));
  const listPackages = (project: string) =>
    listSubdirectories(join(project, "node_modules")).flatMap((directory) =>
      /\/@[^/]*$/.test(directory) ? listSubdirectories(directory) : [directory],
    );
  const config = getEffectiveConfig(installation);
  const configuredPaths = [
    ...getStringsAtPath(config, ["plugins", "load", "paths"]),
    ...Object.values(getObjectAtPath(config, ["plugins", "installs"])).flatMap(
      (record) => getStringAtPath(record, ["installPath"]) ?? [],
    ),
  ].map((path) => resolveUserPath(installation, path));
  return [
    ...configuredPaths.flatMap((path) =>
      disk.stat(path)?.kind === "file" ? [dirname(path), join(path, "../..")] : [path, ...listSubdirectories(path)],
    ),
    ...getAgents(installation).flatMap(({ workspace }) => listSubdirectories(join(workspace, ".openclaw/extensions"))),
    ...listSubdirectories(join(stateDir, "extensions")),
    ...[join(stateDir, "npm"), ...listSubdirectories(join(stateDir, "npm/projects"))].flatMap(listPackages),
    ...listSubdirectories(join(stateDir, "git")).flatMap((clone) => [clone, ...listSubdirectories(clone)]),
  ];
}

/**
 * Returns the plugins in the configured paths, the workspaces and the state directory. For a duplicate id, the first
 * plugin found is used.
 */
export const getInstalledPlugins = memoizeByInstallation((installation): InstalledPlugin[] => {
  const plugins = new Map<string, InstalledPlugin>();
  for (const directory of new Set(listPluginDirectories(installation))) {
    const text = installation.disk.read(join(directory, MANIFEST_FILE_NAME))?.text;
    const manifest = text === undefined ? undefined : parseJson5(text).value;
    const id = getStringAtPath(manifest, ["id"])?.trim();
    if (!id || !isObject(manifest) || plugins.has(id)) continue;
    const searchProviders = getStringsAtPath(manifest, ["contracts", "webSearchProviders"]);
    plugins.set(id, { id, channels: getStringsAtPath(manifest, ["channels"]), searchProviders, manifest });
  }
  return [...plugins.values()];
});

/** Whether the config's `plugins` section references `id`, which indicates that the plugin was once installed. */
export function isPluginReferenced(config: JsonObject, id: string): boolean {
  const { entries, installs } = getObjectAtPath(config, ["plugins"]);
  return (
    [entries, installs].some((map) => getValueAtPath(map, [id]) !== undefined) ||
    getStringsAtPath(config, ["plugins", "allow"]).includes(id)
  );
}

/** Returns the indexes of the entries of `plugins.load.paths` that do not exist on disk. */
export const getMissingPluginPathIndexes = memoizeByInstallation((installation): number[] => {
  const paths = getValueAtPath(getEffectiveConfig(installation), ["plugins", "load", "paths"]);
  const isMissing = (path: unknown) =>
    typeof path === "string" && path.trim() && !installation.disk.stat(resolveUserPath(installation, path));
  return Array.isArray(paths) ? paths.flatMap((path, index) => (isMissing(path) ? [index] : [])) : [];
});

/** Whether a plugin path is missing and this release then starts without validating any channel or plugin. */
export function skipsPluginChecks(installation: Installation): boolean {
  return (
    !getReleaseFacts(installation.version).validator.refusesMissingPluginPath &&
    getMissingPluginPathIndexes(installation).length > 0
  );
}
