import { suggestRemoval } from "@/lib/checks/suggestions";
import { getValueAtPath } from "@/lib/formats/json-path";
import { defineConfigRule, findResolvedStrings } from "../../config-rule";

export const elevatedForAnyone = defineConfigRule({
  id: "elevated-for-anyone",
  title: { en: "Anyone may leave the sandbox", zh: "任何人都能提权到沙箱之外" },
  description: {
    en: 'A "*" in tools.elevated.allowFrom lets every sender on that channel run commands on the host.',
    zh: "tools.elevated.allowFrom 中的“*”会让该渠道的所有发送者都能在本机执行命令。",
  },
  *check(config) {
    if (getValueAtPath(config, ["tools", "elevated", "enabled"]) === false) return;
    for (const { path, value } of findResolvedStrings(config, "tools.elevated.allowFrom.*.*")) {
      if (value.trim() !== "*") continue;
      yield {
        messageId: "wildcardSender",
        data: {},
        severity: "warning",
        path,
        message: {
          en: `Everyone who can reach the bot on ${path.at(-2)} may run commands outside the sandbox. List their IDs instead.`,
          zh: `在 ${path.at(-2)} 上能联系到机器人的所有人，都可以在沙箱之外执行命令。请改为逐个列出 ID。`,
        },
        fix: suggestRemoval(path),
      };
    }
  },
});
