import { formatPath } from "@/lib/formats/json-path";
import { getAgents } from "@/lib/resolve/agents";
import { getTools } from "@/lib/resolve/tools";
import { defineConfigRule } from "../../config-rule";

const OTHER_WRITE_TOOLS = ["edit", "apply_patch", "exec"];

export const writeStillPossible = defineConfigRule({
  id: "write-still-possible",
  title: { en: "Denying write does not make it read-only", zh: "禁止 write 并不等于只读" },
  description: {
    en: "The write tool is denied while edit, apply_patch or exec can still change files.",
    zh: "write 工具已被禁止，但 edit、apply_patch 或 exec 仍然可以修改文件。",
  },
  *check(_config, installation) {
    const reportedPaths = new Set<string>();
    for (const { id } of getAgents(installation)) {
      const tools = getTools(installation, id);
      const { rule, path } = tools.find(({ name }) => name === "write") ?? {};
      const remainingTools = tools.flatMap(({ name, offered }) =>
        offered && OTHER_WRITE_TOOLS.includes(name) ? name : [],
      );
      if (rule !== "deny" || !path || remainingTools.length === 0 || reportedPaths.has(formatPath(path))) continue;
      reportedPaths.add(formatPath(path));
      yield {
        messageId: "otherWriteTools",
        data: {},
        severity: "info",
        path,
        message: {
          en: `write is denied, but ${id} can still change files with ${remainingTools.join(", ")}.`,
          zh: `write 已被禁止，但 ${id} 仍然可以用 ${remainingTools.join("、")} 修改文件。`,
        },
      };
    }
  },
});
