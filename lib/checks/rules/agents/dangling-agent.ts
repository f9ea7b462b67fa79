import { suggestReplacement } from "@/lib/checks/suggestions";
import { getAgents, normalizeAgentId } from "@/lib/resolve/agents";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import {
  defineConfigRule,
  findResolvedStrings,
  getAgentAndDefaultsPatterns,
  quoteConfigValue,
} from "../../config-rule";

const AGENT_REFERENCE_PATTERNS = [
  ...getAgentAndDefaultsPatterns("subagents.allowAgents.*"),
  "tools.agentToAgent.allow.*",
  "hooks.mappings.*.agentId",
  "hooks.allowedAgentIds.*",
  "channels.telegram.groups.*.topics.*.agentId",
  "channels.telegram.accounts.*.groups.*.topics.*.agentId",
];

export const danglingAgent = defineConfigRule({
  id: "dangling-agent",
  title: { en: "A reference to an agent that does not exist", zh: "引用了不存在的 agent" },
  description: {
    en: "A spawn allowlist, an agent-to-agent allowlist, a webhook or a Telegram topic names an agent that is not defined.",
    zh: "子 agent 派发白名单、agent 互通白名单、webhook 或 Telegram 话题引用了未定义的 agent。",
  },
  *check(config, installation) {
    const ids = new Set(getAgents(installation).map(({ id }) => id));
    for (const { path, value } of findResolvedStrings(config, ...AGENT_REFERENCE_PATTERNS)) {
      if (value.includes("*") || ids.has(normalizeAgentId(value))) continue;
      const name = quoteConfigValue(installation, path);
      const suggestion = findClosestMatch(value, ids);
      const message = {
        en: `There is no agent "${name}", so this does not reach the one you meant. It takes an agent's id, not its name.`,
        zh: `没有名为“${name}”的 agent，所以这一项不会生效。这里要填 agent 的 id，而不是名字。`,
      };
      yield {
        messageId: "unknownAgent",
        data: { name },
        severity: "warning",
        path,
        message: appendSuggestion(message, suggestion),
        fix: suggestReplacement(path, suggestion),
      };
    }
  },
});
