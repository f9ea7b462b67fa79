import { formatNumber } from "@/lib/i18n/format";
import { isInjected } from "@/lib/resolve/context";
import { findToolsSection, RECOMMENDED_TOOL_NOTES_CHARS } from "@/lib/resolve/context/recommended-length";
import { defineConfigRule } from "../../config-rule";
import { filterContextFiles } from "../files/workspaces";

export const manualInToolNotes = defineConfigRule({
  id: "manual-in-tool-notes",
  title: { en: "Tool notes that have become a manual", zh: "工具说明写成了操作手册" },
  description: {
    en: "When TOOLS.md, or the Tools section of AGENTS.md, seems to say enough, the model skips the skill that has the full steps.",
    zh: "TOOLS.md 或 AGENTS.md 的 Tools 一节看起来够用时，模型就不会再去读技能里的完整步骤。",
  },
  *check(_config, installation) {
    for (const { name, path } of filterContextFiles(installation, isInjected)) {
      if (name !== "TOOLS.md" && name !== "AGENTS.md") continue;
      const text = installation.disk.read(path)?.text?.trimEnd() ?? "";
      const { start = 0, end = 0 } = name === "TOOLS.md" ? { end: text.length } : (findToolsSection(text) ?? {});
      if (end - start <= RECOMMENDED_TOOL_NOTES_CHARS) continue;
      const length = formatNumber(end - start);
      yield {
        messageId: "tooLong",
        data: {},
        severity: "info",
        file: path,
        span: { start, end: start + 1 },
        message: {
          en: `With ${length} characters of tool notes at hand, the model may never open a skill. Keep pointers here, and move the procedures to a SKILL.md.`,
          zh: `手头已有 ${length} 个字符的工具说明，模型可能不再去读技能。这里只留路由指针，把完整规范移到 SKILL.md。`,
        },
      };
    }
  },
});
