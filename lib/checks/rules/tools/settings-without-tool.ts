import { getObjectAtPath, getValueAtPath, type JsonObject } from "@/lib/formats/json-path";
import { defineConfigRule } from "../../config-rule";
import { describeBlockCause, findToolBlockedForAll, getToolScopes, suggestUnblockTool } from "./blocked-tools";

const TOOL_BY_SECTION = Object.entries({
  "tools.exec": "exec",
  "tools.elevated": "exec",
  "tools.web.search": "web_search",
  "tools.web.fetch": "web_fetch",
  "tools.message": "message",
  "tools.agentToAgent": "sessions_send",
  browser: "browser",
  subagents: "sessions_spawn",
});

/** A section that disables its tool is an extra safeguard and does not imply that the user expects the tool. */
const isToolDisabled = (section: JsonObject) =>
  section.enabled === false || section.security === "deny" || section.mode === "deny";

export const settingsWithoutTool = defineConfigRule({
  id: "settings-without-tool",
  title: { en: "Settings for a tool that no agent gets", zh: "配置了工具，但 agent 拿不到它" },
  description: {
    en: "Configuring a tool does not grant it. The profile or an allow or deny list keeps it away.",
    zh: "配置某个工具并不等于授权使用。它被权限级别或 allow、deny 名单排除了。",
  },
  *check(config, installation) {
    for (const { scope, agents } of getToolScopes(installation)) {
      for (const [name, tool] of TOOL_BY_SECTION) {
        const path = [...scope, ...name.split(".")];
        const section = getObjectAtPath(config, path);
        const keys = Object.keys(section).filter((key) => key !== "applyPatch");
        if (keys.length === 0 || isToolDisabled(section)) continue;
        const blockedTool = findToolBlockedForAll(installation, agents, tool);
        if (!blockedTool) continue;
        const cause = describeBlockCause(blockedTool);
        const remedy =
          blockedTool.rule === "profile"
            ? {
                en: " Add it to alsoAllow, or choose another profile.",
                zh: "请把它加入 alsoAllow，或改用别的权限级别。",
              }
            : { en: "", zh: "" };
        // The `browser` settings also apply to the `openclaw browser` command, which works without the agent tool.
        const isIntentional =
          blockedTool.rule === "deny" || (tool === "browser" && getValueAtPath(section, ["enabled"]) !== true);
        yield {
          messageId: "blockedTool",
          data: { tool, blockedBy: blockedTool.rule },
          severity: isIntentional ? "info" : "warning",
          path,
          message: {
            en: `${name} has no effect on the agent, because ${cause.en}.${remedy.en}`,
            zh: `${name} 对 agent 不起作用，因为 ${cause.zh}。${remedy.zh}`,
          },
          fix: suggestUnblockTool(config, blockedTool),
        };
      }
    }
  },
});
