import { getFallbackAgent } from "@/lib/resolve/agents";
import { getUnboundAccounts } from "@/lib/resolve/routing";
import { defineConfigRule } from "../../config-rule";

export const unroutedMessages = defineConfigRule({
  id: "unrouted-messages",
  title: { en: "Messages that no agent answers", zh: "没有 agent 回复的消息" },
  description: {
    en: "With several agents and no default, a message that matches no binding is refused.",
    zh: "有多个 agent 却没有默认 agent 时，不匹配任何绑定的消息会被拒绝。",
  },
  *check(_config, installation) {
    if (getFallbackAgent(installation)) return;
    const unboundAccounts = new Map(
      getUnboundAccounts(installation).map(({ channel, accountId }) => [channel, accountId]),
    );
    for (const [channel, accountId] of unboundAccounts) {
      yield {
        messageId: "unboundAccount",
        data: { accountId },
        severity: "warning",
        path: ["channels", channel],
        message: {
          en: `No agent is the default, and no binding covers all of the ${channel} account "${accountId}", so some of its messages will be refused. Bind the account to an agent.`,
          zh: `没有默认 agent，也没有绑定覆盖 ${channel} 的整个“${accountId}”账号，部分消息会被拒绝。请把这个账号绑定到某个 agent。`,
        },
      };
    }
  },
});
