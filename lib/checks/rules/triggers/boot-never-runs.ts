import { planHookToggle } from "@/lib/changes/hooks";
import { createSuggestion } from "@/lib/checks/suggestions";
import { getValueAtPath } from "@/lib/formats/json-path";
import { BOOT_HOOK } from "@/lib/openclaw/triggers";
import { getBootStatus } from "@/lib/resolve/triggers/boot";
import { defineConfigRule } from "../../config-rule";
import { getFirstAgentPerWorkspace } from "../files/workspaces";

export const bootNeverRuns = defineConfigRule({
  id: "boot-never-runs",
  title: { en: "BOOT.md never runs", zh: "BOOT.md 不会执行" },
  description: {
    en: "BOOT.md is sent at start only by the boot-md hook, and that hook is not loaded.",
    zh: "BOOT.md 只由 boot-md 钩子在启动时发送，而这个钩子没有加载。",
  },
  *check(config, installation) {
    if (getValueAtPath(config, ["hooks", "internal", "entries", BOOT_HOOK, "enabled"]) === false) return;
    for (const { id } of getFirstAgentPerWorkspace(installation)) {
      const { file, hasText, hookOn, reason } = getBootStatus(installation, id);
      if (!hasText || hookOn) continue;
      yield {
        messageId: "hookDisabled",
        data: {},
        severity: "warning",
        file,
        message: { en: `BOOT.md will not run. ${reason.en}`, zh: `BOOT.md 不会执行。${reason.zh}` },
        fix: createSuggestion(
          { en: "Turn on the boot hook", zh: "开启启动钩子" },
          ...planHookToggle(installation, true).changes,
        ),
      };
    }
  },
});
