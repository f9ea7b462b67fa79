import { createSetChange, type Change } from "@/lib/formats/change";
import { getObjectAtPath, type JsonObject } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { BOOT_HOOK } from "@/lib/openclaw/triggers";
import { getHookNames, getHookSettings, HOOKS_PATH, isHookLoaded } from "@/lib/resolve/triggers/hooks";

/**
 * Returns the changes that enable or disable `hook` without disabling any other hook, and the other hooks that those
 * changes enable.
 */
export function planHookToggle(
  installation: Installation,
  isEnabled: boolean,
  hook = BOOT_HOOK,
): { changes: Change[]; alsoStarts: string[] } {
  const before = getHookSettings(installation);
  const entries = { ...getObjectAtPath(before, ["entries"]), [hook]: { enabled: isEnabled } };
  const requiresGlobalEnable = isEnabled && !isHookLoaded(installation, { ...before, entries }, hook);
  const after = { ...before, entries, ...(requiresGlobalEnable && { enabled: true }) };

  const otherHooks = getHookNames(installation).filter((name) => name !== hook);
  const findLoadedOnlyWith = (settings: JsonObject, otherSettings: JsonObject) =>
    otherHooks.filter(
      (name) => isHookLoaded(installation, settings, name) && !isHookLoaded(installation, otherSettings, name),
    );
  const createEntryChange = (name: string, enabled: boolean) =>
    createSetChange([...HOOKS_PATH, "entries", name, "enabled"], enabled);
  const changes = [
    ...(requiresGlobalEnable ? [createSetChange([...HOOKS_PATH, "enabled"], true)] : []),
    createEntryChange(hook, isEnabled),
    ...findLoadedOnlyWith(before, after).map((name) => createEntryChange(name, true)),
  ];
  return { changes, alsoStarts: findLoadedOnlyWith(after, before) };
}
