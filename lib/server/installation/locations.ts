import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, normalize } from "pathe";
import { UserError } from "@/lib/i18n/user-error";
import type { CopyBoundary, InstallationLocations } from "@/lib/installation";
import { isInsideDirectory, resolveUserPath } from "@/lib/installation/paths";
import { CONFIG_FILE_NAMES } from "@/lib/resolve/copied-paths";

export interface LocationOptions {
  stateDir?: string;
  profile?: string;
  configFile?: string;
}

/** Returns `legacy` only when it exists and `current` does not. */
const selectExistingPath = (current: string, legacy: string): string =>
  !existsSync(current) && existsSync(legacy) ? legacy : current;

/**
 * Resolves the state directory and config file as OpenClaw does. `options` take precedence over OpenClaw's environment
 * variables in `env`.
 */
export function findLocations(
  options: LocationOptions,
  env: InstallationLocations["env"] = process.env,
): InstallationLocations {
  const locations = resolveLocations(options, env);
  const copy = getCopyBoundary(locations, options, env);
  return copy ? { ...locations, copy } : locations;
}

const resolveSymlinks = (path: string): string => (existsSync(path) ? normalize(realpathSync.native(path)) : path);

/**
 * Returns the write boundary if `locations` is a copy, or `undefined` if it is the default installation or is selected
 * by `env` or `options.profile`.
 */
function getCopyBoundary(
  locations: InstallationLocations,
  options: LocationOptions,
  env: InstallationLocations["env"],
): CopyBoundary | undefined {
  if (options.stateDir === undefined && options.configFile === undefined) return undefined;
  const { home, stateDir, configFile } = locations;
  const activeInstallations = [
    resolveLocations({ profile: options.profile }, env),
    resolveLocations({}, env),
    resolveLocations({}, { OPENCLAW_HOME: home }),
  ].map((active) => ({ stateDir: active.stateDir, configFile: active.configFile }));
  // A symlink at the config file itself is not resolved, because a copy may contain a symlink to the original's config.
  const getIdentity = (paths: Pick<InstallationLocations, "stateDir" | "configFile">) =>
    [resolveSymlinks(paths.stateDir), resolveSymlinks(dirname(paths.configFile)), basename(paths.configFile)].join(
      "\0",
    );
  if (activeInstallations.some((active) => getIdentity(active) === getIdentity(locations))) return undefined;
  const isOwnConfig = dirname(configFile) === stateDir && CONFIG_FILE_NAMES.includes(basename(configFile));
  const isStandalone = options.configFile !== undefined && (!isOwnConfig || isInsideDirectory(stateDir, home));
  return { scope: isStandalone ? "config" : "directory", activeInstallations };
}

function resolveLocations(options: LocationOptions, env: InstallationLocations["env"]): InstallationLocations {
  const cwd = normalize(process.cwd());
  const readVariable = (name: string) => env[name]?.trim() || undefined;
  const home = resolveUserPath({ home: normalize(homedir()), cwd }, readVariable("OPENCLAW_HOME") ?? "~");
  const resolvePath = (path: string) => resolveUserPath({ home, cwd }, path);

  const explicitStateDir =
    options.stateDir ?? (options.profile === undefined ? undefined : getProfileDirectory(home, options.profile));
  const stateDir = resolvePath(
    explicitStateDir ??
      readVariable("OPENCLAW_STATE_DIR") ??
      selectExistingPath(join(home, ".openclaw"), join(home, ".clawdbot")),
  );
  const configFile = resolvePath(
    options.configFile ??
      (explicitStateDir ? undefined : readVariable("OPENCLAW_CONFIG_PATH")) ??
      selectExistingPath(join(stateDir, "openclaw.json"), join(stateDir, "clawdbot.json")),
  );
  const overrides = explicitStateDir && { OPENCLAW_STATE_DIR: stateDir, OPENCLAW_CONFIG_PATH: configFile };
  const profile = options.profile && { OPENCLAW_PROFILE: options.profile };
  return { home, cwd, stateDir, configFile, env: { ...env, ...overrides, ...profile } };
}

function getProfileDirectory(home: string, profile: string): string {
  if (!/^[a-z0-9][\w-]{0,63}$/i.test(profile)) {
    throw new UserError({
      en: `"${profile}" is not a profile name. Use letters, digits, "-" and "_".`,
      zh: `“${profile}”不是有效的 profile 名称，只能使用字母、数字、“-”和“_”。`,
    });
  }
  return join(home, profile.toLowerCase() === "default" ? ".openclaw" : `.openclaw-${profile}`);
}
