import { defineConfigRule, truncateQuote } from "../../config-rule";
import { getUserSkills } from "./user-skills";

/** The other exclusion kinds result from explicit settings, so they are not reported. */
const UNINTENDED_EXCLUSION_KINDS = new Set(["shadowed", "os", "program", "variable", "config"]);

export const skillNotOffered = defineConfigRule({
  id: "skill-not-offered",
  title: { en: "A skill that no agent is offered", zh: "没有任何 agent 能用到的技能" },
  description: {
    en: "One of your own skills is shadowed for every agent, or needs a program, variable or setting that is missing here.",
    zh: "你的某个技能在所有 agent 中都被同名技能覆盖，或者缺少它需要的程序、变量或设置。",
  },
  *check(_config, installation) {
    for (const { name, file, exclusionReason, requirements } of getUserSkills(installation)) {
      if (!exclusionReason || !UNINTENDED_EXCLUSION_KINDS.has(exclusionReason.kind)) continue;
      yield {
        messageId: exclusionReason.kind,
        data: {
          name,
          missing: exclusionReason.kind === "shadowed" ? undefined : requirements.find(({ met }) => !met)?.names,
        },
        severity: "info",
        file,
        message: {
          en: `The model is not told of the skill ${truncateQuote(name)}. ${exclusionReason.message.en}`,
          zh: `模型看不到技能 ${truncateQuote(name)}。${exclusionReason.message.zh}`,
        },
      };
    }
  },
});
