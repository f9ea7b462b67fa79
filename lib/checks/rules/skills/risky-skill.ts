import { scanTextForRisks } from "@/lib/resolve/skills/risk-scan";
import { defineConfigRule, truncateQuote } from "../../config-rule";
import { getUserSkills } from "./user-skills";

export const riskySkill = defineConfigRule({
  id: "risky-skill",
  title: { en: "A skill with lines to review", zh: "技能里有需要审查的内容" },
  description: {
    en: "A SKILL.md has a line of a kind that malicious skills use. The Skills page reviews its other files too. An unmarked skill is not proven safe.",
    zh: "SKILL.md 中出现了恶意技能常用的写法。技能页面还会审查它的其他文件。没有标记不代表安全。",
  },
  *check(_config, installation) {
    for (const { name, file, failure } of getUserSkills(installation)) {
      const [riskMatch] = failure ? [] : scanTextForRisks(installation.disk.read(file)?.text ?? "");
      if (!riskMatch) continue;
      yield {
        messageId: riskMatch.kind,
        data: { name },
        severity: "warning",
        file,
        span: { start: riskMatch.start, end: riskMatch.end },
        message: {
          en: `Read the skill ${truncateQuote(name)} before you trust it. ${riskMatch.message.en}`,
          zh: `请先审查技能 ${truncateQuote(name)} 再使用。${riskMatch.message.zh}`,
        },
      };
    }
  },
});
