import { getValueAtPath } from "@/lib/formats/json-path";
import { expandToolSelector } from "@/lib/resolve/tools";
import { defineConfigRule, findResolvedStrings } from "../../config-rule";
import { describeBlockCause, findToolBlockedForAll, getToolScopes, suggestUnblockTool } from "./blocked-tools";

export const allowedButBlocked = defineConfigRule({
  id: "allowed-but-blocked",
  title: { en: "An allowed tool that is still blocked", zh: "已允许的工具仍然被拦下" },
  description: {
    en: "An allow list only narrows what the profile gives, a deny always wins, and an agent cannot get back what is removed for all.",
    zh: "allow 名单只能在权限级别的范围内做减法，deny 永远优先，全局去掉的工具，agent 自己也加不回来。",
  },
  *check(config, installation) {
    for (const { scope, agents } of getToolScopes(installation)) {
      for (const { path, value } of findResolvedStrings(
        getValueAtPath(config, scope),
        "tools.allow.*",
        "tools.alsoAllow.*",
      )) {
        const tools = expandToolSelector(installation, value);
        const blockedTool = tools[0] && findToolBlockedForAll(installation, agents, tools[0][0]);
        if (!blockedTool || !tools.every(([tool]) => findToolBlockedForAll(installation, agents, tool))) continue;
        const cause = describeBlockCause(blockedTool);
        const remedy =
          blockedTool.rule === "profile"
            ? {
                en: " allow only narrows a profile; alsoAllow widens it.",
                zh: "allow 只能缩小权限级别的范围，要扩大请用 alsoAllow。",
              }
            : { en: "", zh: "" };
        yield {
          messageId: "blockedTool",
          data: { tool: blockedTool.name, blockedBy: blockedTool.rule },
          severity: "warning",
          path: [...scope, ...path],
          message: {
            en: `This entry grants nothing, because ${cause.en}.${remedy.en}`,
            zh: `这一项不起作用，因为 ${cause.zh}。${remedy.zh}`,
          },
          fix: tools.length === 1 && blockedTool.rule === "allow" ? suggestUnblockTool(config, blockedTool) : undefined,
        };
      }
    }
  },
});
