import { createSuggestion } from "@/lib/checks/suggestions";
import { createSetChange, createUnsetChange } from "@/lib/formats/change";
import { getArrayAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getConfig } from "@/lib/resolve/config";
import { findValuesByPattern, getAgentPatterns } from "../config-rule";
import { findObjectsWithKey } from "./find-objects";
import { createValidationError, defineValidationRule } from "./validation-rule";

const POLICY_PATTERNS = ["tools", "tools.byProvider.*", "tools.toolsBySender.*", "tools.sandbox.tools"];

export const allowWithAlsoAllow = defineValidationRule({
  id: "allow-with-also-allow",
  title: { en: "Both allow and alsoAllow", zh: "同时写了 allow 和 alsoAllow" },
  description: {
    en: "allow names the only tools, while alsoAllow adds to a profile. OpenClaw refuses both in one place.",
    zh: "allow 表示只用这些工具，alsoAllow 表示在权限级别之上追加。两者写在同一处会被 OpenClaw 拒绝。",
  },
  *check(config, installation) {
    const policies = [
      ...findValuesByPattern(
        config,
        ...POLICY_PATTERNS,
        ...POLICY_PATTERNS.flatMap(getAgentPatterns),
        "tools.subagents.tools",
      ),
      // A channel can nest tool policies under groups, senders and topics, so search at every depth.
      ...getReleaseFacts(installation.version).validator.strictChannels.flatMap((id) =>
        findObjectsWithKey("alsoAllow", getValueAtPath(config, ["channels", id]), ["channels", id]),
      ),
    ];
    for (const { path } of policies) {
      const [allow, alsoAllow] = [
        [...path, "allow"],
        [...path, "alsoAllow"],
      ];
      if (getArrayAtPath(config, allow).length === 0 || getArrayAtPath(config, alsoAllow).length === 0) continue;
      const merged = new Set([allow, alsoAllow].flatMap((list) => getArrayAtPath(getConfig(installation).value, list)));
      yield createValidationError(
        "conflict",
        alsoAllow,
        {
          en: "Cannot go with allow. Merge it into allow, or remove allow and add to a profile.",
          zh: "不能与 allow 同时使用。请把它并入 allow，或者删除 allow，改为在权限级别（profile）之上追加。",
        },
        createSuggestion(
          { en: "Merge it into allow", zh: "并入 allow" },
          createSetChange(allow, [...merged]),
          createUnsetChange(alsoAllow),
        ),
      );
    }
  },
});
