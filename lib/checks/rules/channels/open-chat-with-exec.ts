import { suggestSetValue } from "@/lib/checks/suggestions";
import { formatPath, getValueAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getAgent, getInheritedSetting } from "@/lib/resolve/agents";
import { routeMessage } from "@/lib/resolve/routing";
import { getTools } from "@/lib/resolve/tools";
import { defineConfigRule } from "../../config-rule";
import { getDmPolicy, getEnabledAccounts } from "./accounts";

/**
 * Whether a sender other than the owner can make `agentId` run a command on the host, with no sandbox and no approval.
 */
function canExecWithoutApproval(installation: Installation, agentId: string, isMainSession: boolean): boolean {
  const agent = getAgent(installation, agentId);
  const getExecSetting = (key: string) =>
    getInheritedSetting(installation, agent, ["tools", "exec", key], ["tools", "exec", key]).value;
  const sandboxMode = getInheritedSetting(installation, agent, ["sandbox", "mode"]).value;
  if (sandboxMode === "all" || (sandboxMode === "non-main" && !isMainSession)) return false;
  if ((getExecSetting("mode") ?? getExecSetting("security") ?? "full") !== "full" || getExecSetting("ask") === "always")
    return false;
  return getTools(installation, agentId, { fromOwner: false }).some(({ name, offered }) => name === "exec" && offered);
}

export const openChatWithExec = defineConfigRule({
  id: "open-chat-with-exec",
  title: { en: "Strangers can reach an agent that runs commands", zh: "陌生人可以指挥能执行命令的 agent" },
  description: {
    en: "Direct messages or groups are open to anyone, and the agent that answers has exec, with no sandbox or approval.",
    zh: "私聊或群聊对所有人开放，而负责回复的 agent 可以使用 exec，既没有沙箱也不需要审批。",
  },
  *check(config, installation) {
    const sharesMainSession = (getValueAtPath(config, ["session", "dmScope"]) ?? "main") === "main";
    const reportedPaths = new Set<string>();
    for (const account of getEnabledAccounts(installation)) {
      const { channel, accountId } = account;
      for (const kind of ["direct", "group"] as const) {
        const isDirect = kind === "direct";
        const { path, value } = isDirect ? getDmPolicy(account) : account.getSetting("groupPolicy");
        if (value !== "open" || reportedPaths.has(formatPath(path))) continue;
        const { agentId } = routeMessage(installation, { channel, accountId, peer: { kind, id: "a stranger" } });
        if (!agentId || !canExecWithoutApproval(installation, agentId, isDirect && sharesMainSession)) continue;
        reportedPaths.add(formatPath(path));
        const messagePrefix = isDirect
          ? { en: `Anyone on ${channel} can write to`, zh: `${channel} 上的任何人都能私聊` }
          : {
              en: `Anyone in a ${channel} group with the bot can talk to`,
              zh: `机器人所在 ${channel} 群里的任何人都能指挥`,
            };
        yield {
          messageId: isDirect ? "openDirectMessages" : "openGroups",
          data: { agentId },
          severity: "warning",
          path,
          message: {
            en: `${messagePrefix.en} ${agentId}, which can run commands on this machine. Limit who may write, deny exec, or turn on the sandbox.`,
            zh: `${messagePrefix.zh} ${agentId}，而它可以在这台机器上执行命令。请限制发送者、禁止 exec，或开启沙箱。`,
          },
          fix: suggestSetValue(path, isDirect ? "pairing" : "allowlist"),
        };
      }
    }
  },
});
