import { suggestSetValue } from "@/lib/checks/suggestions";
import { getValueAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { defineConfigRule, findValuesByPattern } from "../../config-rule";

const HOOKS_ENABLED_PATH = ["hooks", "internal", "enabled"];

export const idleHook = defineConfigRule({
  id: "idle-hook",
  title: { en: "A hook is on, and hooks are off", zh: "钩子已启用，但总开关关着" },
  description: {
    en: "An entry under hooks.internal.entries does nothing while hooks.internal.enabled is off.",
    zh: "hooks.internal.enabled 关闭时，hooks.internal.entries 下的条目都不起作用。",
  },
  *check(config, { version }) {
    const hooksEnabled = getValueAtPath(config, HOOKS_ENABLED_PATH);
    if (hooksEnabled === true || (hooksEnabled !== false && !getReleaseFacts(version).hooks.requiresGlobalEnable))
      return;
    for (const { path, value } of findValuesByPattern(config, "hooks.internal.entries.*.enabled")) {
      if (value !== true) continue;
      yield {
        messageId: "hooksDisabled",
        data: {},
        severity: hooksEnabled === false ? "info" : "warning",
        path,
        message: {
          en: `The ${path.at(-2)} hook will not load until hooks.internal.enabled is true.`,
          zh: `在 hooks.internal.enabled 设为 true 之前，${path.at(-2)} 钩子不会加载。`,
        },
        fix: suggestSetValue(HOOKS_ENABLED_PATH, true),
      };
    }
  },
});
