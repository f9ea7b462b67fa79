import { join } from "pathe";
import { readFrontMatter } from "@/lib/formats/front-matter";
import { getObjectAtPath, getStringsAtPath, getValueAtPath, type JsonObject } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getEffectiveConfig } from "@/lib/resolve/variables";

export const HOOKS_PATH = ["hooks", "internal"];

/** Returns every known internal hook and whether the gateway loads it. */
export function getInternalHooks(installation: Installation): { name: string; isOn: boolean }[] {
  const hooks = getHookSettings(installation);
  return getHookNames(installation).map((name) => ({ name, isOn: isHookLoaded(installation, hooks, name) }));
}

export const getHookSettings = (installation: Installation): JsonObject =>
  getObjectAtPath(getEffectiveConfig(installation), HOOKS_PATH);

/** Whether the gateway loads the hook `name`, given the `hooks.internal` settings in `hooks`. */
export function isHookLoaded({ version }: Installation, hooks: JsonObject, name: string): boolean {
  const { requiresGlobalEnable, entriesAreAllowlist } = getReleaseFacts(version).hooks;
  const entries = getObjectAtPath(hooks, ["entries"]);
  if (hooks.enabled === false || getValueAtPath(entries, [name, "enabled"]) === false) return false;
  if (requiresGlobalEnable) return hooks.enabled === true;
  if (Object.hasOwn(entries, name) || getStringsAtPath(hooks, ["load", "extraDirs"]).some((dir) => dir.trim()))
    return true;
  return hooks.enabled === true && !(entriesAreAllowlist && Object.keys(entries).length > 0);
}

/** Returns the names of the bundled hooks, the hooks in the state directory and the hooks that have a config entry. */
export function getHookNames(installation: Installation): string[] {
  const { disk, stateDir, version } = installation;
  const installedHooks = disk.list(join(stateDir, "hooks")).flatMap(({ name }) => {
    const text = disk.read(join(stateDir, "hooks", name, "HOOK.md"))?.text;
    return text === undefined ? [] : [readFrontMatter(text, "lenient").fields.get("name") ?? name];
  });
  const entries = Object.keys(getObjectAtPath(getHookSettings(installation), ["entries"]));
  return [...new Set([...getReleaseFacts(version).hooks.bundled, ...installedHooks, ...entries])];
}
