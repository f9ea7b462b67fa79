import { join } from "pathe";
import { suggestRenameKey } from "@/lib/checks/suggestions";
import { getObjectAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { defineConfigRule, truncateQuote } from "../../config-rule";

const HOOK_ENTRIES_PATH = ["hooks", "internal", "entries"];

export const misspeltHook = defineConfigRule({
  id: "misspelt-hook",
  title: { en: "A misspelt hook", zh: "钩子的名字拼错了" },
  description: {
    en: "An entry under hooks.internal.entries is nearly a hook's name, and so configures nothing.",
    zh: "hooks.internal.entries 下的条目与某个钩子的名字相近但不一致，因此不起任何作用。",
  },
  *check(config, { disk, stateDir, version }) {
    const entries = getObjectAtPath(config, HOOK_ENTRIES_PATH);
    const knownHooks = [
      ...getReleaseFacts(version).hooks.bundled,
      ...disk.list(join(stateDir, "hooks")).map(({ name }) => name),
    ];
    for (const name of Object.keys(entries)) {
      // A name with no close match in `knownHooks` may belong to a plugin or workspace hook, so it is not reported.
      const suggestion = knownHooks.includes(name) ? undefined : findClosestMatch(name, knownHooks);
      if (!suggestion || Object.hasOwn(entries, suggestion)) continue;
      const message = {
        en: `No hook is called "${truncateQuote(name)}".`,
        zh: `没有名为“${truncateQuote(name)}”的钩子。`,
      };
      yield {
        messageId: "unknownHook",
        data: {},
        severity: "warning",
        path: [...HOOK_ENTRIES_PATH, name],
        message: appendSuggestion(message, suggestion),
        fix: suggestRenameKey([...HOOK_ENTRIES_PATH, name], suggestion),
      };
    }
  },
});
