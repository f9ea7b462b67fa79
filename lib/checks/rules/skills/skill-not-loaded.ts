import { suggestTextEdit } from "@/lib/checks/suggestions";
import { defineConfigRule, truncateQuote } from "../../config-rule";
import { getUserSkills } from "./user-skills";

export const skillNotLoaded = defineConfigRule({
  id: "skill-not-loaded",
  title: { en: "A skill that OpenClaw skips", zh: "被 OpenClaw 跳过的技能" },
  description: {
    en: "A SKILL.md has broken front matter, the wrong name or place, or is over a limit, and never appears in the skill list.",
    zh: "SKILL.md 的文件头有误、文件名或位置不对，或者超出了限制，因此不会出现在技能列表里。",
  },
  *check(_config, installation) {
    for (const { name, file, failure } of getUserSkills(installation)) {
      if (!failure) continue;
      const problem = failure.kind === "front-matter" ? failure : undefined;
      const fixLabel = { en: "Repair the front matter", zh: "修复文件头" };
      yield {
        messageId: failure.kind,
        data: { name },
        severity: "warning",
        file,
        span: problem && { start: problem.start, end: problem.end },
        message: {
          en: `The skill ${truncateQuote(name)} is not loaded. ${failure.message.en}`,
          zh: `技能 ${truncateQuote(name)} 不会被加载。${failure.message.zh}`,
        },
        // Not auto-fixable: the repair would activate a skill that the user may not have reviewed.
        fix:
          problem?.replacement === undefined
            ? undefined
            : suggestTextEdit(installation, file, fixLabel, { ...problem, text: problem.replacement }),
      };
    }
  },
});
