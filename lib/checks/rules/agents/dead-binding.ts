import { suggestReplacement } from "@/lib/checks/suggestions";
import { getStringAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgentListEntries } from "@/lib/resolve/agents";
import { getBindings } from "@/lib/resolve/routing";
import { defineConfigRule, isLiteralValue } from "../../config-rule";

export const deadBinding = defineConfigRule({
  id: "dead-binding",
  title: { en: "A binding that routes nothing", zh: "永远不会生效的绑定" },
  description: {
    en: "A binding names a missing agent, channel or account, or an earlier binding takes all its messages.",
    zh: "绑定引用了不存在的 agent、渠道或账号，或者它的消息全被前面的绑定接走了。",
  },
  *check(config, installation) {
    const { checksBindingAgents, strictAgentList } = getReleaseFacts(installation.version).validator;
    const validatorChecksAgents =
      checksBindingAgents && (strictAgentList || getAgentListEntries(installation).length > 0);
    for (const { problem } of getBindings(installation)) {
      if (!problem || (problem.kind === "unknownAgent" && validatorChecksAgents)) continue;
      const { kind, path, message, suggestion } = problem;
      // Skip values that use a variable: its value may be unavailable here and must not appear in a message.
      if (!isLiteralValue(installation, path) || getStringAtPath(config, path)?.includes("${")) continue;
      const mayBeIntentional = kind === "disabledChannel" || (kind !== "unknownAccount" && !problem.isCertain);
      yield {
        messageId: kind,
        data: {},
        severity: mayBeIntentional ? "info" : "warning",
        path,
        message,
        fix: suggestReplacement(path, suggestion),
      };
    }
  },
});
